"""The pages of the Points tab."""

from yoten_gui.tabs.points.opinions.page import OpinionsPage
from yoten_gui.tabs.points.page import PointsPage

TAB = PointsPage
PAGES = (OpinionsPage,)
