"""Each thing that happened in a turn, in a line or three."""

from typing import assert_never

from bot.views.delving import delved_lines
from bot.views.edits import edit_line
from bot.views.message import one_line
from bot.views.pool import repriced_line
from bot.views.scene import Scene, capital, signed
from bot.views.season import hearts
from bot.views.spoils import advance_phrase, spoils_lines
from engine.campaign.happenings import (
    BoonsEnded,
    Delved,
    Deserted,
    Downed,
    Drilled,
    Edited,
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
)

_TEASER = 80


def tell(scene: Scene, what: Happening) -> list[str]:
    say = scene.say
    match what:
        case Trained():
            seat, result = scene.seat(what.advance.seat), advance_phrase(scene, what.advance)
            return [say("summary-trained", seat=seat, name=what.player, result=result)]
        case Drilled():
            key = "summary-drilled" if what.taught else "summary-drilled-nobody"
            line = say(
                key, seat=scene.seat(what.seat), name=what.player, creatures=scene.creatures(what.taught)
            )
            roll = f" {say('summary-drill-roll', roll=what.roll)}" if what.roll else ""
            gone = [say(f"summary-gone-{why}", species=scene.species(key)) for key, why in what.gone.items()]
            return [line + roll, *gone]
        case Idled():
            key = "summary-seat-offered" if what.seat_offered else "summary-idled"
            return [
                say(key, seat=scene.seat(what.seat), name=what.player, plain=say(f"seat-{what.seat}").lower())
            ]
        case Repaid():
            currency, creatures = scene.currency(what.currency), scene.creatures(what.creatures)
            return [say("summary-repaid", currency=currency, creatures=creatures)]
        case Deserted():
            currency, creatures = scene.currency(what.currency), scene.creatures(what.creatures)
            return [say("summary-deserted", currency=currency, creatures=creatures)]
        case Fought():
            return _fought(scene, what)
        case Downed():
            return [
                say(
                    "summary-died" if what.for_good else "summary-downed",
                    seat=scene.seat(what.seat),
                    name=what.player,
                )
            ]
        case Triumphed():
            seat, result = scene.seat(what.advance.seat), advance_phrase(scene, what.advance)
            return [say("summary-triumphed", seat=seat, name=what.player, result=result)]
        case StoodGuard():
            return [say("summary-stood-guard", seat=scene.seat(what.seat), name=what.player)]
        case Murdered():
            killer, victim = scene.species(what.killer), scene.species(what.victim)
            effect, refund = capital(scene.effect(what.effect)), scene.amounts(what.refund)
            return [say("summary-murdered", effect=effect, killer=killer, victim=victim, refund=refund)]
        case Repriced():
            return [repriced_line(scene, what)]
        case Undertaken():
            return _undertaken(scene, what)
        case Rewarded():
            story = what.narration or say("summary-rewarded-venture" if what.venture else "summary-rewarded")
            return [f"🎭 {scene.lords(what.players)}: {story}", *spoils_lines(scene, what.spoils)]
        case Delved():
            return delved_lines(scene, what)
        case Venturing():
            text = one_line(what.text, _TEASER) if what.text else say("strategy-secret")
            return [say("summary-venturing", lords=scene.lords(what.players), number=what.venture, text=text)]
        case Edited():
            return [edit_line(scene, what)]
        case BoonsEnded():
            undone = {currency: -amount for currency, amount in what.amounts.items()}
            return [say("summary-boons-ended", changes=scene.changes(undone))]
        case HeartStruck():
            return [say("summary-heart", hearts=hearts(scene, what.left), left=what.left)]
        case ThreatGrew():
            return [say("summary-threat", threat=what.threat, time=what.by_time, training=what.by_training)]
        case _:
            assert_never(what)


def _fought(scene: Scene, what: Fought) -> list[str]:
    say = scene.say
    sentences = [
        say(f"summary-{'away' if what.away else 'fought'}-{what.winner}", enemy=scene.creatures(what.enemy))
    ]
    if what.lost:
        sentences.append(
            say("summary-lost", creatures=scene.creatures(what.lost), refund=scene.amounts(what.refund))
        )
    if what.prisoners:
        sentences.append(say("summary-prisoners", creatures=scene.creatures(what.prisoners)))
    return [" ".join(sentences)]


def _undertaken(scene: Scene, what: Undertaken) -> list[str]:
    mission, check = scene.rules.missions[what.mission], what.check
    roll = (
        scene.say("summary-check", natural=check.natural, bonus=signed(check.bonus), needed=check.needed)
        if check
        else ""
    )
    key = "summary-mission-done" if what.succeeded else "summary-mission-failed"
    heading = scene.say(
        key, lords=scene.lords(what.players), name=scene.text(mission.name), roll=f" {roll}".rstrip()
    )
    return [f"{heading} {scene.text(what.text)}", *spoils_lines(scene, what.spoils)]
