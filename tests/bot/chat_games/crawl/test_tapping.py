"""Random people press whatever the crawl offers."""

import shutil
from contextlib import closing
from random import Random

import pytest

from bot.chat.message import LONGEST_CAPTION, utf16_length
from bot.views.pictures import draw
from content.crawlbook import bundled_crawlbook
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.bot.chat_games.crawl.saved_crawl import rigged, tavern
from tests.bot.chat_games.general.test_tapping import MISREAD

LONG_NAMES = [sign * 40 for sign in "💀Щ@<&"]


def taps(table, people, seed, count):
    """Yields each answer. People favour going on over going home, or no crawl would get far."""
    chance, answer = Random(seed), []
    for _ in range(count):
        state = tavern(table) if table.heard or answer else None
        crawl = state and state.crawl
        offered = [
            (shown, index, button) for shown in answer for index, button in enumerate(shown.message.buttons)
        ]
        if not crawl:
            answer = table("\n".join(f"{name}: /crawl" for name in people))
        elif not offered or chance.random() < 0.05:
            answer = table("wait 11m") or table(f"{people[0]}: /map")
        else:
            weights = [
                {"exit": 0.1, "flee": 0.6, "hero": 0.5, "go": 2}.get(each[2].order.split()[0], 1)
                for each in offered
            ]
            shown, index, _ = chance.choices(offered, weights)[0]
            living = [hero.player for hero in state.living]
            player = chance.choice(living + [each for each in living if each.id == crawl.leader])
            name = next(name for name in people if name.startswith(player.name[:3]))
            pressed = table.watch(table.room.press, name, shown, index)
            yield pressed
            answer = answer if all(each.toast for each in pressed) else pressed
            continue
        yield answer


@pytest.mark.parametrize(
    ("people", "language"), [(["Аня"], "ru"), (["Аня", "Борис"], "en"), (LONG_NAMES, "ru")]
)
def test_every_button_is_understood_and_every_board_fits_and_offers_a_move(database, people, language):
    table = ChatDriver(database, 1, language)
    complaints = [table.room.say(key, text="\0").split("\0") for key in MISREAD]
    boards = []
    for answer in taps(table, people, seed=1, count=90):
        assert not any(all(part in answer for part in parts) for parts in complaints), answer
        boards += [each.message for each in answer if each.message.captioned]
    over = table.room.say("crawl-over")
    assert len(boards) > 20
    assert all(utf16_length(board.text) <= LONGEST_CAPTION for board in boards)
    assert all(board.buttons or over in board.text for board in boards)
    assert draw(boards[-1].picture).startswith(b"\x89PNG")


def test_nothing_shown_depends_on_a_face_down_card(chat):
    cards, chance, compared = list(bundled_crawlbook().cards), Random(2), 0
    for _ in taps(chat, ["Аня", "Борис"], seed=2, count=50):
        crawl = tavern(chat).crawl
        if not (crawl and crawl.cells):
            continue
        before = [chat(f"Аня: /{order}")[0].message for order in ("карта", "герой")]
        with rigged(chat) as state:
            for cell in state.crawl.cells:
                cell.card = cell.card if cell.face_up else chance.choice(cards)
        assert [chat(f"Аня: /{order}")[0].message for order in ("карта", "герой")] == before
        compared += 1
    assert compared > 10


class Forgetful(ChatDriver):
    """A bot that is restarted before every line and every press."""

    def watch(self, action, *arguments, **options):
        old, self.room = self.room, self.restarted().room
        action = getattr(self.room, action.__name__, action)
        return super().watch(action, *(self.room if each is old else each for each in arguments), **options)


def test_a_restart_at_every_step_changes_nothing(chat, migrated, tmp_path):
    def played(table):
        return [[each.message for each in answer] for answer in taps(table, ["Аня", "Борис"], 3, 50)]

    with closing(Database(str(shutil.copy(migrated, tmp_path / "other.db")))) as other:
        assert played(Forgetful(other)) == played(chat)
