"""A battle's story, and what has happened by a pause in it."""

from collections.abc import Iterable, Iterator

from bot.views.battle.herald import BANNERS, Herald
from bot.views.message import Line, title
from bot.views.scene import capital
from engine.battle.digest import Credit, Digest, Pause, Showing, Story, Stroke, Toll, TurningPoint
from engine.battle.muster import SIDES, Side

_VARIANTS = 3
"""How many wordings each joke has."""

_RUINOUS = 0.6
"""The share of an army whose loss spoils a victory."""


def report(herald: Herald, story: Story) -> list[Line]:
    say = herald.say
    # The same battle always reads the same, and the next one most likely differs.
    variant = story.attacks % _VARIANTS
    return [
        title(say("battle-title", winner=story.winner, rounds=story.rounds)),
        *_paragraphs(
            (_of_side(herald, side, herald.crowd(story.sides[side])) for side in SIDES),
            [
                *_course(herald, story, variant),
                *(_lord(herald, lord) for lord in story.lords),
                *_best(herald, story.best),
                *_effects_and_mishaps(herald, story),
            ],
            [*_tolls(herald, story), say(f"battle-moral-{_moral(story)}", variant=variant)],
        ),
    ]


def interlude(herald: Herald, pause: Pause) -> list[Line]:
    say = herald.say
    rounds = "round" if pause.first_round == pause.last_round else "rounds"
    lords = {lord.who.id: herald.name(lord.who) for lord in pause.lords}
    return [
        title(say(f"battle-pause-{rounds}", first=pause.first_round, last=pause.last_round)),
        *_paragraphs(
            [
                *(
                    say(f"battle-alarm-{alarm.kind}", name=lords.get(alarm.who or "", ""))
                    for alarm in pause.alarms
                    if alarm.who is None or alarm.who in lords
                ),
                *_tolls(herald, pause),
                *_effects_and_mishaps(herald, pause),
            ],
            [
                say("battle-still-standing"),
                *(_of_side(herald, side, herald.crowd(pause.standing[side])) for side in SIDES),
                *(_lord_at_pause(herald, lord) for lord in pause.lords),
            ],
        ),
    ]


def _paragraphs(*paragraphs: Iterable[str]) -> list[Line]:
    written = [lines for paragraph in paragraphs if (lines := list(paragraph))]
    return [Line(text=text) for lines in written for text in ("", *lines)][1:]


def _of_side(herald: Herald, side: Side, text: str) -> str:
    return f"{BANNERS[side]} {herald.say('battle-side', side=side)}: {text}"


def _course(herald: Herald, story: Story, variant: int) -> Iterator[str]:
    say, first, turn, last = herald.say, story.first_blood, story.turning_point, story.last_stroke
    if first:
        yield say("battle-first-blood", round=first.round, stroke=_stroke(herald, first), variant=variant)
    if turn:
        yield _turning_point(herald, story, turn, retell=turn.stroke not in (first, last))
    if last and last != first:
        yield say("battle-last-stroke", stroke=_stroke(herald, last), variant=variant)


def _turning_point(herald: Herald, story: Story, turn: TurningPoint, retell: bool) -> str:
    say = herald.say
    loser: Side = "enemy" if story.winner == "dungeon" else "dungeon"
    sentences = [say(f"battle-turn-{turn.kind}", round=turn.round, winner=story.winner)]
    if turn.stroke and retell:
        sentences.append(say("battle-turn-stroke", stroke=_stroke(herald, turn.stroke)))
    theirs, own = turn.gone[loser].size, sum(turn.gone[side].size for side in SIDES if side != loser)
    if not theirs:
        sentences.append(say("battle-turn-wounds", loser=loser))
    elif theirs > 1 or not (turn.stroke and retell):
        sentences.append(say("battle-turn-losses", loser=loser, theirs=theirs, own=own))
    return " ".join(sentences)


def _stroke(herald: Herald, stroke: Stroke) -> str:
    result: str = stroke.result
    if result == "dead" and herald.is_lord(stroke.victim.species):
        result = "downed"
    text = herald.say(
        f"battle-stroke-{result}",
        by=herald.name(stroke.by),
        victim=herald.accusative(stroke.victim),
        damage=stroke.damage,
        type=stroke.damage_type or "other",
    )
    if stroke.by.side == stroke.victim.side:
        text = herald.say("battle-stroke-friendly", stroke=text)
    return f"{text} ({herald.effect(stroke.effect)})" if stroke.effect else text


def _deeds(herald: Herald, showing: Showing) -> str:
    deeds = {"kills": showing.kills, "damage": showing.damage, "healed": showing.healed}
    told = (herald.say(f"battle-deed-{deed}", count=count) for deed, count in deeds.items() if count)
    return ", ".join(told) or herald.say("battle-deed-none")


def _best(herald: Herald, best: Showing | None) -> Iterator[str]:
    if best:
        name, deeds = herald.name(best.who), _deeds(herald, best)
        yield herald.say("battle-best", name=name, deeds=deeds, fate=best.fate, side=best.who.side)


def _lord(herald: Herald, lord: Showing) -> str:
    state: str = lord.fate
    if state == "standing":
        state = "risen" if lord.rose else "unhurt" if lord.hp == lord.max_hp else "hurt"
    return herald.say(
        "battle-lord",
        name=herald.name(lord.who),
        deeds=_deeds(herald, lord),
        state=state,
        hp=lord.hp,
        most=lord.max_hp,
        by=herald.name(lord.felled.by) if lord.felled else "?",
        round=lord.felled.round if lord.felled else 0,
    )


def _lord_at_pause(herald: Herald, lord: Showing) -> str:
    name = herald.name(lord.who)
    if lord.fate != "standing":
        return herald.say("battle-lord-gone", name=name, fate=lord.fate)
    return herald.say(
        "battle-lord-now", name=name, hp=lord.hp, most=lord.max_hp, rank=lord.rank, dice=lord.dice
    )


def _effects_and_mishaps(herald: Herald, digest: Digest) -> Iterator[str]:
    yield from (_credit(herald, credit) for credit in digest.credits)
    if disorder := digest.disorder:
        yield herald.say("battle-disorder", who=herald.crowd(disorder.who), confused=disorder.confused)
    if digest.stopped_chains:
        yield herald.say("battle-chain-stopped", effects=", ".join(map(herald.effect, digest.stopped_chains)))


def _credit(herald: Herald, credit: Credit) -> str:
    say = herald.say
    feats = [say(f"battle-feat-{feat}", count=count) for feat, count in credit.feats.items()]
    laid = [say("battle-feat-status", status=herald.status(id), count=n) for id, n in credit.statuses.items()]
    effect = capital(herald.effect(credit.effect))
    return say("battle-credit", effect=effect, side=credit.side, feats=", ".join(feats[:3] or laid))


def _tolls(herald: Herald, digest: Digest) -> Iterator[str]:
    for side in SIDES:
        yield herald.say("battle-toll", side=side, toll=_toll(herald, digest.tolls[side]))


def _toll(herald: Herald, toll: Toll) -> str:
    parts = [
        herald.say(f"battle-toll-{fate}", who=herald.crowd(crowd), count=crowd.size)
        for fate, crowd in toll
        if crowd.size or (fate == "dead" and not toll.captured.size)
    ]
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
    return (
        "flawless" if not lost else "pyrrhic" if lost >= story.sides["dungeon"].size * _RUINOUS else "victory"
    )
