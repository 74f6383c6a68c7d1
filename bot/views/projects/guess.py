"""Views of a guess at an idea's rule, which waits beside the filed proposal for "That's right"."""

from collections.abc import Sequence

from bot.chat.message import MOST_BUTTONS, Button, Row, grid, one_line
from bot.views.context import ViewContext
from bot.views.projects.slots import Bench, legend, mend_buttons, mending_buttons
from bot.views.projects.wording import about, sentences
from content.language.recipes import STOCK, UNDERSTOOD, Recipe, read_recipe
from engine.campaign.projects.state import Draft, Guess, Mends, Plan
from engine.effects.effect import Effect

_LONGEST_QUOTE = 200


def waiting_guess(plan: Plan | None) -> Guess | None:
    """The master's approval settles a proposal as it stands."""
    return plan.draft.guess if plan and plan.number and plan.status != "approved" else None


def accepting_order(guess: Guess) -> str:
    """It names the guess that it was made for, so that it cannot accept a later one unseen."""
    return f"revise guess.{guess.key} right"


def accept_button(ctx: ViewContext, guess: Guess) -> Button:
    return ctx.button("thats-right", accepting_order(guess))


def left_out_lines(ctx: ViewContext, text: str) -> list[str]:
    return [ctx.say("guess-rest", text=one_line(text, _LONGEST_QUOTE))] if text else []


def stock_of(ctx: ViewContext, guess: Guess | None) -> Effect | None:
    """The stock project that the idea was taken to retell."""
    return ctx.rules.stock.get(guess.recipe.removeprefix(STOCK)) if guess else None


def gave_way_to_stock(ctx: ViewContext, plan: Plan) -> bool:
    """Whether its Lord has ordered the stock project that it retold."""
    stock = stock_of(ctx, plan.draft.guess)
    return any(it.seat == plan.seat and it.draft.effect == stock for it in ctx.campaign.projects.plans)


def guess_lines(ctx: ViewContext, guess: Guess) -> list[str]:
    if not (stock := stock_of(ctx, guess)):
        return [ctx.say("guess"), *sentences(ctx, guess.effect), *left_out_lines(ctx, guess.unread)]
    lines = [ctx.say("guess-stock", name=ctx.title(stock.name)), f"• {about(ctx, stock)}"]
    if guess.dropped:
        lines.append(ctx.say("guess-stock-differs", text=one_line(guess.dropped, _LONGEST_QUOTE)))
    return lines


def unconfirmed_lines(ctx: ViewContext, draft: Draft, guess: Guess) -> list[str]:
    """The guess, and what comes of approving the proposal without it."""
    lines, read = guess_lines(ctx, guess), sentences(ctx, draft.effect)
    rest = one_line(draft.unread, _LONGEST_QUOTE)
    if not read:
        return [*lines, "", ctx.say("guess-unconfirmed")]
    if read != sentences(ctx, guess.effect):
        note = [ctx.say("guess-unconfirmed-note", text=rest)] if rest else []
        return [*lines, "", ctx.say("guess-unconfirmed-rest"), *read, *note]
    last = "guess-unconfirmed-note" if guess.unread else "guess-all-read"
    return [ctx.say("reading"), *read, "", ctx.say(last, text=rest)]


def _bench(key: str, guess: Guess) -> Bench:
    """A guess that was not made of patterns can only be replaced by some."""
    return Bench(key, read_recipe(guess.recipe.split()) or Recipe())


def guess_legend(ctx: ViewContext, guess: Guess) -> str | None:
    return legend(ctx, _bench("", guess).recipe)


def mend_button(ctx: ViewContext, key: str, guess: Guess) -> Button:
    return ctx.button("mend-guess", _bench(key, guess).order())


def first_steps(ctx: ViewContext, plan: Plan) -> list[Button]:
    """The likeliest patterns for an idea that has no guess."""
    draft = plan.draft
    is_blank = draft.unread and not (draft.guess or draft.effect.does_anything)
    return (
        mend_buttons(ctx, Bench(str(plan.number), Recipe()), draft.mends) if draft.mends and is_blank else []
    )


def guess_rows(ctx: ViewContext, plan: Plan, guess: Guess, usual: Sequence[Button]) -> list[Row]:
    """The receipt's keyboard. The last of the `usual` buttons is always there, and the others if they fit."""
    bench, draft = _bench(str(plan.number), guess), plan.draft
    others = [usual[-1]]
    is_read = draft.effect.does_anything or any(snag.why == "beside" for snag in draft.snags)
    if is_read and bench.recipe.base == "":
        others.insert(0, ctx.button("only-understood", bench.order(recipe=Recipe(base=UNDERSTOOD))))
    mending = (
        mending_buttons(ctx, bench, draft.mends or Mends(), MOST_BUTTONS - 1 - len(others))
        if guess.recipe
        else [mend_button(ctx, bench.key, guess)]
    )
    own = (accept_button(ctx, guess), mend_button(ctx, bench.key, guess))
    spare = [it for it in usual[:-1] if it not in own][: MOST_BUTTONS - 1 - len(mending) - len(others)]
    return [(own[0],), *grid([*mending, *others[:-1], *spare, others[-1]])]
