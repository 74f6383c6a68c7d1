"""Views of a guess at an idea's rule, which waits beside the filed proposal for "That's right"."""

from bot.chat.message import Button, one_line
from bot.views.context import ViewContext
from bot.views.projects.wording import sentences
from engine.campaign.projects.state import Guess, Plan

_LONGEST_QUOTE = 200


def waiting_guess(plan: Plan | None) -> Guess | None:
    """The master's approval settles a proposal as it stands."""
    return plan.draft.guess if plan and plan.number and plan.status != "approved" else None


def accepting_order(guess: Guess) -> str:
    """It names the guess that it was made for, so that it cannot accept a later one unseen."""
    return f"revise guess.{guess.key} right"


def accept_button(ctx: ViewContext, guess: Guess) -> Button:
    return ctx.button("thats-right", accepting_order(guess))


def guess_lines(ctx: ViewContext, guess: Guess) -> list[str]:
    rest = [ctx.say("guess-rest", text=one_line(guess.unread, _LONGEST_QUOTE))] if guess.unread else []
    return [ctx.say("guess"), *sentences(ctx, guess.effect), *rest]
