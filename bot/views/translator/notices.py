"""The translator's messages: its readings, which wait for "That's right", and its short notices."""

from collections.abc import Sequence

from bot.chat.message import Button, File, Line, Message, calling, capital, grid, message, one_line
from bot.views.context import ViewContext
from bot.views.projects.guess import accept_button, accepting_order, guess_lines, mend_button
from bot.views.projects.wording import proposal
from bot.views.translator.rule_brief import rule_brief
from engine.campaign.projects.state import Guess, Plan

_QUOTE = 60


def announcement(ctx: ViewContext, model: str) -> Message:
    return message(
        ctx.say("translator-announced", model=model),
        rows=[[ctx.button("translator-off", "settings translator off")]],
        passing=True,
    )


def _to_reader(ctx: ViewContext, key: str, **arguments: str) -> Line:
    """It comes late, so in a group it has to find its reader."""
    assert ctx.reader
    return calling(ctx.say(key, name=ctx.reader.name, **arguments), [] if ctx.private else [ctx.reader])


def guess_card(ctx: ViewContext, plan: Plan, guess: Guess, failure: str | None) -> Message:
    """The card of the rule that the model read.

    After a `failure` of the model's, the guess is the bot's own.
    """
    named, whole = proposal(ctx, plan), ctx.button("whole-proposal", f"proposal {plan.number}")
    return message(
        ctx.say(f"translator-{failure}") if failure else None,
        _to_reader(ctx, "translator-own-guess" if failure else "translator-rule", proposal=named),
        *guess_lines(ctx, guess),
        "",
        ctx.say("guess-how"),
        rows=grid([accept_button(ctx, guess), mend_button(ctx, str(plan.number), guess), whole]),
        question=ctx.question(accepting_order(guess)),
    )


def orders_card(
    ctx: ViewContext, said: str, lines: Sequence[str], orders: str, *, unsettled: bool
) -> Message:
    """The card of the orders that the model read. With none, the lines say why the rules refuse them all."""
    heading = _to_reader(ctx, "translator-orders", text=one_line(said, _QUOTE))
    if not orders:
        return message(heading, *lines, passing=True)
    return message(
        heading,
        *lines,
        "",
        ctx.say("translator-orders-how"),
        ctx.say("translator-orders-apart") if unsettled else None,
        rows=[[ctx.button("thats-right", orders).only_for(ctx.reader_id)]],
        question=ctx.question(orders),
    )


def failure_notice(ctx: ViewContext, failure: str) -> Message:
    return message(f"{ctx.say(f'translator-{failure}')} {ctx.say('translator-no-change')}", passing=True)


def brief_file(ctx: ViewContext, plan: Plan, why: str) -> Message:
    brief = rule_brief(ctx.rules, plan.draft.effect, plan.draft.words, settled=plan.revision > 1)
    how = ctx.say("translator-file-how", number=plan.number or 0)
    return message(
        ctx.say(f"translator-{why}"),
        ctx.say("translator-file", proposal=capital(proposal(ctx, plan))),
        how,
        question=ctx.question(f"rewrite {plan.number} {{}}", prose=True),
        file=File(
            name=f"brief-{plan.number}.txt",
            text=brief.as_file(),
            pointer=how,
            apology=ctx.say("translator-file-lost"),
        ),
    )


def see_private(ctx: ViewContext) -> Message:
    button = Button(label=ctx.say("button-in-private"), order="start", private=True)
    return message(ctx.say("translator-in-private"), rows=[[button]])
