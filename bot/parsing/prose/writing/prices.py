"""Translates a clause's cost, and when its holder will choose it."""

from collections.abc import Sequence

from bot.parsing.prose.sense.parts import Data, Statement, Unclear, mentions
from bot.parsing.prose.writing.cast import distinct
from bot.parsing.prose.writing.moments import ABILITIES
from bot.parsing.prose.writing.sketch import Sketch
from bot.parsing.prose.writing.steps import Done
from engine.effects.counters import STOCK
from engine.effects.triggers import MOMENTS, Trigger

_FROM_STORE = {"spend": STOCK}


def whole_cost(statement: Statement, at: Trigger, sketch: Sketch) -> list[Data]:
    """With what goes without saying: supplies are used up, and "for each victim" calls for victims."""
    cost, item = list(statement.cost), sketch.whole.get("item", {})
    if item and item.keys().isdisjoint({"engine", "weapon"}) and not any("spend" in it for it in cost):
        if at not in (*ABILITIES, "deployed", "used", "activation"):
            raise Unclear
        cost.append(_FROM_STORE)
    if "engine" in item and _FROM_STORE in cost:
        raise Unclear
    if mentions([deed.per for deed in statement.deeds], "rite"):
        offers = [it["offer"] for it in cost if "offer" in it] or [{}]
        cost = [it for it in cost if "offer" not in it] + [
            {"offer": it | {"number": "many"}} for it in offers
        ]
    if len(distinct(cost)) < len(cost) and _FROM_STORE not in cost:
        raise Unclear
    return distinct(cost)


def choice(statement: Statement, at: Trigger, dones: Sequence[Done]) -> Data | None:
    """A choice is made whenever it is of use, but what costs motivation for good waits for an order."""
    if "camp" in MOMENTS[at].offers:
        if statement.may and at != "used":
            raise Unclear
        return None
    if not (statement.may or statement.cost or at in ABILITIES):
        return None
    if any("motivation" in cost for cost in statement.cost):
        if not (statement.may or at in ABILITIES):
            raise Unclear("when")  # "before a battle we pay 2 gold" may be meant for every battle
        return {"under": []}
    if at == "instead_of_damage":
        return {"usually": [{"not": {"blow": "lethal"}}]}
    if len(dones) != 1 or statement.deeds[0].branch:
        return {}
    return {"usually_to" if dones[0].role == "chosen" else "usually": list(dones[0].usually)}


def options(statement: Statement) -> list[Statement]:
    """A gain of "fear or power" makes a rite with an option for each."""
    gains = [gain for deed in statement.deeds for gain in deed.gains]
    if not any("either" in gain for gain in gains):
        return [statement]
    if len(statement.deeds) > 1 or len(gains) > 1 or statement.at not in (None, "used"):
        raise Unclear

    def option(currency: str) -> Statement:
        deed = statement.deeds[0].model_copy(update={"gains": [{"gain": gains[0]["gain"], "of": [currency]}]})
        shared = statement.limit and statement.limit | {"shared": "rite"}
        gate = [*statement.gate, {"cue": currency}]
        return statement.model_copy(update={"gate": gate, "limit": shared, "deeds": [deed]})

    return list(map(option, gains[0]["either"]))
