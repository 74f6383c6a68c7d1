"""Packs: how to make one, and what one has changed."""

from collections.abc import Iterable

from bot.views.message import File, Message, grid, message, title
from bot.views.pool import deficit_lines
from bot.views.scene import Scene, in_language
from bot.views.telling import Reach, tells
from content.pack import bundled_rulebook
from content.pack_file import sample
from content.texts import Voice
from content.user_yaml import Mistake
from engine.campaign.packs import ContentChanged
from engine.crawl.book import Expansion
from engine.data import Changes, Value

_MOST_NAMED = 12


def how_to(scene: Scene) -> Message:
    content = scene.rules.content
    is_behind = scene.is_master and scene.campaign.live and content.renewed(bundled_rulebook()) != content
    own = {section: dict.fromkeys(entries, True) for section, entries in content.pack if entries}
    return message(
        title(scene.say("pack-title")),
        scene.say("pack-how"),
        *(
            ["", scene.say("pack-so-far"), *change_lines(scene.say, content, own, marked=False)]
            if own
            else []
        ),
        scene.say("pack-newer") if is_behind else None,
        rows=grid([scene.button("renew", "renew") if is_behind else None]),
        file=File(name="pack.yaml", text=sample(scene.say.language)),
    )


def mistaken(scene: Scene, file: str, mistake: Mistake) -> Message:
    return message(mistake.told(scene.say, file), scene.say("pack-not-taken"))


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


@tells(ContentChanged, Reach.PUBLIC)
def content_changed(scene: Scene, event: ContentChanged) -> Message:
    say, rules = scene.say, scene.rules
    notes = {
        "pack-locked": _named(say, rules, "creatures", event.locked),
        "pack-empty-lairs": _named(say, rules, "missions", event.empty_lairs),
    }
    has_missions = event.file and event.entries.get("missions", {}).keys() - set(event.empty_lairs)
    return message(
        title(say("pack-taken", file=event.file) if event.file else say("content-renewed")),
        *change_lines(say, rules, event.entries),
        *(say(key, names=names) for key, names in notes.items() if names),
        say("pack-missions-wait" if scene.campaign.saga else "pack-no-board") if has_missions else None,
        say("repriced", changes=scene.changes(event.freed)) if event.freed else None,
        scene.free(event.pool) if event.freed else None,
        *deficit_lines(scene, event.pool),
    )


def dealt_in(scene: Scene, file: str, expansion: Expansion, entries: Changes) -> Message:
    return message(
        title(scene.say("pack-dealt-in", file=file)),
        *change_lines(scene.say, expansion, entries),
        scene.say("pack-cards-stay") if scene.campaign.master else None,
    )
