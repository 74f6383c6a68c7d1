"""The army's ranks, and the menus that move a species between them."""

from bot.views import battle
from bot.views.battles import herald_of
from bot.views.menus import paged
from bot.views.message import Button, Line, Message, grid, message, title
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells
from engine.battle.muster import FRONT, REAR
from engine.campaign import mustering
from engine.campaign.mounts import is_mount
from engine.campaign.state import tally
from engine.campaign.tactics import FormationSet


def _ranks(scene: Scene) -> list[Line]:
    return battle.formation(
        herald_of(scene), mustering.drawn_up(scene.campaign, scene.rules, scene.known_defenders())
    )


def formation_view(scene: Scene, page: int) -> Message:
    army, say, pinned = tally(scene.campaign.army), scene.say, bool(scene.campaign.tactics.pins)

    def button(key: str) -> Button:
        if key == "auto":
            return scene.button("formation-auto", "formation auto")
        return scene.labelled(capital(scene.species(key)), f"formation some {key}")

    _, rows = paged(scene, [*army, *["auto"] * pinned], page, "formation", button, "turn")
    return message(
        title(say("formation-title-pinned" if pinned else "formation-title")),
        *_ranks(scene),
        "",
        say("formation-how" if army else "next-hire"),
        rows=rows if army else [[scene.button("hire", "hire")]],
        menu_of=scene.reader_id,
    )


def place_menu(scene: Scene, species: str) -> Message:
    rules, order = scene.rules, f"formation {species}"
    ranks = [scene.button("rank", f"{order} rank {rank}", rank=rank) for rank in range(FRONT, REAR + 1)]
    mounts = [
        scene.button("ride", f"{order} riding {key}", mount=scene.species(key))
        for key in tally(scene.campaign.army)
        if key != species
        and is_mount(rules, key)
        and rules.creatures[species].size <= rules.creatures[key].size
    ]
    return message(
        scene.say("place-menu", name=capital(scene.species(species))),
        scene.say(f"reach-{rules.weapons[rules.creatures[species].weapon].reach}"),
        *_ranks(scene),
        rows=[
            *grid(ranks),
            mounts[:2],
            [scene.button("formation-auto", f"{order} auto"), scene.button("back", "formation")],
        ],
        menu_of=scene.reader_id,
    )


@tells(FormationSet, Reach.PUBLIC)
def formation_set(scene: Scene, _: FormationSet) -> Message:
    return message(
        scene.say("formation-set", name=scene.reader.name if scene.reader else ""),
        *_ranks(scene),
        rows=[
            [
                scene.button("formation", "formation"),
                scene.button("odds", "odds") if scene.campaign.raid else None,
            ]
        ],
    )
