"""The forge's menus, whose plain steps need no approval."""

from collections import Counter

from bot.chat.message import Message, capital, grid, message, title
from bot.views.context import ViewContext
from bot.views.projects.menus import own_idea_buttons
from bot.views.projects.wording import SIGNS, bonuses
from engine.campaign.projects import limits
from engine.campaign.projects.crafts.forge import ARMOR, Gains, holder_of, plain_step, steps_for
from engine.campaign.war import mustering
from engine.effects.effect import Effect
from engine.naming import Noun

_MOST_WEAPONS = 5


def named_step(ctx: ViewContext, what: str, gains: Gains) -> Effect:
    """A plain step, called by what it does. `what` is a weapon, or `ARMOR`."""
    name = f"{_forged(ctx, what)} {bonuses(ctx, *gains)}"
    return plain_step({ctx.say.language: Noun(one=name)}, what, gains)


def _forged(ctx: ViewContext, what: str) -> str:
    return capital(ctx.say("forge-armor") if what == ARMOR else ctx.weapon(what))


def _wielders(ctx: ViewContext) -> Counter[str]:
    """The commonest weapon in the army comes first."""
    campaign, rules = ctx.campaign, ctx.rules
    counts = Counter(rules.creatures[each.species].weapon for each in campaign.army)
    counts.update(mustering.stand_of(campaign.lords[seat], rules).weapon for seat in campaign.seated())
    return Counter({key: count for key, count in counts.most_common() if not rules.weapons[key].natural})


def _forge_line(ctx: ViewContext, what: str) -> str:
    holder = holder_of(what)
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
    lawful = [
        ctx.labelled(bonuses(ctx, *gains), f"forge some {what} {step}")
        for step, gains in steps_for(what).items()
        if not limits.breaches(ctx.campaign, ctx.rules, named_step(ctx, what, gains))
    ]
    return message(
        _forge_line(ctx, what),
        ctx.say("forge-which-step" if lawful else "forge-no-step"),
        rows=grid([*lawful, ctx.button("back", "forge")], 1),
        menu_of=ctx.reader_id,
    )
