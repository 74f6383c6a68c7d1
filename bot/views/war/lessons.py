"""Phrases for what the Order has learnt."""

from collections.abc import Sequence

from bot.chat.message import Line, capital, title
from bot.views.context import ViewContext
from engine.campaign.season_content import Text
from engine.campaign.state.world import Learnt
from engine.campaign.war import threat
from engine.campaign.war.lessons import with_lessons


def _filled(ctx: ViewContext, text: Text, learnt: Learnt) -> str:
    """A species that has left the game since keeps its id for a name."""
    species = ctx.rules.creatures.get(learnt.species or "")
    noun = ctx.noun(species.name) if species else None
    name = noun.many or ctx.quoted(noun.one) if noun else learnt.species
    return ctx.text(text).replace("{species}", name or "")


def lesson_names(ctx: ViewContext, learnt: Sequence[Learnt]) -> list[str]:
    return [_filled(ctx, lesson.name, each) for lesson, each in with_lessons(ctx.rules, learnt)]


def lesson_lines(ctx: ViewContext, learnt: Sequence[Learnt]) -> list[str | Line]:
    """The Order's lessons, each with what it does and how to meet it."""
    return [
        line
        for lesson, each in with_lessons(ctx.rules, learnt)
        for line in (
            "",
            title(f"🕵️ {capital(_filled(ctx, lesson.name, each))}"),
            _filled(ctx, lesson.news, each),
            f"↳ {_filled(ctx, lesson.advice, each)}",
        )
    ]


def coming_lessons(ctx: ViewContext) -> list[Learnt]:
    """The next raid's. With another at the gate, the last survivors' tale is about to be replaced."""
    campaign = ctx.campaign
    passing = campaign.saga.conclusion if campaign.saga and campaign.raid else None
    return [each for each in threat.next_lessons(campaign, ctx.rules) if each != passing]


def is_eve(ctx: ViewContext) -> bool:
    """Whether the season has a raid for the next turn."""
    return threat.next_raid_turn(ctx.campaign, ctx.rules) == ctx.campaign.turn + 1


def warning_line(ctx: ViewContext) -> str | None:
    """The warning on the eve of a raid: the first new lesson in full, and all by name."""
    saga = ctx.campaign.saga
    if not (saga and is_eve(ctx) and (learnt := coming_lessons(ctx))):
        return None
    old = {each.subject for each in saga.answered}
    fresh = with_lessons(ctx.rules, [each for each in learnt if each.subject not in old])
    news = next((_filled(ctx, lesson.news, each) for lesson, each in fresh), ctx.say("order-persists"))
    return ctx.say("order-learns", news=news, lessons=", ".join(lesson_names(ctx, learnt)))


def watching_line(ctx: ViewContext) -> str | None:
    """Says that the Order is watching this turn's raid.

    With raids on two turns running, the second's last lesson cannot be known until the first is fought.
    """
    is_watched = ctx.campaign.raid and ctx.rules.lessons and is_eve(ctx)
    return ctx.say("order-watches", turn=ctx.campaign.turn + 1) if is_watched else None
