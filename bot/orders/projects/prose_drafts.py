"""Makes a project's draft from prose: what the phrase table reads, and a guess at the rest."""

from functools import lru_cache

from bot.chat.message import shorten
from bot.orders.projects import guessing
from bot.orders.projects.drafting import A_BONUS, changed, joined, named
from bot.parsing.patterns.naming import is_a_name, name_and_story, name_for
from bot.parsing.projects.form import Form
from bot.parsing.projects.note_moment import moment_in
from bot.parsing.projects.portraits import with_portraits_from, without_portraits
from bot.parsing.prose import Reading, read_proposal
from bot.views.context import ViewContext
from engine.campaign.projects.state import Draft
from engine.data import Same
from engine.effects.effect import Craft, Effect
from engine.rulebook import Rulebook

_NAME_WORDS = 5


def read_prose(ctx: ViewContext, text: str, craft: Craft) -> Reading:
    return _read(Same(ctx.rules), text, craft, ctx.say.language)


@lru_cache(maxsize=8)
def _read(rules: Same[Rulebook], text: str, craft: Craft, language: str) -> Reading:
    """In a creature's description an emoji is its portrait. In any other rule it may mean something."""
    reading = read_proposal(text, craft, rules.it, language)
    if reading.unread and (plain := without_portraits(text)) != text:
        again = read_proposal(plain, craft, rules.it, language)
        return again if again.effect and again.effect.species else reading
    return reading


def prose_draft(ctx: ViewContext, base: Draft, form: Form, reading: Reading, *, adding: bool) -> Draft:
    """The text's `reading` in place of the base's rules, or beside them."""
    text = form.text
    fuller = None if reading.effect or form.is_as_written else _in_context(ctx, base, text, adding=adding)
    name, story = name_and_story(text, reading.name if reading.effect or reading.unread else None)
    draft = fuller or (
        _added(base, reading, text) if adding else _anew(ctx, base, reading, text, name, story)
    )
    draft = draft.model_copy(update={"effect": with_portraits_from(text, draft.effect)})
    if fuller or not _unread(reading, text):
        return draft
    if adding and base.effect.does_anything:
        return draft.model_copy(update={"guess": guessing.guess_at_addition(ctx, draft, text)})
    return draft.model_copy(update={"guess": guessing.guess_at(ctx, draft, name)})


def _unread(reading: Reading, text: str) -> str:
    return " ".join(reading.unread) or ("" if reading.effect else text)


def _anew(ctx: ViewContext, base: Draft, reading: Reading, text: str, name: str, story: str) -> Draft:
    effect = reading.effect or Effect(name=base.effect.name, kind=base.effect.kind)
    unread = _unread(reading, text)
    return Draft(
        effect=named(ctx, effect, name or _name_for(ctx, base, reading, text)),
        words=story,
        unread=unread,
        snags=reading.snags,
        note_at=moment_in(unread) or base.note_at,
    )


def _added(base: Draft, reading: Reading, text: str) -> Draft:
    unread = f"{base.unread} {_unread(reading, text)}".strip()
    return Draft(
        effect=joined(base.effect, reading.effect) if reading.effect else base.effect,
        words=f"{base.words}\n{text}".strip(),
        unread=unread,
        snags=(*(base.snags if base.unread else ()), *reading.snags),
        note_at=moment_in(unread.removeprefix(base.unread)) or base.note_at,
    )


def _in_context(ctx: ViewContext, base: Draft, text: str, *, adding: bool) -> Draft | None:
    """Words that say nothing alone may narrow the last rule, or describe what the project's name names."""
    old, title = base.effect, ctx.title(base.effect.name)

    def read(words: str) -> Reading:
        return read_prose(ctx, words, old.kind)

    if not adding:
        whole = read(f"{title}: {text}") if old.does_anything or base.unread else None
        if whole and whole.effect and whole.name == title and not whole.unread:
            return Draft(effect=changed(whole.effect, name=old.name), words=text, note_at=base.note_at)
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


def _name_for(ctx: ViewContext, base: Draft, reading: Reading, text: str) -> str:
    """A filed project keeps its name. A short rule is its own, and any other idea is given one."""
    old = ctx.title(base.effect.name)
    if base.effect.does_anything or base.unread:
        return old
    if reading.effect and not (reading.name or reading.unread):
        # In "Острые мечи: +1 к урону" the name is read as a part of the rule, and is a name all the same.
        whole = ctx.title(reading.effect.name)
        head, colon, _ = whole.partition(":")
        name = head if colon and not A_BONUS.search(head) else whole
        if not name.split()[_NAME_WORDS:] and is_a_name(name):
            return name
    words = guessing.words_of(ctx, "", text, base.effect.kind)
    if _unread(reading, text) and (stock := guessing.retold_stock(ctx, words)):
        return ctx.title(ctx.rules.stock[stock].name)
    parts = guessing.likeliest(ctx, base, words)
    return shorten(name_for(text, parts, ctx.rules, ctx.say.language) or old, ctx.rules.projects.longest_name)
