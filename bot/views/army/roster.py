"""The view of the army's roster."""

from collections import Counter

from bot.chat.message import Message, grid, message, title
from bot.views.context import ViewContext
from engine.battle.muster import creature_key
from engine.campaign.army import pool, upkeep
from engine.campaign.state import Band


def army_view(ctx: ViewContext) -> Message:
    army, say = ctx.campaign.army, ctx.say
    armours, lines = upkeep.armours(ctx.campaign, ctx.rules, army), []
    for (key, level), count in sorted(Counter((each.species, each.level) for each in army).items()):
        species = ctx.rules.creatures[key]
        band = [each for each in army if (each.species, each.level) == (key, level)]
        armour = sorted({armours[creature_key(each.id)] for each in band})
        lines.append(
            say(
                "army-line",
                band=ctx.band(Band(species=key, count=count, level=level)),
                hp=species.max_hp(level),
                armor="/".join(map(str, armour)),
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
                ctx.button("turn", "turn"),
            ]
        ),
        menu_of=ctx.reader_id,
    )
