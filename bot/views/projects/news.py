"""What effects have done, each credited by name: in a summary, or at once."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from bot.views.message import Message, message
from bot.views.pool import pool_lines
from bot.views.scene import Scene, plain, signed
from bot.views.telling import Reach, tells
from engine.campaign.pool import Pool
from engine.campaign.projects.camp import EffectsWorked
from engine.campaign.projects.marks import DESECRATION, Marked
from engine.campaign.projects.news import (
    Converted,
    Expired,
    Faded,
    News,
    RiteFailed,
    Started,
    Waiting,
    Worked,
)
from engine.campaign.projects.rites import Performed
from engine.effects.counters import STOCK


def news_lines(scene: Scene, news: Iterable[News]) -> list[str]:
    told = list(news)
    return [
        line
        for place, each in enumerate(told)
        if not _is_overtaken(each, told[place + 1 :]) and (line := _line(scene, each))
    ]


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


def _line(scene: Scene, news: News) -> str:
    say = scene.say
    if isinstance(news, Waiting):
        return _waiting(scene, news)
    name = scene.title(news.name)
    match news:
        case Worked():
            deeds = "; ".join([*_comings_and_goings(scene, news), *_gifts(scene, news), *_books(scene, news)])
            return deeds and say("news-worked", name=name, deeds=deeds)
        case Started():
            price = f" {say('news-price', price=scene.amounts(news.price))}" if news.price else ""
            return say("news-started", craft=news.craft, seat=scene.seat(news.seat), name=name) + price
        case Converted():
            key = "news-converted-in-battle" if news.in_battle else "news-converted"
            return say(key, name=name, creatures=scene.creatures(news.creatures))
        case Expired():
            return say("news-expired", name=name, what="; ".join(_what_expired(scene, news)))
        case Faded():
            return say("news-faded", name=name)
        case RiteFailed():
            return say("news-rite-failed", name=name)
        case _:
            assert_never(news)


def _waiting(scene: Scene, news: Waiting) -> str:
    name = scene.quoted(scene.title(news.name)) if news.name else scene.say("project-secret")
    return scene.say(
        f"news-awaits-{news.awaits}",
        seat=scene.seat(news.seat),
        name=name,
        number=news.number or 0,
        turns=news.turns_left,
    )


def _what_expired(scene: Scene, news: Expired) -> Iterator[str]:
    if news.amounts:
        yield scene.changes({currency: -amount for currency, amount in news.amounts.items()})
    if news.creatures:
        yield scene.say("deed-fled", creatures=scene.creatures(news.creatures))
    if news.refund:
        yield scene.say("deed-refund", amounts=scene.amounts(news.refund))


def _comings_and_goings(scene: Scene, news: Worked) -> Iterator[str]:
    say = scene.say
    if news.rolls and not news.made:
        yield say("deed-rolls", rolls=", ".join(str(result) for _, result in news.rolls))
    for how, creatures in news.went.items():
        yield say(f"deed-{how}", creatures=scene.creatures(creatures))
    if news.refund:
        yield say("deed-refund", amounts=scene.amounts(news.refund))
    if news.came:
        key = "deed-came" if news.cost else "deed-came-free"
        yield say(key, creatures=scene.creatures(news.came), cost=scene.amounts(news.cost))


def _gifts(scene: Scene, news: Worked) -> Iterator[str]:
    say = scene.say
    for each in news.yields:
        key = "spoil-for-good" if each.through is None else "deed-yield-until"
        yield say(key, changes=scene.changes(each.amounts), turn=each.through or 0)
    if news.taught:
        yield say("deed-taught", creatures=scene.creatures(news.taught))
    if news.levelled:
        yield say("deed-levelled", creatures=scene.creatures(news.levelled))
    for seat, level in news.lords_taught.items():
        yield say("deed-lord-taught", seat=scene.seat(seat), level=level)
    for dice, count in news.dice.items():
        yield say("deed-dice", dice=signed(dice), count=count)
    effect = scene.rules.describing(news.effect)
    for id, count in news.statuses.items():
        status = effect.statuses.get(id.partition(".")[2]) if effect else None
        yield say("deed-status", status=scene.noun(status.name).one if status else id, count=count)


def _books(scene: Scene, news: Worked) -> Iterator[str]:
    say = scene.say
    if news.made:
        yield say("deed-made", count=news.made)
    for name, value in news.counters.items():
        label = say("counter-stock") if name == STOCK else scene.label(news.effect, name)
        yield f"{label}: {plain(value)}"
    for cue, turn in news.scheduled.items():
        yield say("deed-scheduled", cue=scene.label(news.effect, cue), turn=turn)
    limits = scene.rules.projects.model_dump() | {"largest_army": scene.rules.campaign.largest_army}
    for curb in news.curbs:
        yield say(f"curb-{curb}", limit=limits.get(curb, 0))


def _with_pool(scene: Scene, lines: Iterable[str], pool: Pool) -> Message:
    return message(*lines, *pool_lines(scene, pool))


@tells(EffectsWorked, Reach.PUBLIC)
def effects_worked(scene: Scene, event: EffectsWorked) -> Message:
    lines = news_lines(scene, event.news)
    if all(isinstance(each, Started) and not each.price for each in event.news):
        return message(*lines)
    return _with_pool(scene, lines, event.pool)


@tells(Performed, Reach.PUBLIC)
def performed(scene: Scene, event: Performed) -> Message:
    lines = news_lines(scene, event.news) or [scene.say("rite-quiet", name=scene.title(event.name))]
    return _with_pool(scene, lines, event.pool)


@tells(Marked, Reach.PUBLIC)
def marked(scene: Scene, event: Marked) -> Message:
    what = scene.say("cue-desecration") if event.cue == DESECRATION else event.cue.replace("_", " ")
    line = scene.say("marked-object" if event.object else "marked", what=what, object=event.object)
    if lines := news_lines(scene, event.news):
        return _with_pool(scene, [line, *lines], event.pool)
    return message(line, scene.say("marked-in-vain"))
