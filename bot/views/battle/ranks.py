"""Renders an army's ranks as text."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from bot.chat.message import Line
from bot.views.battle.context import BattleContext
from engine.battle.outcome import Post
from engine.battle.setup.deployment import Deployment
from engine.battle.setup.muster import FRONT, REAR, Army, Muster
from engine.battle.state.kit import CompiledRules
from engine.battle.state.snapshot import post
from engine.dice import Dice


def _parade(ctx: BattleContext, army: Army) -> tuple[list[Post], list[int]]:
    """The army as it would take the field, and each rank's size, which traits may change."""
    alone = Muster(dungeon=army, enemy=Army())
    host = Deployment(CompiledRules(ctx.rules), alone).form_up(Dice(0), log=False).host("dungeon")
    return [post(fighter) for fighter in host.fighters], host.sizes


def riders_by_mount(posts: Sequence[Post]) -> defaultdict[str, list[Post]]:
    riders = defaultdict(list)
    for each in posts:
        if each.rides:
            riders[each.rides].append(each)
    return riders


def formation(ctx: BattleContext, army: Army) -> list[Line]:
    """A line for each occupied rank. Whoever has no rank is placed, and an illegal formation is refused."""
    posts, sizes = _parade(ctx, army)
    riders = riders_by_mount(posts)
    lines = []
    for rank in range(FRONT, REAR + 1):
        if standing := [each for each in posts if each.rank == rank and not each.rides]:
            who = _listed(ctx, standing, riders)
            lines.append(ctx.say("battle-rank", rank=rank, size=sizes[rank], who=who))
    return [Line(text=text) for text in lines or [ctx.say("battle-no-ranks")]]


def _listed(ctx: BattleContext, posts: Sequence[Post], riders: dict[str, list[Post]]) -> str:
    groups = Counter(
        (ctx.own_name(each.id), each.species, each.level, _listed(ctx, riders.get(each.id, []), {}))
        for each in sorted(posts, key=lambda each: not ctx.is_lord(each.species))
    )
    named = []
    for (player, species, level, carried), count in groups.items():
        title = "😈" if ctx.is_lord(species) else ctx.species(species)
        text = ", ".join([f"{title} {player}"] * count) if player else ctx.counted(species, count)
        if level > 1 and not (player and ctx.is_lord(species)):
            text = ctx.say("battle-of-level", who=text, level=level)
        named.append(ctx.say("battle-carrying", mount=text, riders=carried, count=count) if carried else text)
    return ", ".join(named)
