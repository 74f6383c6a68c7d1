"""The forge's menus, whose plain steps need no approval."""

from collections import Counter

from bot.views.message import Message, grid, message, title
from bot.views.projects.menus import own_idea_buttons
from bot.views.projects.wording import (
    SIGNS,
    bonuses,
)
from bot.views.scene import Scene, capital
from engine.campaign import mustering
from engine.campaign.projects import limits
from engine.effects.effect import Effect
from engine.effects.holders import Holder, Wielders
from engine.effects.vetting import read_effect
from engine.naming import Noun

ARMOR = "armor"
"""In the forge's menu it stands beside the weapons."""
STEPS = {"damage": (0, 1), "hit": (1, 0), "heavy": (-1, 2), "keen": (2, -1)}
"""What each adds to hit and to damage."""
_MOST_WEAPONS = 5


def forge_step(scene: Scene, what: str, step: str) -> Effect:
    """`what` is a weapon, or `ARMOR`, which has only one step."""
    hit, damage, armor = (0, 0, 1) if what == ARMOR else (*STEPS[step], 0)
    gains = {"hit": hit, "damage": damage, "armor": armor}
    name = f"{_forged(scene, what)} {bonuses(scene, hit, damage, armor)}"
    return read_effect(
        {
            "name": {scene.say.language: Noun(one=name)},
            "kind": "forge",
            "holder": _holder(what),
            "clauses": [
                {"when": "always", "do": [{"modify": stat, "add": add} for stat, add in gains.items() if add]}
            ],
        }
    )


def _holder(what: str) -> Holder:
    return "army" if what == ARMOR else Wielders(weapon=what)


def _forged(scene: Scene, what: str) -> str:
    return capital(scene.say("forge-armor") if what == ARMOR else scene.weapon(what))


def _wielders(scene: Scene) -> Counter[str]:
    """The commonest weapon in the army comes first."""
    campaign, rules = scene.campaign, scene.rules
    counts = Counter(rules.creatures[each.species].weapon for each in campaign.army)
    counts.update(mustering.stand_of(campaign.lords[seat], rules).weapon for seat in campaign.seated())
    return Counter({key: count for key, count in counts.most_common() if not rules.weapons[key].natural})


def _forge_line(scene: Scene, what: str) -> str:
    holder = _holder(what)
    totals = limits.forged(project.effect for project in scene.campaign.projects.in_force.values())
    so_far = bonuses(scene, totals[holder, "hit"], totals[holder, "damage"], totals[holder, "armor"])
    users = (
        len(scene.campaign.army) + len(scene.campaign.seated()) if what == ARMOR else _wielders(scene)[what]
    )
    line = scene.say("forge-line", name=_forged(scene, what), count=users)
    return f"{line} · {scene.say('forge-so-far', bonuses=so_far)}" if so_far else line


def forge_menu(scene: Scene) -> Message:
    shown = [*list(_wielders(scene))[:_MOST_WEAPONS], ARMOR]
    numbers = scene.rules.projects
    return message(
        title(f"{SIGNS['forge']} {scene.say('craft-menu', craft='forge')}"),
        scene.say("forge-limits", step=numbers.forge_step, total=numbers.forge_total),
        "",
        *(_forge_line(scene, what) for what in shown),
        "",
        scene.say("forge-how"),
        rows=grid(
            [
                *(scene.labelled(_forged(scene, what), f"forge some {what}") for what in shown),
                *own_idea_buttons(scene, "forge"),
                scene.button("back", "turn"),
            ]
        ),
        question=scene.question("forge {}", prose=True),
        menu_of=scene.reader_id,
    )


def steps_menu(scene: Scene, what: str) -> Message:
    labels = (
        {"plate": bonuses(scene, 0, 0, 1)}
        if what == ARMOR
        else {key: bonuses(scene, *each) for key, each in STEPS.items()}
    )
    lawful = [
        scene.labelled(label, f"forge some {what} {step}")
        for step, label in labels.items()
        if not limits.breaches(scene.campaign, scene.rules, forge_step(scene, what, step))
    ]
    return message(
        _forge_line(scene, what),
        scene.say("forge-which-step" if lawful else "forge-no-step"),
        rows=grid([*lawful, scene.button("back", "forge")], 1),
        menu_of=scene.reader_id,
    )
