"""Renders each item of a turn's summary, in a line or three."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from bot.chat.message import capital, one_line
from bot.views.army.pool import repriced_line
from bot.views.context import ViewContext, signed
from bot.views.lords.names import fared_line
from bot.views.master.edits import edit_line
from bot.views.tasks.crawl_task import delved_lines
from bot.views.tasks.rewards import advance_phrase, spoils_lines
from bot.views.turn.season import hearts
from engine.campaign.state.summary import (
    BoonsEnded,
    Delved,
    Deserted,
    Downed,
    Drilled,
    Edited,
    Fared,
    Fought,
    Happening,
    HeartStruck,
    Idled,
    Murdered,
    Repaid,
    Repriced,
    Rewarded,
    StoodGuard,
    ThreatGrew,
    Trained,
    Triumphed,
    Undertaken,
    Venturing,
    Wrote,
)

_TEASER = 80

_RETELLINGS = 3
"""The lines that stand in turn for a mission's ending once it has been told."""


def tell_all(ctx: ViewContext, happenings: Sequence[Happening]) -> Iterator[str]:
    """The summary's lines for these happenings. In brief, several Lords' drills share a line."""
    drills = [it for it in happenings if ctx.brief and isinstance(it, Drilled) and it.taught and not it.gone]
    for what in happenings:
        if len(drills) < 2 or what not in drills:
            yield from tell(ctx, what)
        elif what is drills[0]:
            lords = ctx.lords({it.seat: it.player for it in drills})
            levels = sum(sum(it.taught.values()) for it in drills)
            yield ctx.say("summary-drilled-together", lords=lords, levels=levels)


def tell(ctx: ViewContext, what: Happening) -> list[str]:
    say = ctx.say
    match what:
        case Wrote():
            name = ctx.campaign.lords[what.seat].name or what.player
            is_signed = what.line.startswith(f"{name} ")
            return [say("summary-wrote-signed" if is_signed else "summary-wrote", name=name, line=what.line)]
        case Trained():
            lord, result = ctx.lords({what.advance.seat: what.player}), advance_phrase(ctx, what.advance)
            return [say("summary-trained", lord=lord, result=result)]
        case Drilled():
            key = "summary-drilled" if what.taught else "summary-drilled-nobody"
            line = say(key, lord=ctx.lords({what.seat: what.player}), creatures=ctx.creatures(what.taught))
            roll = f" {say('summary-drill-roll', roll=what.roll)}" if what.roll and not ctx.brief else ""
            gone = [say(f"summary-gone-{why}", species=ctx.species(key)) for key, why in what.gone.items()]
            return [line + roll, *gone]
        case Idled():
            key = "summary-absent" if what.now_absent else "summary-idled"
            key = "summary-seat-offered" if what.seat_offered else key
            return [
                say(key, seat=ctx.seat(what.seat), name=what.player, plain=say(f"seat-{what.seat}").lower())
            ]
        case Repaid():
            currency, creatures = ctx.currency(what.currency), ctx.creatures(what.creatures)
            return [say("summary-repaid", currency=currency, creatures=creatures)]
        case Deserted():
            currency, creatures = ctx.currency(what.currency), ctx.creatures(what.creatures)
            return [say("summary-deserted", currency=currency, creatures=creatures)]
        case Fought():
            return _fought(ctx, what)
        case Fared():
            return [fared_line(ctx, what)]
        case Downed():
            return [
                say(
                    "summary-died" if what.for_good else "summary-downed",
                    seat=f"{ctx.throne(what.seat)} {what.name}".rstrip()
                    if what.for_good
                    else ctx.seat(what.seat),
                    name=what.player,
                )
            ]
        case Triumphed():
            seat, result = ctx.seat(what.advance.seat), advance_phrase(ctx, what.advance)
            return [say("summary-triumphed", seat=seat, name=what.player, result=result)]
        case StoodGuard():
            key = "summary-in-rear" if what.in_rear else "summary-stood-guard"
            return [say(key, seat=ctx.seat(what.seat), name=what.player)]
        case Murdered():
            killer, victim = ctx.species(what.killer), ctx.species(what.victim)
            effect, refund = capital(ctx.effect(what.effect)), ctx.amounts(what.refund)
            return [say("summary-murdered", effect=effect, killer=killer, victim=victim, refund=refund)]
        case Repriced():
            return [repriced_line(ctx, what)]
        case Undertaken():
            return _undertaken(ctx, what)
        case Rewarded():
            story = what.narration or say("summary-rewarded-venture" if what.venture else "summary-rewarded")
            return [f"🎭 {ctx.lords(what.players)}: {story}", *spoils_lines(ctx, what.spoils)]
        case Delved():
            return delved_lines(ctx, what)
        case Venturing():
            text = one_line(what.text, _TEASER) if what.text else say("venture-is-secret")
            return [say("summary-venturing", lords=ctx.lords(what.players), number=what.venture, text=text)]
        case Edited():
            return [edit_line(ctx, what)]
        case BoonsEnded():
            undone = {currency: -amount for currency, amount in what.amounts.items()}
            return [say("summary-boons-ended", changes=ctx.changes(undone))]
        case HeartStruck():
            return [say("summary-heart", hearts=hearts(ctx, what.left), left=what.left)]
        case ThreatGrew():
            return [say("summary-threat", threat=what.threat, time=what.by_time, training=what.by_training)]
        case _:
            assert_never(what)


def _fought(ctx: ViewContext, what: Fought) -> list[str]:
    say = ctx.say
    sentences = [
        say(
            f"summary-{'away' if what.away else 'fought'}-{what.winner}",
            enemy=ctx.creatures(what.enemy, what.champions),
        )
    ]
    if what.lost:
        sentences.append(
            say("summary-lost", creatures=ctx.creatures(what.lost), refund=ctx.amounts(what.refund))
        )
    if what.demoted:
        sentences.append(
            say("summary-demoted", creatures=ctx.creatures(what.demoted), levels=what.levels_lost)
        )
    if what.prisoners:
        sentences.append(say("summary-prisoners", creatures=ctx.creatures(what.prisoners)))
    return [" ".join(sentences)]


def _undertaken(ctx: ViewContext, what: Undertaken) -> list[str]:
    mission, check = ctx.rules.missions[what.mission], what.check
    roll = (
        ctx.say("summary-check", natural=check.natural, bonus=signed(check.bonus), needed=check.needed)
        if check
        else ""
    )
    key = "summary-mission-done" if what.succeeded else "summary-mission-failed"
    heading = ctx.say(
        key, lords=ctx.lords(what.players), name=ctx.text(mission.name), roll=f" {roll}".rstrip()
    )
    again = f"{key}-again"
    text = (
        ctx.say(again, line=(what.told_before - 1) % _RETELLINGS) if what.told_before else ctx.text(what.text)
    )
    return [f"{heading} {text}", *spoils_lines(ctx, what.spoils)]
