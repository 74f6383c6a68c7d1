"""The forge's menus, whose plain steps need no approval."""

from collections import Counter

from bot.chat.message import Message, capital, grid, message, title
from bot.views.context import ViewContext
from bot.views.projects.menus import own_idea_buttons
from bot.views.projects.wording import SIGNS, bonuses
from engine.campaign.projects import limits
from engine.campaign.war import mustering
from engine.effects.effect import Effect
from engine.effects.holders import Holder, Wielders
from engine.effects.validation import read_effect
from engine.naming import Noun

ARMOR = "armor"
"""In the forge's menu it stands beside the weapons."""
STEPS = {"damage": (0, 1), "hit": (1, 0), "heavy": (-1, 2), "keen": (2, -1)}
"""What each adds to hit and to damage."""
_MOST_WEAPONS = 5


def forge_step(ctx: ViewContext, what: str, step: str) -> Effect:
    """`what` is a weapon, or `ARMOR`, which has only one step."""
    hit, damage, armor = (0, 0, 1) if what == ARMOR else (*STEPS[step], 0)
    gains = {"hit": hit, "damage": damage, "armor": armor}
    name = f"{_forged(ctx, what)} {bonuses(ctx, hit, damage, armor)}"
    return read_effect(
        {
            "name": {ctx.say.language: Noun(one=name)},
            "kind": "forge",
            "holder": _holder(what),
            "clauses": [
                {"when": "always", "do": [{"modify": stat, "add": add} for stat, add in gains.items() if add]}
            ],
        }
    )


def _holder(what: str) -> Holder:
    return "army" if what == ARMOR else Wielders(weapon=what)


def _forged(ctx: ViewContext, what: str) -> str:
    return capital(ctx.say("forge-armor") if what == ARMOR else ctx.weapon(what))


def _wielders(ctx: ViewContext) -> Counter[str]:
    """The commonest weapon in the army comes first."""
    campaign, rules = ctx.campaign, ctx.rules
    counts = Counter(rules.creatures[each.species].weapon for each in campaign.army)
    counts.update(mustering.stand_of(campaign.lords[seat], rules).weapon for seat in campaign.seated())
    return Counter({key: count for key, count in counts.most_common() if not rules.weapons[key].natural})


def _forge_line(ctx: ViewContext, what: str) -> str:
    holder = _holder(what)
    totals = limits.forged(project.effect for project in ctx.campaign.projects.in_force.values())
    so_far = bonuses(ctx, totals[holder, "hit"], totals[holder, "damage"], totals[holder, "armor"])
    users = len(ctx.campaign.army) + len(ctx.campaign.seated()) if what == ARMOR else _wielders(ctx)[what]
    line = ctx.say("forge-line", name=_forged(ctx, what), count=users)
    return f"{line} · {ctx.say('forge-so-far', bonuses=so_far)}" if so_far else line


def forge_menu(ctx: ViewContext) -> Message:
    shown = [*list(_wielders(ctx))[:_MOST_WEAPONS], ARMOR]
    numbers = ctx.rules.projects
    return message(
        title(f"{SIGNS['forge']} {ctx.say('craft-menu', craft='forge')}"),
        ctx.say("forge-limits", step=numbers.forge_step, total=numbers.forge_total),
        "",
        *(_forge_line(ctx, what) for what in shown),
        "",
        ctx.say("forge-how"),
        rows=grid(
            [
                *(ctx.labelled(_forged(ctx, what), f"forge some {what}") for what in shown),
                *own_idea_buttons(ctx, "forge"),
                ctx.button("back", "turn"),
            ]
        ),
        question=ctx.question("forge {}", prose=True),
        menu_of=ctx.reader_id,
    )


def steps_menu(ctx: ViewContext, what: str) -> Message:
    labels = (
        {"plate": bonuses(ctx, 0, 0, 1)}
        if what == ARMOR
        else {key: bonuses(ctx, *each) for key, each in STEPS.items()}
    )
    lawful = [
        ctx.labelled(label, f"forge some {what} {step}")
        for step, label in labels.items()
        if not limits.breaches(ctx.campaign, ctx.rules, forge_step(ctx, what, step))
    ]
    return message(
        _forge_line(ctx, what),
        ctx.say("forge-which-step" if lawful else "forge-no-step"),
        rows=grid([*lawful, ctx.button("back", "forge")], 1),
        menu_of=ctx.reader_id,
    )
