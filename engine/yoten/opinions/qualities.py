"""What a subject is praised or blamed for. Statements with the same quality share a theme."""

from yoten.language.normalise import fold
from yoten.messages import later, tr

GENERAL = "general"
LOYALTY = "loyalty"
EXCESS = "excess"

# The keys are stored in projects, and head the sections of the lexicons.
QUALITIES = {
    GENERAL: later("in general"),
    LOYALTY: later("coming back"),
    EXCESS: later("too much"),
    "amount": later("amount"),
    "availability": later("availability"),
    "clarity": later("clarity"),
    "cleanliness": later("cleanliness"),
    "comfort": later("comfort"),
    "crowding": later("crowding"),
    "ease": later("ease of use"),
    "fairness": later("fairness"),
    "hours": later("hours"),
    "interest": later("enjoyment"),
    "location": later("location"),
    "looks": later("appearance"),
    "manner": later("manner"),
    "noise": later("noise"),
    "performance": later("quality"),
    "price": later("money"),
    "reliability": later("reliability"),
    "safety": later("safety"),
    "size": later("size"),
    "smell": later("smell"),
    "speed": later("speed"),
    "taste": later("taste"),
    "temperature": later("temperature"),
    "upkeep": later("age and upkeep"),
    "variety": later("variety"),
    "weight": later("weight"),
    "workload": later("workload"),
}


def quality_name(quality: str) -> str:
    """A quality that the user made up is shown as it was typed."""
    return tr(QUALITIES[quality]) if quality in QUALITIES else quality


def quality_named(name: str) -> str:
    """Return the key of the quality shown or stored as `name`; or else `name` itself."""
    typed = fold(name).strip()
    return next((key for key in QUALITIES if typed in (key, fold(quality_name(key)))), name.strip())
