"""A season with round numbers, so that no rule's test depends on how the bundled one is balanced."""

from content.rulebook import bundled_rulebook
from engine.campaign.season_content import Mission, Season
from engine.motivation import Seat
from tests.engine.campaign.driver import CampaignDriver

TEXT = {"en": "text"}
SURE_TO_PASS, SURE_TO_FAIL = 2, 40


def raid(**details):
    return {"name": TEXT, "herald": TEXT, "mix": {"militia": 1}} | details


SEASON = {
    "name": TEXT,
    "prologue": TEXT,
    "turns": 12,
    "heart": 3,
    "open_tier": 1,
    "threat_per_turn": 1,
    "threat_per_training": 1,
    "raid_every": 100,
    "base_strength": 4,
    "strength_per_threat": 2,
    "party_factors": [1, 2, 3, 4],
    "final_factor": 1,
    "offers_per_seat": 1,
    "offer_turns": 2,
    "check_die": 20,
    "companion_bonus": 2,
    "outsider_penalty": 3,
    "raids": [raid()],
    "final": raid(),
    "epilogues": {},
}


def way(reward=None, otherwise=None, **test):
    failure = {"failure": {"text": TEXT, "reward": otherwise or {}}} if test else {}
    return {"name": TEXT, "success": {"text": TEXT, "reward": reward or {}}} | failure | test


def mission(*ways, seat="fighter", **details):
    return Mission(name=TEXT, about=TEXT, seat=seat, approaches=ways or [way()], **details)


def season(missions=None, seats=Seat, seed=1, lessons=None, **numbers):
    content = {"season": Season(**SEASON | numbers), "missions": missions or {}, "lessons": lessons or {}}
    return CampaignDriver(
        seed, sandbox=False, seats=seats, rules=bundled_rulebook().model_copy(update=content)
    )


def happened(closed, kind):
    return [each for each in closed.summary.happenings if isinstance(each, kind)]
