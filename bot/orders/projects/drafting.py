"""Functions that make a project's draft from a player's text, and revise it."""

import re
from functools import lru_cache
from typing import Any

from bot.chat.message import grid, message, shorten
from bot.orders.order import Asking
from bot.orders.projects import guessing
from bot.parsing.answers import rule_in
from bot.parsing.keyword_form import looks_like_keywords, parse_keywords
from bot.parsing.morphology import doer
from bot.parsing.patterns.naming import AROUND_A_NAME, is_a_name, name_and_story, name_for
from bot.parsing.projects.note_moment import moment_in
from bot.parsing.projects.portraits import with_portraits_from, without_portraits
from bot.parsing.prose import Reading, read_proposal
from bot.parsing.text import words_in
from bot.views.context import ViewContext
from bot.views.projects.wording import samples
from bot.views.refusals import refusal_view
from content.emoji import first_emoji, with_portrait_from_name
from engine.campaign.projects.state import Draft
from engine.data import Same
from engine.effects.effect import Craft, Effect
from engine.effects.triggers import Trigger
from engine.effects.validation import read_effect
from engine.naming import Noun
from engine.portraits import Pictured
from engine.refusal import Refusal
from engine.rulebook import Rulebook

AS_WRITTEN = "verbatim"
"""Buttons put it before a text with a wrong keyword line, to send that to the master as it is."""

_NAME_WORDS = 5
_A_BONUS = re.compile(r"(?<!\w)[+−-]\d")
_CARD_HEADING = re.compile(r"(?i)\b(?:триггер|эффект|trigger|effect) ?:")
"""A player's own way to lay prose out, though the keyword form knows these keys too."""


def changed(effect: Effect, **fields: Any) -> Effect:
    """A bundled project's description, and its other names, are not true of a changed one."""
    name = {language: Noun(one=noun.one) for language, noun in effect.name.items()}
    return read_effect(dict(effect) | {"name": name} | fields)


def named(ctx: ViewContext, effect: Effect, name: str) -> Effect:
    name, most = " ".join(name.split()).strip(AROUND_A_NAME), ctx.rules.projects.longest_name
    name += "»" * (name.count("«") > name.count("»"))
    if not 0 < len(name) <= most:
        raise Refusal("bad-name", most=most)
    new = {ctx.say.language: Noun(one=name)}
    # A creature that is called by its project's name goes on being so.
    namesakes = {
        key: each.model_copy(update={"name": new, "portrait": first_emoji(name) or each.portrait})
        for key, each in effect.species.items()
        if each.name == with_portrait_from_name(Pictured(name=effect.name)).name
    }
    return with_portraits_from("", changed(effect, name=new, species=effect.species | namesakes))


def blank(ctx: ViewContext, craft: Craft) -> Draft:
    name = ctx.say("unnamed-project", craft=craft, number=ctx.campaign.projects.last_plan + 1)
    effect = Effect(name={ctx.say.language: Noun(one=name)}, kind=craft)
    return Draft(effect=effect, note_at=_usual_moment(craft))


def _usual_moment(craft: Craft) -> Trigger:
    return "turn_start" if craft == "ritual" else "deployed"


def _is_keywords(text: str) -> bool:
    return bool(text.strip()) and all(map(looks_like_keywords, filter(str.strip, text.split("\n"))))


def _split_name(text: str) -> tuple[str | None, str]:
    """Of a text in the keyword form."""
    head, _, body = text.partition(":")
    if not (looks_like_keywords(f"{head}:") or set(head) & set(";\n")) and _is_keywords(body):
        return head, body.strip()
    return None, text


def _with_name_quoted(ctx: ViewContext, base: Draft, text: str) -> str:
    """An idea may be named as a key of the keyword form is: "Метка: враг получает…"."""
    head, _, story = text.partition(":")
    if ":" in story or not looks_like_keywords(text) or looks_like_keywords(f"… {head}:"):
        return text
    try:
        parse_keywords(text, ctx.rules, base.effect)
    except Refusal:
        return f"«{head}»:{story}" if any(map(doer, words_in(story))) else text
    return text


def _mistake(ctx: ViewContext, refusal: Refusal, order: str, text: str) -> Asking:
    """With the place and the cause, but never as homework. `order` is what came before the text."""
    mended = refusal.facts.get("mended")
    body = _split_name(text)[1]
    buttons = [
        ctx.button("mended", f"{order} {text.removesuffix(body)}{mended}", guess=refusal.facts["guess"])
        if mended and _is_keywords(body)
        else None,
        ctx.button("as-written", f"{order} {AS_WRITTEN} {text}"),
        ctx.button("language", "rules language"),
    ]
    lines = refusal_view(ctx, refusal).lines
    return Asking(message(*lines, ctx.say("nothing-changed"), rows=grid(buttons, 1)))


def _by_keywords(ctx: ViewContext, base: Draft, text: str, order: str, *, adding: bool) -> Draft:
    name, body = _split_name(text)
    known = next((each for each in samples(ctx).values() if name == ctx.title(each.name)), None)
    # A copy of a bundled project keeps that one's words for its options and statuses, in both languages.
    start = (
        known if known and known.kind == base.effect.kind and not base.effect.does_anything else base.effect
    )
    try:
        effect = parse_keywords(body, ctx.rules, start, adding=adding)
    except Refusal as refusal:
        raise _mistake(ctx, refusal, order, text) from None
    if name and name != ctx.title(effect.name):
        effect = named(ctx, effect, name)
    elif effect != start:
        effect = changed(effect)
    return base.model_copy(update={"effect": effect} | ({} if adding else {"unread": ""}))


def from_answer(ctx: ViewContext, base: Draft, answer: str, order: str) -> Draft:
    """A chat assistant's answer to the brief, in place of all the base's rules."""
    keywords, left_over = rule_in(answer)
    try:
        effect = parse_keywords(keywords, ctx.rules, Effect(name=base.effect.name, kind=base.effect.kind))
    except Refusal as refusal:
        raise _mistake(ctx, refusal, order, keywords) from None
    return base.with_rules(with_portraits_from(base.words, effect), left_over)


def read_draft(ctx: ViewContext, base: Draft, text: str, order: str, *, adding: bool = False) -> Draft:
    """The text in place of the base's rules, or beside them. `order` is what came before the text."""
    as_written, text = text.startswith(f"{AS_WRITTEN} "), text.removeprefix(f"{AS_WRITTEN} ").strip()
    text = _with_name_quoted(ctx, base, text)
    if not as_written and _is_keywords(_split_name(text)[1]):
        try:
            return _by_keywords(ctx, base, text, order, adding=adding)
        except Asking:
            if not _CARD_HEADING.search(text):
                raise
    if len(text) > (most := ctx.rules.projects.longest_text):
        raise Refusal("story-too-long", most=most, length=len(text))
    old = base.effect
    reading = _reading(ctx, text, old)
    if reading.mistakes and not (as_written or _CARD_HEADING.search(text)):
        raise _mistake(ctx, reading.mistakes[0], order, text)
    if not (reading.effect or as_written) and (fuller := _in_context(ctx, base, text, adding=adding)):
        return fuller
    unread = " ".join(reading.unread)
    name, words = name_and_story(text, reading.name if reading.effect or unread else None)
    unread = unread or ("" if reading.effect else text)
    if adding:
        effect = joined(old, reading.effect) if reading.effect else old
        words, unread = f"{base.words}\n{text}".strip(), f"{base.unread} {unread}".strip()
    else:
        effect = reading.effect or Effect(name=old.name, kind=old.kind)
        effect = named(ctx, effect, name or _name_for(ctx, base, reading, text))
    snags = (*(base.snags if adding and base.unread else ()), *reading.snags)
    note_at = moment_in(unread.removeprefix(base.unread) if adding else unread) or base.note_at
    effect = with_portraits_from(text, effect)
    draft = Draft(effect=effect, words=words, unread=unread, snags=snags, note_at=note_at)
    if not unread or (adding and reading.effect and not reading.unread):
        return draft
    is_addition = adding and old.does_anything
    guess = (
        guessing.guess_at_addition(ctx, draft, text) if is_addition else guessing.guess_at(ctx, draft, name)
    )
    return draft.model_copy(update={"guess": guess})


def _reading(ctx: ViewContext, text: str, old: Effect) -> Reading:
    return _read(Same(ctx.rules), text, old.kind, ctx.say.language)


@lru_cache(maxsize=8)
def _read(rules: Same[Rulebook], text: str, craft: Craft, language: str) -> Reading:
    """In a creature's description an emoji is its portrait. In any other rule it may mean something."""
    reading = read_proposal(text, craft, rules.it, language)
    if reading.unread and (plain := without_portraits(text)) != text:
        again = read_proposal(plain, craft, rules.it, language)
        return again if again.effect and again.effect.species else reading
    return reading


def _in_context(ctx: ViewContext, base: Draft, text: str, *, adding: bool) -> Draft | None:
    """Words that say nothing alone may narrow the last rule, or describe what the project's name names."""
    old, title = base.effect, ctx.title(base.effect.name)

    def read(words: str) -> Reading:
        return _reading(ctx, words, old)

    if not adding:
        whole = read(f"{title}: {text}") if old.does_anything or base.unread else None
        if whole and whole.effect and whole.name == title and not whole.unread:
            effect = with_portraits_from(text, changed(whole.effect, name=old.name))
            return Draft(effect=effect, words=text, note_at=base.note_at)
        return None
    for lead in (f"{title}: ", ""):
        before = read(lead + base.words)
        # After a change by buttons, the words no longer say what the rules are.
        if not (before.effect and changed(before.effect, name=old.name) == changed(old)):
            continue
        head, last, tail = base.words.rpartition(before.read[-1].removeprefix(lead))
        for joint in (" ", ", "):
            words = f"{head}{last.rstrip('.!; ')}{joint}{text.rstrip('.')}{'.' * bool(tail.strip())}{tail}"
            after = read(lead + words)
            if after.effect and after.unread == before.unread and after.effect.clauses != old.clauses:
                return base.model_copy(
                    update={"effect": changed(after.effect, name=old.name), "words": words}
                )
    return None


def without_stale_name(ctx: ViewContext, old: Effect, new: Effect) -> Effect:
    """Swords that now give +1 cannot go on being called "Swords +2 damage"."""
    name = ctx.title(new.name)
    stem = _A_BONUS.split(name)[0].strip(AROUND_A_NAME + ",")
    if name != ctx.title(old.name) or old.clauses == new.clauses or not _A_BONUS.search(name):
        return new
    return named(ctx, new, stem or ctx.title(blank(ctx, new.kind).effect.name))


def _name_for(ctx: ViewContext, base: Draft, reading: Reading, text: str) -> str:
    """A filed project keeps its name. A short rule is its own, and any other idea is given one."""
    old = ctx.title(base.effect.name)
    if base.effect.does_anything or base.unread:
        return old
    if reading.effect and not (reading.name or reading.unread):
        # In "Острые мечи: +1 к урону" the name is read as a part of the rule, and is a name all the same.
        whole = ctx.title(reading.effect.name)
        head, colon, _ = whole.partition(":")
        name = head if colon and not _A_BONUS.search(head) else whole
        if not name.split()[_NAME_WORDS:] and is_a_name(name):
            return name
    parts = guessing.likeliest(ctx, base, guessing.words_of(ctx, "", text, base.effect.kind))
    return shorten(name_for(text, parts, ctx.rules, ctx.say.language) or old, ctx.rules.projects.longest_name)


def joined(base: Effect, extra: Effect) -> Effect:
    """Whatever the addition does for a holder of its own, it goes on doing for that one."""
    if not base.does_anything:
        return changed(extra, name=base.name)
    apart = extra.held_by != base.held_by and bool(extra.holder or extra.item or extra.species)
    if (apart and extra.gives) or (base.item and extra.item) or base.statuses.keys() & extra.statuses.keys():
        raise Refusal("cannot-join")
    clauses = [
        each.model_copy(update={"holder": extra.holder_of(each)}) if apart else each for each in extra.clauses
    ]
    lists = ("tags", "traits", "loses", "immune_to")
    return changed(
        base,
        holder=base.held_by if apart else base.holder,
        clauses=(*base.clauses, *clauses),
        **{each: tuple(dict.fromkeys(getattr(base, each) + getattr(extra, each))) for each in lists},
        **{
            each: getattr(extra, each) | getattr(base, each)
            for each in ("statuses", "counters", "species", "labels")
        },
        **{each: getattr(extra, each) or getattr(base, each) for each in ("deals", "temperament", "item")},
    )
