"""Phrases that describe a reward and the experience that it brings."""

from bot.chat.message import capital
from bot.views.context import ViewContext, signed
from engine.campaign.season_content import Reward
from engine.campaign.state.summary import Advance, Spoils
from engine.motivation import CURRENCY_OF


def reward_phrase(ctx: ViewContext, reward: Reward) -> str:
    """What the reward brings, or an empty string."""
    say, changes = ctx.say, ctx.changes(reward.motivation)
    parts = [
        reward.xp and say("spoil-xp", xp=reward.xp),
        changes
        and (
            say("spoil-for-turns", changes=changes, turns=reward.turns)
            if reward.turns
            else say("spoil-for-good", changes=changes)
        ),
        reward.unlocks and say("spoil-unlocks", species=", ".join(map(ctx.species, reward.unlocks))),
        reward.item and say("spoil-item", name=ctx.text(reward.item)),
        reward.gear and say("spoil-gear", name=capital(ctx.effect(reward.gear))),
        reward.prisoners and say("spoil-prisoners", creatures=ctx.creatures(reward.prisoners)),
        reward.creatures and say("spoil-creatures", creatures=_gifts(ctx, reward)),
        reward.desecration and say("spoil-desecration", name=ctx.text(reward.desecration)),
        reward.threat and say("spoil-threat", change=signed(reward.threat)),
        reward.assault and say("spoil-assault", change=signed(reward.assault)),
    ]
    return "; ".join(str(part) for part in parts if part)


def _gifts(ctx: ViewContext, reward: Reward) -> str:
    named = [f"{ctx.species(id)} {name}" for id, name in reward.names.items() if id in reward.creatures]
    return ", ".join([*([ctx.creatures(reward.nameless)] if reward.nameless else []), *named])


def advance_phrase(ctx: ViewContext, advance: Advance) -> str:
    if advance.levelled:
        gain = ctx.amounts({CURRENCY_OF[advance.seat]: ctx.rules.campaign.motivation_per_level})
        return ctx.say(
            "advance-level-brief" if ctx.brief else "advance-level", level=advance.level, gain=gain
        )
    if not advance.gained:
        return ctx.say("advance-top")
    return ctx.say("advance-xp", gained=advance.gained, xp=advance.xp, level=advance.level)


def spoils_lines(ctx: ViewContext, spoils: Spoils) -> list[str]:
    brought = reward_phrase(ctx, spoils.reward)
    levels = [
        f"⬆️ {ctx.seat(each.seat)}: {advance_phrase(ctx, each)}." for each in spoils.advances if each.levelled
    ]
    return [*([f"↳ {capital(brought)}."] if brought else []), *levels]
