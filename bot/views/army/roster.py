"""The view of the army's roster."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from bot.chat.message import Message, grid, message, title
from bot.views.context import ViewContext, signed
from engine.battle.setup.muster import creature_key
from engine.battle.state.fighter import Fighter
from engine.campaign.army import pool, upkeep
from engine.campaign.state import Band
from engine.effects.modifiers import Stat, modified


def figures(ctx: ViewContext, fighters: Sequence[Fighter]) -> str:
    """HP and armour, and whatever else effects have changed. Where they differ, all values are given."""
    numbers = ctx.rules.battle
    sheets = [each.sheet for each in fighters]

    def bonuses(stat: Stat) -> set[int]:
        return {
            modified(0, stat, [it for it in each.modifiers if it.operation == "add"], numbers.bonus_cap)
            for each in sheets
        }

    def listed(values: Iterable[int], form: Callable[[int], str] = str) -> str:
        return "/".join(map(form, sorted(set(values))))

    parts = [f"❤️ {listed(each.max_hp for each in fighters)}", f"🛡 {listed(each.armor for each in sheets)}"]
    changed: dict[str, tuple[set[int], int, Callable[[int], str]]] = {
        "hit": (bonuses("hit"), 0, signed),
        "damage": (bonuses("damage"), 0, signed),
        "die": ({each.damage_die for each in sheets}, numbers.damage_die, str),
        "attacks": ({each.attacks for each in sheets}, 1, str),
    }
    parts += [
        ctx.say(f"figure-{name}", values=listed(values, form))
        for name, (values, usual, form) in changed.items()
        if values != {usual}
    ]
    return " · ".join(parts)


def army_view(ctx: ViewContext) -> Message:
    army, say = ctx.campaign.army, ctx.say
    fighters, lines = upkeep.as_they_fight(ctx.campaign, ctx.rules, ctx.known_defenders()), []
    for (key, level, name), count in sorted(Counter((it.species, it.level, it.name) for it in army).items()):
        band = [each for each in army if (each.species, each.level, each.name) == (key, level, name)]
        lines.append(
            say(
                "army-line",
                band=ctx.band(Band(species=key, count=count, level=level, name=name)),
                figures=figures(ctx, [fighters[creature_key(each.id)] for each in band]),
                held=ctx.amounts(pool.nonzero(pool.held_by(band))),
            )
        )
    return message(
        title(say("army-title", count=len(army))),
        *(lines or [say("army-empty")]),
        ctx.free(),
        rows=grid(
            [
                ctx.button("hire", "hire"),
                ctx.button("dismiss", "dismiss") if army else None,
                ctx.button("formation", "formation") if army else None,
                ctx.button("tactics", "tactics") if army else None,
                ctx.button("prisoners", "prisoners") if ctx.campaign.prisoners else None,
                ctx.button("pool", "pool"),
                ctx.button("names", "name"),
                ctx.button("turn", "turn"),
            ]
        ),
        menu_of=ctx.reader_id,
    )
