"""Phrases for what the Order has learnt."""

from collections.abc import Sequence

from bot.chat.message import Line, capital, title
from bot.views.context import ViewContext
from engine.campaign.season_content import Text
from engine.campaign.state.world import Learnt
from engine.campaign.war import threat
from engine.campaign.war.lessons import looked_up


def _filled(ctx: ViewContext, text: Text, learnt: Learnt) -> str:
    """A species that has left the game since keeps its id for a name."""
    species = ctx.rules.creatures.get(learnt.species or "")
    noun = ctx.noun(species.name) if species else None
    name = noun.many or ctx.quoted(noun.one) if noun else learnt.species
    return ctx.text(text).replace("{species}", name or "")


def lesson_names(ctx: ViewContext, learnt: Sequence[Learnt]) -> list[str]:
    return [_filled(ctx, lesson.name, each) for lesson, each in looked_up(ctx.rules, learnt)]


def lesson_lines(ctx: ViewContext, learnt: Sequence[Learnt]) -> list[str | Line]:
    """Each with what it does, and how to meet it."""
    return [
        line
        for lesson, each in looked_up(ctx.rules, learnt)
        for line in (
            "",
            title(f"🕵️ {capital(_filled(ctx, lesson.name, each))}"),
            _filled(ctx, lesson.news, each),
            f"↳ {_filled(ctx, lesson.advice, each)}",
        )
    ]


def warning_line(ctx: ViewContext) -> str | None:
    """On the eve of a raid: the first new lesson in full, and all by name."""
    campaign = ctx.campaign
    if campaign.raid or threat.next_raid_turn(campaign, ctx.rules) != campaign.turn + 1:
        return None
    learnt = threat.next_lessons(campaign, ctx.rules)
    if not (learnt and campaign.saga):
        return None
    old = {each.subject for each in campaign.saga.answered}
    fresh = looked_up(ctx.rules, [each for each in learnt if each.subject not in old])
    news = next((_filled(ctx, lesson.news, each) for lesson, each in fresh), ctx.say("order-persists"))
    return ctx.say("order-learns", news=news, lessons=", ".join(lesson_names(ctx, learnt)))
