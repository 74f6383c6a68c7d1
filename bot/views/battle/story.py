"""Renders a battle's story as text, whole or as far as a pause."""

from collections.abc import Iterable, Iterator

from bot.chat.message import Line, capital, in_one_line, is_long, title
from bot.views.battle.context import BANNERS, BattleContext
from bot.views.battle.course import Moment, climax, course, line
from engine.battle.reports.story_data import Credit, Pause, Showing, Story, StoryPart, Toll
from engine.battle.reports.wording import subjects, wordings
from engine.battle.setup.muster import SIDES, Side, Winner


def report(ctx: BattleContext, story: Story) -> list[Line]:
    story = story.model_copy(update={"wordings": wordings(story)})
    moments = course(ctx, story)
    has_tolls = story.rounds or any(toll.dead.size or toll.fled.size for toll in story.tolls.values())
    return [
        title(ctx.say("battle-title", winner=story.winner, rounds=story.rounds)),
        *_paragraphs(
            (_of_side(ctx, side, ctx.crowd(story.sides[side])) for side in SIDES),
            [
                *_events(ctx, story, moments),
                *_best(ctx, story),
                *_effects_and_mishaps(ctx, story),
            ],
            [*(_tolls(ctx, story, story.winner) if has_tolls else ()), _moral(ctx, story)],
        ),
    ]


def abridged(ctx: BattleContext, story: Story) -> list[Line] | None:
    """The highlights, if the report is too long for a group's chat. The summary tells of the losses."""
    whole = report(ctx, story)
    if not is_long(each.text for each in whole):
        return None
    story = story.model_copy(update={"wordings": wordings(story)})
    # An army with undead in it would hear of nothing but their rising.
    credits = sorted(story.credits, key=lambda it: it.side == "dungeon" and set(it.feats) == {"raised"})
    told = [
        *_events(ctx, story, climax(story, course(ctx, story))),
        *(_credit(ctx, it) for it in credits[:1]),
    ]
    return [whole[0], *(Line(text=text) for text in told), whole[-1]]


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


def _deeds(ctx: BattleContext, showing: Showing) -> str:
    deeds = {"kills": showing.kills, "damage": showing.damage, "healed": showing.healed}
    return ", ".join(ctx.say(f"battle-deed-{deed}", count=count) for deed, count in deeds.items() if count)


def _best(ctx: BattleContext, story: Story) -> Iterator[str]:
    if best := story.best:
        praise = ctx.say("battle-best", name=ctx.name(best.who), deeds=_deeds(ctx, best))
        yield in_one_line(praise, line(ctx, story, "best") if "best" in story.wordings else None)


def _events(ctx: BattleContext, story: Story, moments: list[Moment]) -> Iterator[str]:
    """The moments, and then the Lords, none of whose falls is told a second time."""
    yield from (moment.text for moment in moments)
    for lord in story.lords:
        deeds = _deeds(ctx, lord) or line(ctx, story, f"idle {lord.who.id}")
        is_told = lord.felled and any(moment.stroke == lord.felled for moment in moments)
        record = ctx.say("battle-lord", name=ctx.name(lord.who), deeds=deeds)
        yield in_one_line(record, None if is_told else _fate(ctx, story, lord))


def _fate(ctx: BattleContext, story: Story, lord: Showing) -> str:
    id, fall = lord.who.id, lord.felled
    if lord.fate == "fled":
        return line(ctx, story, f"fled {id}")
    if lord.fate == "standing":
        how = "risen" if lord.rose else "hurt" if lord.bled or lord.hp < lord.max_hp else "unhurt"
        return ctx.say(f"battle-lord-{how}", hp=lord.hp, most=lord.max_hp)
    by = ctx.name(fall.by) if fall and fall.by.id != id else ""
    round = fall.round if fall else story.rounds
    return ctx.say("battle-lord-fell", fate=lord.fate, round=round, blamed=int(bool(by)), by=by)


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


def _tolls(ctx: BattleContext, part: StoryPart, winner: Winner | None = None) -> Iterator[str]:
    for side in SIDES:
        toll = _toll(ctx, part.tolls[side], is_freed=side == winner == "enemy")
        yield ctx.say("battle-toll", side=side, toll=toll)


def _toll(ctx: BattleContext, toll: Toll, *, is_freed: bool) -> str:
    """A beaten Dungeon keeps no prisoners."""
    caught = "freed" if is_freed else "captured"
    crowds = {"dead": toll.dead, caught: toll.captured, "fled": toll.fled, "rose": toll.rose}
    if toll.turned:
        crowds["turned"] = toll.turned
    parts = [
        ctx.say(f"battle-toll-{fate}", who=ctx.crowd(crowd), count=crowd.size)
        for fate, crowd in crowds.items()
        if crowd.size
    ]
    if toll.levels_lost:
        parts.append(ctx.say("battle-toll-levels", count=toll.levels_lost))
    return "; ".join(parts) or ctx.say("battle-toll-none")


def _moral(ctx: BattleContext, story: Story) -> str:
    who = subjects(story).get(story.wordings["moral"][0])
    names = {"name": ctx.name(who), "whom": ctx.accusative(who)} if who else {}
    return capital(line(ctx, story, "moral", **names))
