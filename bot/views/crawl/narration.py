"""Renders a crawl's events as lines of narration."""

from collections.abc import Iterator, Sequence

from bot.chat.message import capital, utf16_length
from bot.views.crawl.cards import effect, harm, introduce
from bot.views.crawl.context import CrawlViewContext, names
from bot.views.crawl.gathering import pace_line
from engine.crawl import events as told
from engine.crawl.cards import Trap
from engine.people import Player

_BLOWS = (told.Struck, told.Distracted, told.Covered, told.SteppedIn, told.Mauled, told.Mended, told.Reeled)
_MOST_BLOWS = 11
"""A whole round of the largest party."""


def story(ctx: CrawlViewContext, events: Sequence[told.Event], room: int) -> list[str]:
    """Tells the events in at most `room` characters. A long fight's early blows are cut first."""
    blows = [place for place, event in enumerate(events) if isinstance(event, _BLOWS)]
    for kept in range(_MOST_BLOWS, 0, -1):
        skipped = blows[:-kept]
        lines: list[str] = []
        for place, event in enumerate(events):
            if place not in skipped:
                lines += _lines(ctx, event)
            elif place == skipped[0]:
                lines.append(ctx.say("crawl-blows-skipped"))
        if length(lines) <= room:
            return lines
    while lines and length(["…", *lines]) > room:
        del lines[0]
    return ["…", *lines]


def length(lines: Sequence[str]) -> int:
    return sum(utf16_length(line) + len("\n") for line in lines)


def _lines(ctx: CrawlViewContext, event: told.Event) -> Iterator[str]:
    for narrator in (_of_the_party, _of_the_way, _of_fights, _of_flight):
        yield from narrator(ctx, event)


def _of_the_party(ctx: CrawlViewContext, event: told.Event) -> Iterator[str]:
    say = ctx.say
    match event:
        case told.Joined(hero=hero):
            yield say("crawl-joined", name=hero.name)
        case told.Withdrew(hero=hero):
            yield say("crawl-withdrew", name=hero.name)
        case told.Disbanded():
            yield say("crawl-lapsed" if event.by_clock else "crawl-disbanded")
        case told.DungeonChosen():
            yield say("crawl-dungeon-chosen", dungeon=ctx.dungeon(event.dungeon))
        case told.PaceSet():
            yield pace_line(ctx, event.pace)
        case told.Descended():
            yield say("crawl-descended")
        case told.LeadTaken(hero=hero):
            yield say("crawl-lead-taken", name=hero.name)
        case told.VotesSettled(leader=None):
            yield say("crawl-votes-carried", names=names(event.backers))
        case told.VotesSettled(leader=Player(name=name)):
            key = "crawl-votes-heeded" if event.backers else "crawl-votes-overruled"
            yield say(key, name=name, names=names(event.backers))
        case told.Gave(hero=hero):
            yield say("crawl-gave", name=hero.name, to=event.to.name, item=ctx.item(event.item))
        case told.AutoSet(hero=hero, floor=floor):
            yield say("crawl-auto-set", name=hero.name, floor="off" if floor is None else floor)
        case told.Dozed():
            yield say("crawl-dozed", names=names(event.heroes), pace=ctx.tavern.pace)
        case told.Abandoned():
            yield say("crawl-abandoned")
        case told.Died(hero=hero):
            yield say("crawl-died", name=hero.name)
        case told.Claimed(hero=hero):
            yield say("crawl-claimed", name=hero.name, things=ctx.things(event.items))
        case told.Disputed():
            yield say("crawl-disputed", item=capital(ctx.item(event.item)), rolls=_contest(event.order))
        case told.Inherited():
            yield say("crawl-inherited")
            yield from _shares(ctx, event.shares)


def _of_the_way(ctx: CrawlViewContext, event: told.Event) -> Iterator[str]:
    say = ctx.say
    match event:
        case told.Entered(first_time=True) if ctx.book.cards[event.card].kind not in (
            "monster",
            "obstacle",
        ):
            yield introduce(ctx, event.card)
        case told.Blocked():
            yield introduce(ctx, event.card)
        case told.Halted():
            yield say("crawl-halted")
        case told.Crossed():
            how = (
                "cleared"
                if event.cleared
                else "used"
                if event.roll is None
                else "broke"
                if event.lost
                else "held"
            )
            tool = ctx.item(event.tool)
            yield say(f"crawl-crossed-{how}", tool=tool, card=ctx.card(event.card), roll=event.roll or 0)
        case told.Forced():
            yield say("crawl-forced", card=ctx.card(event.card), damage=event.damage)
        case told.TrapSprung():
            yield from _trap(ctx, event)
        case told.GraveFound():
            yield say("crawl-grave-found", names=", ".join(event.names))
        case told.Found():
            yield from _shares(ctx, event.shares)
        case told.Rested():
            yield say("crawl-rested", count=event.heals)
        case told.Lit(hero=hero):
            yield say("crawl-lit", name=hero.name, count=len(event.cells))
        case told.Glimpsed():
            key = "crawl-noticed" if event.noticed else "crawl-unnoticed"
            yield say(key, monster=ctx.card(event.card), roll=event.roll)
        case told.Sneaked():
            yield say("crawl-sneaked", monster=ctx.subject(event.card))


def _of_fights(ctx: CrawlViewContext, event: told.Event) -> Iterator[str]:
    say = ctx.say
    match event:
        case told.FightBegan():
            if ctx.book.is_guardian(event.card):
                yield say("crawl-guardian-met")
            yield introduce(ctx, event.card)
        case told.Struck(hero=hero):
            result = say("crawl-damage", count=event.damage) if event.damage else say("crawl-miss")
            yield say(
                "crawl-smashed" if event.smash else "crawl-struck",
                name=hero.name,
                dice=_opposed(ctx, event.throw, event.against),
                result=result,
            )
        case told.Distracted(hero=hero):
            yield say("crawl-distracted", name=hero.name)
        case told.Covered(hero=hero):
            yield say("crawl-covered", name=hero.name, ward=event.ward.name)
        case told.SteppedIn(hero=hero):
            yield say("crawl-stepped-in", name=hero.name, ward=event.ward.name)
        case told.Mauled():
            yield _answer(ctx, event)
        case told.Reeled(who=who):
            yield say("crawl-reeled", name=ctx.subject(who) if isinstance(who, str) else who.name)
        case told.Mended():
            yield say("crawl-mended", monster=ctx.subject(event.card), count=event.hp)
        case told.Slain():
            key = "crawl-guardian-slain" if ctx.book.is_guardian(event.card) else "crawl-slain"
            yield say(key, monster=ctx.subject(event.card))
        case told.Drank(hero=hero):
            result = f"+{event.healed} ❤️" if event.healed else effect(ctx, event.item)
            yield say(
                "crawl-drank", name=hero.name, item=ctx.item(event.item, accusative=True), result=result
            )
        case told.Cast(hero=hero):
            item = ctx.item(event.item, accusative=True)
            yield say("crawl-cast", name=hero.name, item=item, result=effect(ctx, event.item))
        case told.Challenged(hero=hero):
            yield say("crawl-challenged", name=hero.name, rival=event.rival.name)
        case told.Declined(hero=hero):
            yield say("crawl-declined", name=hero.name)
        case told.DuelBegan():
            yield say("crawl-duel-began", rolls=_contest(event.order), name=event.order[0].hero.name)
        case told.DuelCalledOff():
            yield say("crawl-duel-called-off")


def _of_flight(ctx: CrawlViewContext, event: told.Event) -> Iterator[str]:
    say = ctx.say
    match event:
        case told.FlightUrged(hero=hero):
            yield say("crawl-flight-urged", name=hero.name)
        case told.FlightRefused(hero=hero):
            yield say("crawl-flight-refused", name=hero.name)
        case told.FlightTried(hero=hero):
            key = "crawl-caught" if not event.escaped else "crawl-fled" if event.card else "crawl-backed-out"
            yield say(key, name=hero.name, dice=_opposed(ctx, event.throw, event.against))
        case told.PursuerTrapped():
            yield say(
                "crawl-pursuer-saved" if event.saved else "crawl-pursuer-trapped",
                monster=ctx.subject(event.card),
                trap=ctx.card(event.trap),
                roll=event.roll,
                harm=harm(ctx.book.card(event.trap, Trap)),
            )
        case told.CaughtUp():
            yield say("crawl-caught-up", monster=ctx.subject(event.card))
        case told.ShakenOff():
            yield say(f"crawl-shaken-off-{event.at}", monster=ctx.subject(event.card))


def _answer(ctx: CrawlViewContext, event: told.Mauled) -> str:
    say, monster = ctx.say, ctx.subject(event.card)
    results = [f"{each.hero.name} −{each.damage} ❤️" for each in event.wounds]
    if any(each.undodged for each in event.wounds):
        return say("crawl-punished", monster=monster, result=", ".join(results))
    results += [say("crawl-parried", name=each.name) for each in event.parried]
    result = ", ".join(results) or say("crawl-dodged", name=event.hero.name)
    return say("crawl-mauled", monster=monster, dice=_opposed(ctx, event.throw, event.against), result=result)


def _trap(ctx: CrawlViewContext, event: told.TrapSprung) -> Iterator[str]:
    trap = ctx.book.card(event.card, Trap)
    rolls = (
        f"{save.hero.name} 🎲{_thrown(save.throw)} {'✅' if save.saved else f'💥 {harm(trap)}'}"
        for save in event.saves
    )
    key = "crawl-saves-repeating" if trap.repeats else "crawl-saves"
    yield ctx.say(key, trap=capital(ctx.card(event.card)), needed=event.needed, rolls="; ".join(rolls))


def _shares(ctx: CrawlViewContext, shares: Sequence[told.Share]) -> Iterator[str]:
    """Gold that came out even is told once. A single find is explained."""
    even = len(shares) > 1 and len({share.gold for share in shares}) == 1 and shares[0].gold
    if even:
        yield ctx.say("crawl-gold-each", count=shares[0].gold)
    for share in shares:
        gold = 0 if even else share.gold
        if share.things or gold:
            explained = [
                f"{ctx.things({id: count})} ({effect(ctx, id)})" for id, count in share.things.items()
            ]
            brief = sum(len(each.things) for each in shares) > 2 or not explained
            found = ", ".join([*explained, *([f"{gold} 🪙"] if gold else [])])
            yield f"🎁 {share.hero.name}: {ctx.things(share.things, gold) if brief else found}"


def _thrown(throw: told.Throw) -> str:
    return ("1→" if throw.rerolled else "") + str(throw.face) + (f"+{throw.bonus}" if throw.bonus else "")


def _opposed(ctx: CrawlViewContext, throw: told.Throw, against: told.Throw) -> str:
    return ctx.say("crawl-opposed", own=_thrown(throw), other=_thrown(against))


def _contest(order: Sequence[told.Contest]) -> str:
    return ", ".join(f"{each.hero.name} 🎲{'→'.join(map(str, each.rolls))}" for each in order)
