"""Renders the course of a battle: its first blood, its turning point, the falls of the named, and its end."""

from typing import NamedTuple

from bot.chat.message import capital, in_one_line
from bot.views.battle.context import BattleContext
from engine.battle.reports.story_data import Story, Stroke, TurningPoint, Wording
from engine.battle.reports.wording import blow_slot
from engine.battle.setup.muster import Side


class Moment(NamedTuple):
    """One line of a battle's course, and the stroke that it tells of."""

    round: int
    stroke: Stroke | None
    text: str


def line(ctx: BattleContext, story: Story, slot: str, **facts: str | int) -> str:
    """The line that was chosen for one of the story's slots."""
    pool, number = story.wordings[slot]
    return ctx.say(f"line-{pool}", variant=number, **facts)


def climax(story: Story, moments: list[Moment]) -> list[Moment]:
    """The falls of those with names, or else how it ended."""
    return [it for it in moments if it.stroke in story.named_falls] or moments[-1:]


def blow(ctx: BattleContext, stroke: Stroke, wording: Wording | None) -> str:
    """Who did what to whom. A wound, and the fall of a Lord, need no `wording`."""
    by, victim = ctx.name(stroke.by), ctx.accusative(stroke.victim)
    if stroke.by.id == stroke.victim.id:
        text = ctx.say("battle-stroke-own", by=by, result=stroke.result)
    elif stroke.result != "wounded" and wording and not ctx.is_lord(stroke.victim.species):
        text = ctx.say(f"line-{wording[0]}", variant=wording[1], by=by, victim=victim)
    else:
        text = ctx.say(f"battle-stroke-{stroke.result}", by=by, victim=victim, damage=stroke.damage)
    if stroke.by.side == stroke.victim.side and stroke.by.id != stroke.victim.id:
        text = ctx.say("battle-stroke-friendly", stroke=text)
    return f"{text} ({ctx.effect(stroke.effect)})" if stroke.effect else text


def course(ctx: BattleContext, story: Story) -> list[Moment]:
    """A battle's key moments, in the order of their rounds. No stroke is told twice."""
    say, first, turn, last = ctx.say, story.first_blood, story.turning_point, story.last_stroke

    def told(stroke: Stroke) -> str:
        return blow(ctx, stroke, story.wordings.get(blow_slot(stroke)))

    moments = []
    if first:
        lead = line(ctx, story, "first") if first.round == 1 else say("battle-blood-at", round=first.round)
        moments.append(Moment(first.round, first, f"🩸 {lead}: {told(first)}."))
    moments += [
        Moment(it.round, it, f"🎯 {capital(say('battle-named-fall', round=it.round, stroke=told(it)))}")
        for it in story.named_falls
        if it not in (first, last, turn and turn.stroke)
    ]
    if turn:
        stroke = turn.stroke if turn.stroke not in (first, last) else None
        detail = f"{capital(told(stroke))}." if stroke else _score(ctx, story, turn)
        moments.append(Moment(turn.round, stroke, in_one_line(_turn(ctx, story, turn), detail)))
    if last and last != first:
        moments.append(Moment(last.round, last, f"🗡 {line(ctx, story, 'last')}: {told(last)}."))
    return sorted(moments, key=lambda moment: moment.round)


def _sides(story: Story) -> tuple[Side, Side]:
    """The winner and the loser."""
    return ("dungeon", "enemy") if story.winner == "dungeon" else ("enemy", "dungeon")


def _turn(ctx: BattleContext, story: Story, turn: TurningPoint) -> str:
    winner, loser = (ctx.say("battle-party", side=side) for side in _sides(story))
    return f"⚖️ {capital(line(ctx, story, 'turn', round=turn.round, winner=winner, loser=loser))}"


def _score(ctx: BattleContext, story: Story, turn: TurningPoint) -> str | None:
    """The round's losses, if it was by them that the loser lost it, and not by wounds or by their weight."""
    winner, loser = _sides(story)
    theirs, own = turn.gone[loser].size, turn.gone[winner].size
    return ctx.say("battle-turn-losses", loser=loser, theirs=theirs, own=own) if theirs > own + 1 else None
