"""Views of packs: how to make one, and what one has changed."""

from collections.abc import Iterable

from bot.chat.message import File, Message, grid, message, title
from bot.views.army.pool import deficit_lines
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, in_language
from content.rulebook import bundled_rulebook
from content.texts import Voice
from content.user_files.pack_file import sample
from content.user_files.yaml import Mistake
from engine.campaign.master.packs import ContentChanged
from engine.crawl.book import Expansion
from engine.data import Changes, Value, changes

_MOST_NAMED = 12


def how_to(ctx: ViewContext) -> Message:
    content = ctx.rules.content
    is_behind = ctx.is_master and ctx.campaign.live and content.renewed(bundled_rulebook()) != content
    own = _shown(ctx, {section: dict.fromkeys(entries, True) for section, entries in content.pack})
    return message(
        title(ctx.say("pack-title")),
        ctx.say("pack-how"),
        *(["", ctx.say("pack-so-far"), *change_lines(ctx.say, content, own, marked=False)] if own else []),
        ctx.say("pack-newer") if is_behind else None,
        rows=grid([ctx.button("renew", "renew") if is_behind else None]),
        file=File(name="pack.yaml", text=sample(ctx.say.language), apology=ctx.say("file-lost")),
    )


def _shown(ctx: ViewContext, entries: Changes) -> Changes:
    """Without the unmet enemies."""
    secret = ctx.shown_rules().secret
    return {
        section: kept
        for section, changed in entries.items()
        if (kept := {id: is_new for id, is_new in changed.items() if (section, id) not in secret})
    }


def mistaken(ctx: ViewContext, file: str, mistake: Mistake) -> Message:
    return message(*mistake.told(ctx.say, file).split("\n"), ctx.say("pack-not-taken"))


def change_lines(say: Voice, book: Value, entries: Changes, *, marked: bool = True) -> list[str]:
    """A line for each section's new entries, and one for its replaced ones."""
    lines = []
    for section, changed in entries.items():
        for is_new, sign in ((True, "➕"), (False, "♻️")):
            if ids := [id for id in changed if changed[id] == is_new]:
                line = say(
                    "pack-added" if is_new else "pack-replaced",
                    section=say(f"pack-{section}"),
                    names=_named(say, book, section, ids),
                )
                lines.append(f"{sign} {line}" if marked else line)
    return lines


def _named(say: Voice, book: Value, section: str, ids: Iterable[str]) -> str:
    every = [getattr(book, section)[id].name for id in ids]
    shown = [in_language(say, name) for name in every[:_MOST_NAMED]]
    listed = ", ".join(say("quoted", text=each) if isinstance(each, str) else each.one for each in shown)
    return (
        say("battle-and-others", listed=listed, count=rest) if (rest := len(every) - len(shown)) else listed
    )


@event_view(ContentChanged, lambda event: Audience.RECEIPT if event.is_secret else Audience.PUBLIC)
def content_changed(ctx: ViewContext, event: ContentChanged) -> Message:
    say, rules = ctx.say, ctx.rules
    notes = {
        "pack-locked": _named(say, rules, "creatures", event.locked),
        "pack-empty-lairs": _named(say, rules, "missions", event.empty_lairs),
    }
    heading = "content-renewed" if event.file is None else "blocks-taken"
    has_notes = (
        ctx.is_master and ctx.private and event.entries.get("traits", {}).keys() & ctx.campaign.unworded
    )
    has_missions = event.file and event.entries.get("missions", {}).keys() - set(event.empty_lairs)
    return message(
        title(say("pack-taken", file=event.file) if event.file else say(heading)),
        *change_lines(say, rules, shown := _shown(ctx, event.entries)),
        say("pack-has-secrets")
        if event.file is not None and (shown != event.entries or event.is_secret)
        else None,
        say("blocks-unworded") if has_notes else None,
        *(say(key, names=names) for key, names in notes.items() if names),
        say("pack-missions-wait" if ctx.campaign.saga else "pack-no-board") if has_missions else None,
        say("repriced", changes=ctx.changes(event.freed)) if event.freed else None,
        ctx.free(event.pool) if event.freed else None,
        *deficit_lines(ctx, event.pool),
    )


def dealt_in(ctx: ViewContext, file: str, expansion: Expansion, entries: Changes) -> Message:
    return message(
        title(ctx.say("pack-dealt-in", file=file)),
        *change_lines(ctx.say, expansion, entries),
        ctx.say("pack-cards-removable"),
    )


def clearing(ctx: ViewContext, decks: Iterable[Expansion]) -> Message:
    lines = (
        line
        for deck in decks
        for line in change_lines(
            ctx.say, deck, changes(Expansion(), deck, Expansion.model_fields), marked=False
        )
    )
    return message(
        title(ctx.say("deck-own-cards")),
        *dict.fromkeys(lines),
        ctx.say("deck-clear-question"),
        rows=[[ctx.button("deck-clear", "deck yes").only_for(ctx.reader_id)]],
    )


def cleared(ctx: ViewContext) -> Message:
    return message(ctx.say("deck-cleared"))
