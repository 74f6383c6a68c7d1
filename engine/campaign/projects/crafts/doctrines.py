"""Rules for how a doctrine spreads and an old one dies out."""

from engine.campaign.command import CommandContext
from engine.campaign.projects import lifecycle
from engine.campaign.projects.news import Converted, Faded, News
from engine.campaign.state import Creature, tally


def convert(ctx: CommandContext, creatures: list[Creature], *, in_battle: bool) -> list[News]:
    id = ctx.campaign.projects.doctrine
    converts = [creature for creature in creatures if creature.doctrine != id]
    if id is None or not converts:
        return []
    for creature in converts:
        creature.doctrine = id
    name = ctx.rules.in_force[id].name
    return [Converted(effect=id, name=name, creatures=tally(converts), in_battle=in_battle)]


def spread(ctx: CommandContext) -> list[News]:
    """The oldest who do not yet follow the current doctrine come round by themselves."""
    campaign, projects = ctx.campaign, ctx.campaign.projects
    doubters = [creature for creature in campaign.army if creature.doctrine != projects.doctrine]
    news = convert(ctx, doubters[: ctx.rules.projects.converts_a_turn], in_battle=False)
    held = {projects.doctrine, *(creature.doctrine for creature in campaign.army)}
    for id, effect in ctx.rules.in_force.items():
        if effect.kind == "doctrine" and id not in held:
            lifecycle.retire(ctx, id, "faded")
            news.append(Faded(effect=id, name=effect.name))
    return news
