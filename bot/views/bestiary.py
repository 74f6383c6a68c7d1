"""The bestiary, and each species' card."""

from collections.abc import Callable

from bot.views.menus import paged
from bot.views.message import Button, Message, folded, message, title
from bot.views.scene import SIGNS, Scene, capital
from engine.effects.effect import split_trait


def price_tag(scene: Scene, key: str) -> str:
    species = scene.rules.creatures[key]
    return f"{species.cost} {SIGNS[species.prefers[0]]}" + " 🔒" * (key in scene.campaign.locked)


def stats_phrase(scene: Scene, key: str) -> str:
    species = scene.rules.creatures[key]
    return scene.say("stats", hp=species.hp, armor=species.armor, weapon=scene.weapon(species.weapon))


def name_button(scene: Scene, order: str) -> Callable[[str], Button]:
    return lambda key: scene.labelled(capital(scene.species(key)), f"{order} {key}")


def need_phrase(scene: Scene, key: str) -> str:
    species = scene.rules.creatures[key]
    return scene.say("need", cost=species.cost, prefers=" › ".join(SIGNS[each] for each in species.prefers))


def bestiary_view(scene: Scene, page: int) -> Message:
    creatures = scene.rules.creatures
    keys = [key for key, species in creatures.items() if species.role != "lord"]
    keys.sort(key=lambda key: (creatures[key].role == "enemy", creatures[key].tier))
    shown, rows = paged(scene, keys, page, "bestiary", name_button(scene, "bestiary"), "turn")
    lines = []
    for key in shown:
        price = price_tag(scene, key) if creatures[key].role == "minion" else scene.say("enemy")
        lines.append(f"{capital(scene.species(key))} — {price} · {stats_phrase(scene, key)}")
    return message(title(scene.say("bestiary-title")), *lines, rows=rows, menu_of=scene.reader_id)


def trait_line(scene: Scene, trait: str) -> str:
    about = scene.noun(scene.rules.effects[split_trait(trait)[0]].name).about
    return f"✨ {capital(scene.effect(trait))}" + (f": {about}." if about else "")


def species_card(scene: Scene, key: str) -> Message:
    say, species = scene.say, scene.rules.creatures[key]
    for_hire = species.role == "minion"
    about = scene.noun(species.name).about
    return message(
        title(capital(scene.species(key))),
        f"{capital(about)}." if about else None,
        say("species-body", tier=species.tier, size=species.size, stats=stats_phrase(scene, key)),
        say(f"reach-{scene.rules.weapons[species.weapon].reach}"),
        say(f"temperament-{species.temperament}", discipline=species.discipline),
        *(trait_line(scene, trait) for trait in species.traits),
        capital(need_phrase(scene, key)) if for_hire else None,
        say("locked") if key in scene.campaign.locked else None,
        folded(say("rates-how")) if for_hire else None,
        rows=[
            [scene.button("hire", f"hire some {key}") if for_hire else None, scene.button("back", "bestiary")]
        ],
        menu_of=scene.reader_id,
    )
