"""A player's choice of the fighter that an effect is used on."""

from engine.battle.setup.muster import Muster
from engine.campaign.command import CommandContext, Event
from engine.campaign.projects import forecast, outside_battle
from engine.campaign.state import Campaign, by_seniority
from engine.dice import Dice
from engine.effects.context import ClauseContext
from engine.effects.selectors import OUR_GROUPS, THEIR_GROUPS
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class FighterPicked(Event):
    effect: str
    who: str
    """A seat or a species."""


def candidates(campaign: Campaign, rules: Rulebook, id: str) -> list[str]:
    """The seats and species that could be picked, the likeliest first. No hidden enemy is among them."""
    effect, found = rules.effects[id], list[str]()
    for clause, selector in effect.picks:
        if clause.when == "used" and selector is clause.to and clause in effect.clauses:
            field = outside_battle.open_field(forecast.scratch_context(campaign, rules, Dice(0)), "picks")
            seat = campaign.projects.in_force[id].seat
            in_person = effect.holder_of(clause) != "dungeon" and seat in field.fighters
            ctx = ClauseContext(field.fighters[seat] if in_person and seat else field.keeper)
            found += [each.kind for each in effect.compile_pick(id, clause, selector)(ctx)]
            continue
        if selector.among == "prisoners":
            found += [each.species for each in campaign.prisoners]
        elif selector.among not in OUR_GROUPS:
            found += _enemies(campaign)
        if selector.among not in THEIR_GROUPS:
            found += [*campaign.seated(), *(each.species for each in by_seniority(campaign.army))]
        if selector.among == "fallen":
            found += [grave.species for grave in campaign.projects.graves]
    return list(dict.fromkeys(map(str, found)))


def _enemies(campaign: Campaign) -> list[str]:
    if saved := campaign.battle:
        return [each.species for each in saved.snapshot.fighters if each.side == "enemy" and each.hp]
    return [band.species for wave in campaign.raid for band in wave.seen().bands]


def require_pickable(ctx: CommandContext, id: str, who: str) -> None:
    """An enemy may be picked before it is seen."""
    picks = ctx.rules.effects[id].picks
    if not picks:
        raise Refusal("picks-nobody", effect=id)
    is_of_enemies = any(it.among not in (*OUR_GROUPS, "prisoners") for _, it in picks)
    is_unseen_enemy = is_of_enemies and not ctx.campaign.battle and who in ctx.rules.creatures
    if not is_unseen_enemy and who not in candidates(ctx.campaign, ctx.rules, id):
        raise Refusal("unfit-pick", effect=id)


def with_pick(muster: Muster, id: str, who: str) -> Muster:
    realm = muster.realm.model_copy(update={"picks": muster.realm.picks | {id: who}})
    return muster.model_copy(update={"realm": realm})


def save_pick(ctx: CommandContext, id: str, who: str) -> None:
    """Saves the fighter picked for an effect. The pick stands until the next, and reaches a paused battle."""
    ctx.campaign.projects.picks = ctx.campaign.projects.picks | {id: who}
    if saved := ctx.campaign.battle:
        muster = with_pick(saved.snapshot.muster, id, who)
        saved.snapshot = saved.snapshot.model_copy(update={"muster": muster})
    ctx.tell(FighterPicked(effect=id, who=who))
