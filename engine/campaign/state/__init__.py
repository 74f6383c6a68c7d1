"""The saved campaign: one document, whose size does not grow with its age."""

from engine.campaign.state.army import (
    Creature,
    Pin,
    Prisoner,
    Tactics,
    Wear,
    added,
    by_seniority,
    first_of,
    tally,
)
from engine.campaign.state.campaign import (
    FORMAT_VERSION,
    BattleMode,
    Boon,
    Campaign,
    Clock,
    Pace,
    Petition,
    PetitionKind,
    Settings,
    Trade,
)
from engine.campaign.state.close import Closing, Encounter, Engagement
from engine.campaign.state.lord import Lord, Stand, Strategy, Task, Undertaking
from engine.campaign.state.rights import Claim, Whereabouts
from engine.campaign.state.world import Band, Force, Offer, Outing, SeasonState, Venture

__all__ = [
    "FORMAT_VERSION",
    "Band",
    "BattleMode",
    "Boon",
    "Campaign",
    "Claim",
    "Clock",
    "Closing",
    "Creature",
    "Encounter",
    "Engagement",
    "Force",
    "Lord",
    "Offer",
    "Outing",
    "Pace",
    "Petition",
    "PetitionKind",
    "Pin",
    "Prisoner",
    "SeasonState",
    "Settings",
    "Stand",
    "Strategy",
    "Tactics",
    "Task",
    "Trade",
    "Undertaking",
    "Venture",
    "Wear",
    "Whereabouts",
    "added",
    "by_seniority",
    "first_of",
    "tally",
]
