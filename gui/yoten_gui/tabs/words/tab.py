"""The pages of the Words tab."""

from yoten_gui.tabs.words.correspondence import CorrespondencePage
from yoten_gui.tabs.words.frequencies import FrequenciesPage
from yoten_gui.tabs.words.network import NetworkPage
from yoten_gui.tabs.words.terms import TermsPage
from yoten_gui.tabs.words.trends import TrendsPage

TAB = FrequenciesPage
PAGES = (NetworkPage, CorrespondencePage, TrendsPage, TermsPage)
