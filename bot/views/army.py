"""The army, the pool, and receipts for what changes them."""

from collections import Counter

from bot.views.lords import feud_lines
from bot.views.message import Message, calling, grid, message, title
from bot.views.scene import SIGNS, Scene, capital, plain
from bot.views.telling import Reach, tells
from engine.campaign import pool
from engine.campaign.consent import ConsentAnswered
from engine.campaign.dismissal import Dismissed
from engine.campaign.happenings import Repriced
from engine.campaign.hiring import Hired
from engine.campaign.petitions import ConsentAsked
from engine.campaign.play import NeedsChanged
from engine.campaign.state import Band

_BAR = 10


def army_view(scene: Scene) -> Message:
    army, say = scene.campaign.army, scene.say
    lines = []
    for (key, level), count in sorted(Counter((each.species, each.level) for each in army).items()):
        species = scene.rules.creatures[key]
        held = pool.nonzero(
            pool.held_by([each for each in army if (each.species, each.level) == (key, level)])
        )
        lines.append(
            say(
                "army-line",
                band=scene.band(Band(species=key, count=count, level=level)),
                hp=species.max_hp(level),
                armor=species.armor,
                held=scene.amounts(held),
            )
        )
    return message(
        title(say("army-title", count=len(army))),
        *(lines or [say("army-empty")]),
        scene.free(),
        rows=grid(
            [
                scene.button("hire", "hire"),
                scene.button("dismiss", "dismiss") if army else None,
                scene.button("formation", "formation") if army else None,
                scene.button("tactics", "tactics") if army else None,
                scene.button("prisoners", "prisoners") if scene.campaign.prisoners else None,
                scene.button("pool", "pool"),
                scene.button("turn", "turn"),
            ]
        ),
        menu_of=scene.reader_id,
    )


def pool_view(scene: Scene) -> Message:
    say, numbers = scene.say, scene.rules.campaign
    balances = pool.balances(scene.campaign, numbers)
    lines = []
    for currency, balance in balances.items():
        filled = round(_BAR * max(0, balance.free) / (balance.capacity or 1))
        lines += [
            say(
                "pool-line",
                currency=capital(say(f"currency-{currency}")),
                sign=SIGNS[currency],
                free=plain(balance.free),
                capacity=str(balance.capacity),
            ),
            "▰" * filled + "▱" * (_BAR - filled),
        ]
    return message(
        title(say("pool-title")),
        *lines,
        *deficit_lines(scene, balances),
        "",
        say("pool-how", each=numbers.motivation_per_level),
        rows=[[scene.button("hire", "hire"), scene.button("army", "army"), scene.button("turn", "turn")]],
        menu_of=scene.reader_id,
    )


def deficit_lines(scene: Scene, balances: pool.Pool) -> list[str]:
    short = {currency: -balance.free for currency, balance in balances.items() if balance.free < 0}
    return [scene.say("deficit", amounts=scene.amounts(short))] if short else []


@tells(Hired)
def hired(scene: Scene, event: Hired) -> Message:
    dear = event.dearest_rate >= scene.rules.campaign.dear_rate
    undo = scene.button("take-back", f"dismiss #{event.ids[0]} #{event.ids[-1]}")
    return message(
        scene.say("hired", creatures=scene.creatures(event.creatures), cost=scene.amounts(event.cost)),
        scene.say("hired-dear", rate=event.dearest_rate) if dear else None,
        scene.say("hired-discount", effects=", ".join(map(scene.effect, event.discounts)))
        if event.discounts
        else None,
        scene.say("hired-freed", freed=scene.amounts(event.freed)) if event.freed else None,
        *feud_lines(scene, event.feuds),
        scene.free(event.pool),
        rows=[[undo.model_copy(update={"owner": scene.reader_id}) if dear or event.feuds else None]],
    )


def repriced_line(scene: Scene, change: Repriced) -> str:
    effects = ", ".join(map(scene.effect, change.effects))
    return scene.say(
        "repriced-by" if effects else "repriced", changes=scene.changes(change.freed), effects=effects
    )


@tells(NeedsChanged)
def needs_changed(scene: Scene, event: NeedsChanged) -> Message:
    return message(
        repriced_line(scene, event.change), scene.free(event.pool), *deficit_lines(scene, event.pool)
    )


@tells(Dismissed)
def dismissed(scene: Scene, event: Dismissed) -> Message:
    return message(
        scene.say(
            "dismissed", creatures=scene.creatures(event.creatures), refund=scene.amounts(event.refund)
        ),
        scene.free(event.pool),
    )


@tells(ConsentAsked, Reach.BULLETIN)
def consent_asked(scene: Scene, event: ConsentAsked) -> Message:
    text = scene.say(
        f"consent-asked-{event.kind}",
        owner=event.owner.name,
        asker=event.asker.name,
        rite=capital(scene.effect(event.effect or "")),
        creatures=scene.creatures(event.creatures),
    )
    return message(
        calling(text, [event.owner]),
        None if event.kind == "enlist" else scene.say("consent-silence"),
        rows=[
            [
                scene.button("agree", f"agree {event.petition}"),
                scene.button("object", f"object {event.petition}"),
            ]
        ],
    )


@tells(ConsentAnswered, Reach.PUBLIC)
def consent_answered(scene: Scene, event: ConsentAnswered) -> Message:
    name, creatures = event.by.name, scene.creatures(event.creatures)
    key = f"consent-{'given' if event.agreed else 'refused'}-{event.kind}"
    return message(
        scene.say(key, name=name, creatures=creatures, refund=scene.amounts(event.refund)),
        scene.free() if event.refund else None,
    )


@tells(pool.Granted, Reach.PUBLIC)
def granted(scene: Scene, event: pool.Granted) -> Message:
    changes = scene.changes(event.amounts)
    return message(
        scene.say("granted", changes=changes), scene.free(event.pool), *deficit_lines(scene, event.pool)
    )
