"""Choosing a project by tapping: a craft's stock and its examples."""

from bot.views.menus import paged
from bot.views.message import Button, Line, Message, folded, grid, message, shorten, title
from bot.views.projects.wording import (
    SIGNS,
    about,
    craft_button,
    crafts_of,
    heading,
    order_of,
    samples,
    sentences,
)
from bot.views.scene import Scene, capital
from engine.campaign.projects.proposing import SEAT_OF
from engine.effects.effect import Craft, Effect


def crafts_menu(scene: Scene, crafts: list[Craft], text: str = "") -> Message:
    """With the `text` of a project whose craft is not known."""
    buttons = [
        craft_button(scene, craft).model_copy(update={"order": f"{craft} {text}".strip()}) for craft in crafts
    ]
    return message(
        scene.say("which-craft"),
        *(f"{SIGNS[craft]} {scene.say(f'craft-about-{craft}')}" for craft in crafts),
        rows=grid([*buttons, scene.button("back", "turn")]),
        menu_of=scene.reader_id,
    )


def not_your_craft(scene: Scene, craft: Craft) -> Message:
    return message(
        scene.say(
            "not-your-craft", craft=scene.say("craft-menu", craft=craft), seat=scene.seat(SEAT_OF[craft])
        ),
        rows=grid(craft_button(scene, each) for each in crafts_of(scene.seats)),
    )


def other_craft(scene: Scene, id: str) -> Message:
    """A bundled project that was asked for under the wrong order."""
    return message(scene.say("other-craft")).followed_by(sample_card(scene, id))


def description_prompt(scene: Scene, name: str, order: str, as_written: str) -> Message:
    """For a name that comes with no description."""
    return message(
        scene.say("describe-it", name=capital(shorten(name, scene.rules.projects.longest_name))),
        rows=[[scene.button("as-written", as_written)], [scene.button("back", "project")]],
        question=scene.question(order, prose=True),
        menu_of=scene.reader_id,
    )


def sample_button(scene: Scene, id: str) -> Button:
    return scene.labelled(scene.title(samples(scene)[id].name), f"project some {id}")


def _sample_line(scene: Scene, id: str) -> str:
    effect, projects = samples(scene)[id], scene.campaign.projects
    active = id == projects.doctrine if effect.kind == "doctrine" else id in projects.in_force
    noun = scene.noun(effect.name)
    return f"{'✅' if active else '▫️'} {capital(noun.one)} — {noun.about}."


def _of_craft(effects: dict[str, Effect], craft: Craft) -> list[str]:
    return [id for id, effect in effects.items() if effect.kind == craft]


def own_idea_buttons(scene: Scene, craft: Craft) -> list[Button]:
    return [
        scene.button("own-idea", f"revise new.{craft} write"),
        scene.button("examples", f"project some {craft}"),
    ]


def cult_name(scene: Scene) -> str:
    return scene.campaign.projects.cult or scene.title(scene.rules.projects.cult)


def craft_menu(scene: Scene, craft: Craft) -> Message:
    stock, say = _of_craft(scene.rules.stock, craft)[:6], scene.say
    name = cult_name(scene) if craft == "ritual" else say("craft-menu", craft=craft)
    return message(
        title(f"{SIGNS[craft]} {name}"),
        say(f"craft-about-{craft}"),
        *(line for id in stock for line in ("", _sample_line(scene, id))),
        "",
        say("craft-how"),
        rows=grid(
            [
                *(sample_button(scene, id) for id in stock),
                *own_idea_buttons(scene, craft),
                scene.button("bench-breed", "revise new.enchant breed") if craft == "enchant" else None,
                scene.button("cult", "cult") if craft == "ritual" else None,
                scene.button("back", "turn"),
            ]
        ),
        question=scene.question(f"{craft} {{}}", prose=True),
        menu_of=scene.reader_id,
    )


def examples_menu(scene: Scene, craft: Craft, page: int) -> Message:
    shown, rows = paged(
        scene,
        _of_craft(scene.rules.examples, craft),
        page,
        f"project some {craft}",
        lambda id: sample_button(scene, id),
        order_of(craft),
    )
    return message(
        title(scene.say("examples-title")),
        *(line for id in shown for line in (_sample_line(scene, id), "")),
        scene.say("examples-how"),
        rows=rows,
        menu_of=scene.reader_id,
    )


def sample_lines(scene: Scene, effect: Effect) -> list[str | Line | None]:
    return [title(heading(scene, effect)), about(scene, effect), *map(folded, sentences(scene, effect))]


def sample_card(scene: Scene, id: str) -> Message:
    effect, button = samples(scene)[id], scene.button
    craft, is_stock = effect.kind, id in scene.rules.stock
    may_order = bool(scene.seats) and (craft == "trait" or craft in crafts_of(scene.seats))
    choices = [
        button("take-stock" if is_stock else "take-example", f"{order_of(craft)} {id}"),
        button("change-sample", f"revise from.{id}"),
        button("back", craft if is_stock else f"project some {craft}"),
    ]
    return message(
        *sample_lines(scene, effect),
        scene.say("sample-stock" if is_stock else "sample-example"),
        None if may_order or craft == "trait" else scene.say("sample-owner", seat=scene.seat(SEAT_OF[craft])),
        rows=grid(choices if may_order else [button("back", "rules")]),
        menu_of=scene.reader_id,
    )
