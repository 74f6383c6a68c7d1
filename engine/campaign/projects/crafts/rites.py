"""Rules for performing a rite and choosing its victims."""

from collections.abc import Iterator

from engine.battle.log import Fired
from engine.battle.setup.muster import creature_key
from engine.battle.state.field import Field
from engine.campaign.army import petitions, pool
from engine.campaign.army.dismissal import needs_consent
from engine.campaign.command import CommandContext, Event
from engine.campaign.projects import outside_battle, picking
from engine.campaign.projects.news import News, RiteFailed, Worked
from engine.campaign.projects.state import Project, Rite
from engine.campaign.state import ByName, Creature, Petition, Prisoner, first_of, named_last, tally
from engine.effects.clause import Clause
from engine.effects.conditions import Not
from engine.effects.context import ClauseContext
from engine.effects.costs import Victims
from engine.effects.effect import Effect
from engine.effects.moment_conditions import Cue
from engine.motivation import Seat
from engine.naming import Names
from engine.refusal import Refusal
from engine.species import Counts

Victim = Creature | Prisoner
Calls = list[tuple[Victims, list[Victim]]]


class Performed(Event):
    effect: str
    name: Names
    option: str | None
    news: tuple[Worked, ...]
    """Its own, and that of any effect that answered its sacrifices."""
    pool: pool.Pool


def begin(
    ctx: CommandContext,
    id: str,
    option: str | None,
    named: Counts,
    pick: str | None = None,
    by_name: ByName | None = None,
) -> None:
    """Free, and once a turn unless its limit says more.

    If any victim is another Lord's, it waits until those Lords have answered.
    """
    campaign, project = ctx.campaign, ctx.campaign.projects.in_force[id]
    if project.used_turn == campaign.turn:
        raise Refusal("already-performed", effect=id)
    option = _option(id, project.effect, option)
    victims = choose_victims(ctx, id, option, named, by_name)
    field = rehearse(ctx, id, option, [victim.id for victim in victims], pick)
    if field is None:
        raise Refusal("rite-impossible", effect=id)
    for earlier in [rite for rite in campaign.projects.rites if rite.effect == id]:
        campaign.call_off(earlier)
    others = [it for it in victims if isinstance(it, Creature) and needs_consent(ctx, it)]
    if not others:
        _perform(ctx, id, option, field)
        return
    rite = Rite(effect=id, option=option, victims=[it.id for it in victims if it not in others], petitions=[])
    for seat in Seat:
        if theirs := [creature for creature in others if creature.hired_by == seat]:
            petitions.ask(ctx, "sacrifice", seat, theirs, effect=id)
            rite.petitions.append(campaign.last_petition)
    campaign.projects.rites.append(rite)


def options(effect: Effect) -> tuple[str | None, ...]:
    """The ways to perform a rite. None stands for naming no option, if it does anything so."""
    return (*([None] if any(clauses_of(effect, None)) else []), *effect.cues("used"))


def _option(id: str, effect: Effect, option: str | None) -> str | None:
    known = options(effect)
    if option in known:
        return option
    if option is None and len(known) == 1:
        return known[0]
    raise Refusal("choose-option", effect=id, options=effect.cues("used"))


def clauses_of(effect: Effect, option: str | None) -> Iterator[Clause]:
    """The rite's clauses that are not plainly for another option."""
    for clause in effect.every_clause():
        wanted = {it.cue for it in clause.if_ if isinstance(it, Cue)}
        spurned = {it.not_.cue for it in clause.if_ if isinstance(it, Not) and isinstance(it.not_, Cue)}
        if clause.when == "used" and wanted <= {option} and option not in spurned:
            yield clause


def candidates(ctx: CommandContext, id: str, option: str | None) -> Calls:
    """For each of the rite's calls for victims, who will do: prisoners, the lowliest, and the named last."""
    campaign, effect = ctx.campaign, ctx.rules.in_force[id]
    seat = campaign.projects.in_force[id].seat
    minions = sorted(
        campaign.army,
        key=lambda it: (
            it.hired_by != seat,
            bool(ctx.actor) and needs_consent(ctx, it),
            it.level,
            -it.id,
        ),
    )
    everyone: list[Victim] = named_last([*campaign.prisoners, *minions])
    field, found = outside_battle.open_field(ctx, "victims"), []
    field.cue = option
    for clause in clauses_of(effect, option):
        in_person = effect.holder_of(clause) != "dungeon" and seat in field.fighters
        clause_ctx = ClauseContext(field.fighters[seat] if in_person and seat else field.keeper)
        for cost, suits in effect.compile_victims(id, clause):
            fit = []
            for victim in everyone:
                clause_ctx.chosen = field.fighters[creature_key(victim.id)]
                if suits(clause_ctx):
                    fit.append(victim)
            found.append((cost, fit))
    return found


def suitable(calls: Calls) -> list[Victim]:
    return list({victim.id: victim for _, fit in calls for victim in fit}.values())


def room_for(calls: Calls, chosen: Counts) -> Counts:
    """How many more of each species a rite with these calls would take."""
    wanted = [(len(fit) if cost.or_more else cost.victims, tally(fit)) for cost, fit in calls]
    in_all = sum(most for most, _ in wanted) - sum(chosen.values())
    room = {}
    for species, count in tally(suitable(calls)).items():
        most_of_it = min(count, sum(most for most, fit in wanted if species in fit))
        room[species] = min(in_all, most_of_it - chosen.get(species, 0))
    return {species: left for species, left in room.items() if left > 0}


def choose_victims(
    ctx: CommandContext, id: str, option: str | None, named: Counts, by_name: ByName | None = None
) -> list[Victim]:
    """The victims of a rite: those named, or else those of a choice that makes itself."""
    calls = candidates(ctx, id, option)
    anyone = suitable(calls)
    if any(count < 1 for count in named.values()):
        raise Refusal("count-not-positive")
    most = sum(cost.victims for cost, _ in calls)
    if sum(named.values()) > most and not any(cost.or_more for cost, _ in calls):
        raise Refusal("too-many-victims", effect=id, most=most)
    if any(len(fit) < cost.victims for cost, fit in calls) or any(
        count > tally(anyone).get(species, 0) for species, count in named.items()
    ):
        raise Refusal("unfit-victims", effect=id, suitable=tally(anyone))
    chosen = first_of(anyone, named, by_name)
    if not {*(by_name or ())} <= {victim.id for victim in chosen}:
        raise Refusal("unfit-victims", effect=id, suitable=tally(anyone))
    for cost, fit in () if named else calls:
        if cost.or_more or len(tally(fit)) > 1:
            raise Refusal("name-victims", effect=id, suitable=tally(anyone))
        chosen += [victim for victim in fit if victim not in chosen][: cost.victims]
    return chosen


def rehearse(
    ctx: CommandContext, id: str, option: str | None, victims: list[int], pick: str | None = None
) -> Field | None:
    """The scratch field as the rite would leave it, or None if none of its clauses would fire."""
    uses = _uses(ctx.campaign.turn, ctx.campaign.projects.in_force[id])
    field = outside_battle.open_field(ctx, "rite", id, *([uses] if uses else []))
    if pick:
        field.muster = picking.with_pick(field.muster, id, pick)
    field.cue = option
    field.offered = [field.fighters[key] for key in map(creature_key, victims) if key in field.fighters]
    field.announce("used", field.dungeon.fighters, id)
    return field if any(isinstance(entry, Fired) for entry in field.log or ()) else None


def _uses(turn: int, project: Project) -> int:
    return project.uses_this_turn if project.last_use == turn else 0


def _most_uses(effect: Effect) -> int:
    """In one turn. More than one only if each of its rules allows that."""
    limits = (it.limit for it in effect.every_clause() if it.when == "used")
    daily = (it.times if it and it.per == "turn" and it.every == 1 else 1 for it in limits)
    return min((it if isinstance(it, int) else 1 for it in daily), default=1)


def _perform(ctx: CommandContext, id: str, option: str | None, field: Field) -> None:
    campaign, project = ctx.campaign, ctx.campaign.projects.in_force[id]
    project.uses_this_turn = _uses(campaign.turn, project) + 1
    project.last_use = campaign.turn
    if project.uses_this_turn >= _most_uses(project.effect):
        project.used_turn = campaign.turn
    news = outside_battle.commit(ctx, field, first_turn=campaign.turn).news()
    if campaign.closing:
        outside_battle.announce(ctx, news)
    else:
        balances = pool.balances(campaign, ctx.numbers)
        ctx.tell(
            Performed(effect=id, name=project.effect.name, option=option, news=tuple(news), pool=balances)
        )


def answer(ctx: CommandContext, petition: Petition, *, agreed: bool, withdrawn: bool = False) -> None:
    """A Lord who refuses keeps their creatures. If the one who asked withdraws, there is no rite."""
    for rite in [rite for rite in ctx.campaign.projects.rites if petition.id in rite.petitions]:
        if withdrawn:
            ctx.campaign.call_off(rite)
        elif agreed:
            rite.victims += petition.creatures


def perform_answered(ctx: CommandContext) -> None:
    campaign = ctx.campaign
    for rite in list(campaign.projects.rites):
        if all(petition.id not in rite.petitions for petition in campaign.petitions):
            campaign.call_off(rite)
            if field := rehearse(ctx, rite.effect, rite.option, rite.victims):
                _perform(ctx, rite.effect, rite.option, field)
            else:
                failed: News = RiteFailed(effect=rite.effect, name=ctx.rules.in_force[rite.effect].name)
                outside_battle.announce(ctx, [failed])
