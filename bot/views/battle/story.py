"""Renders a battle's story as text, whole or as far as a pause."""

from collections.abc import Iterable, Iterator

from bot.chat.message import Line, capital, is_long, title
from bot.views.battle.context import BANNERS, BattleContext
from engine.battle.muster import SIDES, Side
from engine.battle.story_data import Credit, Pause, Showing, Story, StoryPart, Stroke, Toll, TurningPoint

_VARIANTS = 3
"""How many wordings each joke has."""

_RUINOUS = 0.6
"""The share of an army whose loss spoils a victory."""


def report(ctx: BattleContext, story: Story) -> list[Line]:
    say = ctx.say
    # The same battle always reads the same, and the next one most likely differs.
    variant = story.attacks % _VARIANTS
    return [
        title(say("battle-title", winner=story.winner, rounds=story.rounds)),
        *_paragraphs(
            (_of_side(ctx, side, ctx.crowd(story.sides[side])) for side in SIDES),
            [
                *_course(ctx, story, variant),
                *(_lord(ctx, lord) for lord in story.lords),
                *_best(ctx, story.best),
                *_effects_and_mishaps(ctx, story),
            ],
            [*_tolls(ctx, story), say(f"battle-moral-{_moral(story)}", variant=variant)],
        ),
    ]


def abridged(ctx: BattleContext, story: Story) -> list[Line] | None:
    """The highlights, if the report is too long for a group's chat. The summary tells of the losses."""
    whole = report(ctx, story)
    if not is_long(line.text for line in whole):
        return None
    *_, climax = "", *_course(ctx, story, story.attacks % _VARIANTS)
    told = [
        climax,
        *(_lord(ctx, lord) for lord in story.lords),
        *(_credit(ctx, it) for it in story.credits[:1]),
    ]
    return [whole[0], *(Line(text=text) for text in told if text), whole[-1]]


def pause_story(ctx: BattleContext, pause: Pause) -> list[Line]:
    say = ctx.say
    rounds = "rounds" if pause.first_round < pause.last_round else "round" if pause.last_round else "opening"
    lords = {lord.who.id: ctx.name(lord.who) for lord in pause.lords}
    return [
        title(say(f"battle-pause-{rounds}", first=pause.first_round, last=pause.last_round)),
        *_paragraphs(
            [
                *(
                    say(f"battle-alarm-{alarm.kind}", name=lords.get(alarm.who or "", ""))
                    for alarm in pause.alarms
                    if alarm.who is None or alarm.who in lords
                ),
                *(_tolls(ctx, pause) if pause.last_round else ()),
                *_effects_and_mishaps(ctx, pause),
            ],
            [
                say("battle-still-standing"),
                *(_of_side(ctx, side, ctx.crowd(pause.standing[side])) for side in SIDES),
                *(_lord_at_pause(ctx, lord) for lord in pause.lords),
            ],
        ),
    ]


def _paragraphs(*paragraphs: Iterable[str]) -> list[Line]:
    written = [lines for paragraph in paragraphs if (lines := list(paragraph))]
    return [Line(text=text) for lines in written for text in ("", *lines)][1:]


def _of_side(ctx: BattleContext, side: Side, text: str) -> str:
    return f"{BANNERS[side]} {ctx.say('battle-side', side=side)}: {text}"


def _course(ctx: BattleContext, story: Story, variant: int) -> Iterator[str]:
    say, first, turn, last = ctx.say, story.first_blood, story.turning_point, story.last_stroke
    if first:
        yield say("battle-first-blood", round=first.round, stroke=_stroke(ctx, first), variant=variant)
    if turn:
        yield _turning_point(ctx, story, turn, retell=turn.stroke not in (first, last))
    if last and last != first:
        yield say("battle-last-stroke", stroke=_stroke(ctx, last), variant=variant)


def _turning_point(ctx: BattleContext, story: Story, turn: TurningPoint, retell: bool) -> str:
    say = ctx.say
    loser: Side = "enemy" if story.winner == "dungeon" else "dungeon"
    sentences = [say(f"battle-turn-{turn.kind}", round=turn.round, winner=story.winner)]
    if turn.stroke and retell:
        sentences.append(say("battle-turn-stroke", stroke=_stroke(ctx, turn.stroke)))
    theirs, own = turn.gone[loser].size, sum(turn.gone[side].size for side in SIDES if side != loser)
    if not theirs:
        sentences.append(say("battle-turn-wounds", loser=loser))
    elif theirs > 1 or not (turn.stroke and retell):
        sentences.append(say("battle-turn-losses", loser=loser, theirs=theirs, own=own))
    return " ".join(sentences)


def _stroke(ctx: BattleContext, stroke: Stroke) -> str:
    result: str = stroke.result
    if result == "dead" and ctx.is_lord(stroke.victim.species):
        result = "downed"
    text = ctx.say(
        f"battle-stroke-{result}",
        by=ctx.name(stroke.by),
        victim=ctx.accusative(stroke.victim),
        damage=stroke.damage,
        type=stroke.damage_type or "other",
    )
    if stroke.by.side == stroke.victim.side:
        text = ctx.say("battle-stroke-friendly", stroke=text)
    return f"{text} ({ctx.effect(stroke.effect)})" if stroke.effect else text


def _deeds(ctx: BattleContext, showing: Showing) -> str:
    deeds = {"kills": showing.kills, "damage": showing.damage, "healed": showing.healed}
    told = (ctx.say(f"battle-deed-{deed}", count=count) for deed, count in deeds.items() if count)
    return ", ".join(told) or ctx.say("battle-deed-none")


def _best(ctx: BattleContext, best: Showing | None) -> Iterator[str]:
    if best:
        name, deeds = ctx.name(best.who), _deeds(ctx, best)
        yield ctx.say("battle-best", name=name, deeds=deeds, fate=best.fate, side=best.who.side)


def _lord(ctx: BattleContext, lord: Showing) -> str:
    state: str = lord.fate
    if state == "standing":
        state = "risen" if lord.rose else "unhurt" if lord.hp == lord.max_hp else "hurt"
    return ctx.say(
        "battle-lord",
        name=ctx.name(lord.who),
        deeds=_deeds(ctx, lord),
        state=state,
        hp=lord.hp,
        most=lord.max_hp,
        by=ctx.name(lord.felled.by) if lord.felled else "?",
        round=lord.felled.round if lord.felled else 0,
    )


def _lord_at_pause(ctx: BattleContext, lord: Showing) -> str:
    name = ctx.name(lord.who)
    if lord.fate != "standing":
        return ctx.say("battle-lord-gone", name=name, fate=lord.fate)
    return ctx.say("battle-lord-now", name=name, hp=lord.hp, most=lord.max_hp, rank=lord.rank, dice=lord.dice)


def _effects_and_mishaps(ctx: BattleContext, part: StoryPart) -> Iterator[str]:
    yield from (_credit(ctx, credit) for credit in part.credits)
    if disorder := part.disorder:
        yield ctx.say("battle-disorder", who=ctx.crowd(disorder.who), confused=disorder.confused)
    if part.stopped_chains:
        yield ctx.say("battle-chain-stopped", effects=", ".join(map(ctx.effect, part.stopped_chains)))


def _credit(ctx: BattleContext, credit: Credit) -> str:
    say = ctx.say
    feats = [say(f"battle-feat-{feat}", count=count) for feat, count in credit.feats.items()]
    laid = [say("battle-feat-status", status=ctx.status(id), count=n) for id, n in credit.statuses.items()]
    effect = capital(ctx.effect(credit.effect))
    return say("battle-credit", effect=effect, side=credit.side, feats=", ".join(feats[:3] or laid))


def _tolls(ctx: BattleContext, part: StoryPart) -> Iterator[str]:
    for side in SIDES:
        yield ctx.say("battle-toll", side=side, toll=_toll(ctx, part.tolls[side]))


def _toll(ctx: BattleContext, toll: Toll) -> str:
    crowds = {"dead": toll.dead, "captured": toll.captured, "fled": toll.fled, "rose": toll.rose}
    if toll.turned:
        crowds["turned"] = toll.turned
    parts = [
        ctx.say(f"battle-toll-{fate}", who=ctx.crowd(crowd), count=crowd.size)
        for fate, crowd in crowds.items()
        if crowd.size or (fate == "dead" and not (toll.captured.size or toll.levels_lost or toll.turned))
    ]
    if toll.levels_lost:
        parts.append(ctx.say("battle-toll-levels", count=toll.levels_lost))
    return "; ".join(parts)


def _moral(story: Story) -> str:
    ours = story.tolls["dungeon"]
    lost = ours.dead.size + ours.captured.size
    if story.winner == "draw":
        return "stalemate" if story.out_of_time else "mutual"
    if not story.rounds:
        return "unopposed" if story.winner == "dungeon" else "undefended"
    if story.winner == "enemy":
        return "defeat"
    if not lost and not ours.levels_lost:
        return "flawless"
    return "pyrrhic" if lost >= story.sides["dungeon"].size * _RUINOUS else "victory"
