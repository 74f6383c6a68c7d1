"""Reads a player's text as a project's draft, whichever form it is in."""

from bot.chat.message import grid, message
from bot.orders.order import Asking
from bot.orders.projects.drafting import changed, named
from bot.orders.projects.prose_drafts import prose_draft, read_prose
from bot.parsing.answers import effect_for, rule_in
from bot.parsing.keyword_form import parse_keywords
from bot.parsing.projects.form import AS_WRITTEN, form_of, keywords_in
from bot.views.context import ViewContext
from bot.views.projects.wording import samples
from bot.views.refusals import refusal_view
from engine.campaign.projects.state import Draft
from engine.effects.effect import Effect
from engine.refusal import Refusal


def read_draft(ctx: ViewContext, base: Draft, text: str, order: str, *, adding: bool = False) -> Draft:
    """The text in place of the base's rules, or beside them. `order` is what came before the text."""
    form = form_of(text, ctx.rules, base.effect)
    if form.keywords:
        start = _start(ctx, base.effect, form.keywords.name)
        try:
            effect = parse_keywords(form.keywords.body, ctx.rules, start, adding=adding)
        except Refusal as refusal:
            if form.means_its_keys:
                raise _mistake(ctx, refusal, order, form.text) from None
        else:
            effect = _titled(ctx, effect, start, form.keywords.name)
            return base.model_copy(update={"effect": effect} | ({} if adding else {"unread": ""}))
    if len(form.text) > (most := ctx.rules.projects.longest_text):
        raise Refusal("story-too-long", most=most, length=len(form.text))
    reading = read_prose(ctx, form.text, base.effect.kind)
    if reading.mistakes and form.means_its_keys:
        raise _mistake(ctx, reading.mistakes[0], order, form.text)
    return prose_draft(ctx, base, form, reading, adding=adding)


def read_answer(ctx: ViewContext, base: Draft, answer: str, order: str) -> Draft:
    """A chat assistant's answer to the brief, in place of all the base's rules."""
    keywords, left_over = rule_in(answer)
    try:
        return base.with_rules(effect_for(base, keywords, ctx.rules), left_over)
    except Refusal as refusal:
        raise _mistake(ctx, refusal, order, keywords) from None


def _start(ctx: ViewContext, base: Effect, name: str | None) -> Effect:
    """The effect that keywords are read over. A copy of a bundled project keeps that one's wording."""
    known = next((each for each in samples(ctx).values() if name == ctx.title(each.name)), None)
    return known if known and known.kind == base.kind and not base.does_anything else base


def _titled(ctx: ViewContext, effect: Effect, start: Effect, name: str | None) -> Effect:
    if name and name != ctx.title(effect.name):
        return named(ctx, effect, name)
    return effect if effect == start else changed(effect)


def _mistake(ctx: ViewContext, refusal: Refusal, order: str, text: str) -> Asking:
    """The reply to a wrong keyword line: its place and cause, and buttons to mend it or send it as it is."""
    mended, keywords = refusal.facts.get("mended"), keywords_in(text)
    buttons = [
        ctx.button(
            "mended", f"{order} {text.removesuffix(keywords.body)}{mended}", guess=refusal.facts["guess"]
        )
        if mended and keywords
        else None,
        ctx.button("as-written", f"{order} {AS_WRITTEN} {text}"),
        ctx.button("language", "rules language"),
    ]
    lines = refusal_view(ctx, refusal).lines
    return Asking(message(*lines, ctx.say("nothing-changed"), rows=grid(buttons, 1)))
