"""Reports of what effects have done, in a summary or at once."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import assert_never

from bot.chat.message import Message, message
from bot.views.army.pool import pool_lines
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, plain, signed
from engine.campaign.army.pool import Pool
from engine.campaign.projects.crafts.rites import Performed
from engine.campaign.projects.marks import DESECRATION, Marked
from engine.campaign.projects.news import (
    Converted,
    Expired,
    Faded,
    News,
    RiteFailed,
    Started,
    Unruled,
    Waiting,
    Worked,
)
from engine.campaign.projects.notes import is_only_notes
from engine.campaign.projects.outside_battle import EffectsWorked
from engine.effects.counters import STOCK
from engine.effects.effect import split_trait


def news_lines(ctx: ViewContext, news: Iterable[News]) -> list[str]:
    """What happened several times in just the same way is told once, with the count."""
    told = list(news)
    lines = Counter(
        line
        for place, each in enumerate(told)
        if not _is_overtaken(each, told[place + 1 :]) and (line := _line(ctx, each))
    )
    return [line if times == 1 else f"{line} (×{times})" for line, times in lines.items()]


def is_routine(news: News) -> bool:
    """It recurs turn after turn, and neither the army's numbers nor the pool change by it."""
    if isinstance(news, Worked):
        return news == Worked(
            effect=news.effect,
            name=news.name,
            made=news.made,
            rolls=news.rolls,
            counters=news.counters,
            taught=news.taught,
            levelled=news.levelled,
            curbs=[curb for curb in news.curbs if curb == "pool_quorum"],
        )
    return isinstance(news, Converted) and news.in_battle


def _is_overtaken(news: News, later: Iterable[News]) -> bool:
    """It only reports counters, and a later line has their newer values."""
    if not isinstance(news, Worked) or news != Worked(
        effect=news.effect, name=news.name, counters=news.counters
    ):
        return False
    newer = {
        name
        for each in later
        if isinstance(each, Worked) and each.effect == news.effect
        for name in each.counters
    }
    return news.counters.keys() <= newer


def _line(ctx: ViewContext, news: News) -> str:
    say = ctx.say
    if isinstance(news, Waiting):
        return _waiting(ctx, news)
    if isinstance(news, Unruled):
        names = ", ".join(ctx.quoted(ctx.title(name)) for name in news.names)
        return say("news-unruled", count=len(news.names), names=names)
    name = ctx.title(news.name)
    match news:
        case Worked():
            deeds = "; ".join(
                [
                    *_comings_and_goings(ctx, news),
                    *_gifts(ctx, news),
                    *_lasting(ctx, news),
                    *_books(ctx, news),
                ]
            )
            return deeds and say("news-worked", name=name, deeds=deeds)
        case Started():
            price = f" {say('news-price', price=ctx.amounts(news.price))}" if news.price else ""
            effect = ctx.rules.in_force.get(news.effect)
            note = f" {say('news-is-a-note')}" if effect and is_only_notes(effect) else ""
            return say("news-started", craft=news.craft, seat=ctx.seat(news.seat), name=name) + price + note
        case Converted():
            key = "news-converted-in-battle" if news.in_battle else "news-converted"
            return say(key, name=name, creatures=ctx.creatures(news.creatures))
        case Expired():
            return say("news-expired", name=name, what="; ".join(_what_expired(ctx, news)))
        case Faded():
            return say("news-wound-up" if news.by_own_rule else "news-faded", name=name)
        case RiteFailed():
            return say("news-rite-failed", name=name)
        case _:
            assert_never(news)


def _waiting(ctx: ViewContext, news: Waiting) -> str:
    name = ctx.quoted(ctx.title(news.name)) if news.name else ctx.say("project-secret")
    return ctx.say(
        f"news-awaits-{news.awaits}",
        seat=ctx.seat(news.seat),
        name=name,
        number=news.number or 0,
        turns=news.turns_left,
    )


def _what_expired(ctx: ViewContext, news: Expired) -> Iterator[str]:
    if news.amounts:
        yield ctx.changes({currency: -amount for currency, amount in news.amounts.items()})
    if news.creatures:
        yield ctx.say("deed-fled", creatures=ctx.creatures(news.creatures))
    if news.refund:
        yield ctx.say("deed-refund", amounts=ctx.amounts(news.refund))


def _comings_and_goings(ctx: ViewContext, news: Worked) -> Iterator[str]:
    say = ctx.say
    if news.rolls and not news.made:
        yield say("deed-rolls", rolls=", ".join(str(result) for _, result in news.rolls))
    for how, creatures in news.went.items():
        yield say(f"deed-{how}", creatures=ctx.creatures(creatures))
    if news.refund:
        yield say("deed-refund", amounts=ctx.amounts(news.refund))
    if news.came:
        key = "deed-revived" if news.revived == news.came else "deed-came"
        yield say(
            key if news.cost else f"{key}-free",
            creatures=ctx.creatures(news.came),
            cost=ctx.amounts(news.cost),
        )


def _gifts(ctx: ViewContext, news: Worked) -> Iterator[str]:
    say = ctx.say
    for each in news.yields:
        key = "spoil-for-good" if each.through is None else "deed-yield-until"
        yield say(key, changes=ctx.changes(each.amounts), turn=each.through or 0)
    if news.taught:
        yield say("deed-taught", creatures=ctx.creatures(news.taught))
    if news.levelled:
        yield say("deed-levelled", creatures=ctx.creatures(news.levelled))
    for seat, level in news.lords_taught.items():
        yield say("deed-lord-taught", seat=ctx.seat(seat), level=level)
    for dice, count in news.dice.items():
        yield say("deed-dice", dice=signed(dice), count=count)
    effect = ctx.rules.describing(news.effect)
    for id, count in news.statuses.items():
        status = effect.statuses.get(id.partition(".")[2]) if effect else None
        yield say("deed-status", status=ctx.noun(status.name).one if status else id, count=count)


def _lasting(ctx: ViewContext, news: Worked) -> Iterator[str]:
    say = ctx.say
    for change in news.changes:
        who = [*map(ctx.seat, change.lords), *([ctx.creatures(change.creatures)] if change.creatures else [])]
        trait = ctx.effect(split_trait(change.trait)[0]) if change.trait else ""
        yield say(
            "deed-altered", who=", ".join(who), what=change.what, amount=signed(change.amount), trait=trait
        )
    if news.stored_dice:
        yield say("deed-stored-dice", count=news.stored_dice)
    for raid in news.raid:
        yield say(
            f"deed-raid-{raid.what.replace('_', '-')}", turn=raid.turn, enemies=ctx.creatures(raid.enemies)
        )


def _books(ctx: ViewContext, news: Worked) -> Iterator[str]:
    say = ctx.say
    if news.made:
        yield say("deed-made", count=news.made)
    for name, value in news.counters.items():
        label = say("counter-stock") if name == STOCK else ctx.label(news.effect, name)
        yield f"{label}: {plain(value)}"
    for cue, turn in news.scheduled.items():
        yield say("deed-scheduled", cue=ctx.label(news.effect, cue), turn=turn)
    limits = ctx.rules.projects.model_dump() | {"largest_army": ctx.rules.campaign.largest_army}
    for curb in news.curbs:
        yield say(f"curb-{curb}", limit=limits.get(curb, 0))


def _with_pool(ctx: ViewContext, lines: Iterable[str], pool: Pool) -> Message:
    return message(*lines, *pool_lines(ctx, pool))


@event_view(EffectsWorked, Audience.PUBLIC)
def effects_worked(ctx: ViewContext, event: EffectsWorked) -> Message:
    lines = news_lines(ctx, event.news)
    if all(isinstance(each, Started) and not each.price for each in event.news):
        return message(*lines)
    return _with_pool(ctx, lines, event.pool)


@event_view(Performed, Audience.PUBLIC)
def performed(ctx: ViewContext, event: Performed) -> Message:
    lines = news_lines(ctx, event.news) or [ctx.say("rite-quiet", name=ctx.title(event.name))]
    effect = ctx.rules.in_force.get(event.effect)
    if effect and is_only_notes(effect):
        return message(ctx.say("rite-noted", name=ctx.title(event.name)))
    return _with_pool(ctx, lines, event.pool)


@event_view(Marked, Audience.PUBLIC)
def marked(ctx: ViewContext, event: Marked) -> Message:
    what = ctx.say("cue-desecration") if event.cue == DESECRATION else event.cue.replace("_", " ")
    line = ctx.say("marked-object" if event.object else "marked", what=what, object=event.object)
    if lines := news_lines(ctx, event.news):
        return _with_pool(ctx, [line, *lines], event.pool)
    return message(line, ctx.say("marked-in-vain"))
