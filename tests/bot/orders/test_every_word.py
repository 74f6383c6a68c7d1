"""No order is carried out the same once a number, a die, a negation or a game term is added to it."""

import random
import shutil
from contextlib import closing
from functools import cache
from itertools import count

import pytest

from bot.orders.catalogue import ORDERS
from bot.orders.order import Impact
from content.texts import voice
from engine.campaign.command import Role
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.fakes.outbox import column

ADDITIONS = {
    "number": ["7", "13", "семь", "+6"],
    "die": ["к8", "2d6", "3к4"],
    "negation": ["не"],
    "term": ["тролль", "паладин", "регенерация", "тактикульность"],
}

SETUP = "Мастер: /новая песочница\nАня: /играть файтер\nВера: /играть клирик\nГлеб: /играть вор\nОля: /статус"
DAY = """
    Борис: /играть маг
    Мастер: /выдать 60 каждой
    Мастер: /начать
    Аня: /нанять 6 гоблинов, 2 крыс, 6 зомби
    Мастер: /правка Аня уровень 4: так надо
    Мастер: /правка пленные 3 лучника: так надо
    Вера: /ритуал жертвоприношения
    Глеб: /изобрести кислотная бомба
    Аня: /доктрина веселье
    Мастер: /закрыть
    Мастер: /закрыть
    Мастер: /набег 5 ополченцев, 5 рыцарей, 3 лучника
    Аня: /доктрина Злость: все получают +1 к попаданию
"""
STATES = {
    "empty": (None, "Аня: /помощь"),
    "setup": (None, SETUP),
    "day": ("setup", DAY),
    "season": (None, "Мастер: /новая\nАня: /играть файтер\nМастер: /начать"),
    "scene": ("day", "Аня: /задание подкупить звонаря\nМастер: /стычка Аня 1 рыцарь\nАня: /готов"),
    "petition": ("day", "Борис: /уволить гоблина"),
    "terms": ("day", "Мастер: /одобрить 1 за 2 страха"),
    "withdrawn": ("day", "Аня: /отозвать 1"),
    "noted": (
        "day",
        "Борис: /зачаровать Туман: герои видят бабушек каждый ход\nМастер: /одобрить 2\nМастер: /закрыть",
    ),
    "asked": ("day", "Мастер: /сцена Аня: Гонец\nМастер: /проверка Аня 10"),
    "paused": ("day", "Мастер: /пауза"),
    "battle": ("day", "Мастер: /настройки бой по раундам\nАня: /сражаться\nМастер: /закрыть"),
    "fought": ("day", "Мастер: /закрыть"),
    "gathering": (None, "Аня: /поход\nБорис: /поход"),
    "crawl": ("gathering", "Аня: /прокат факел, зелье\nАня: [В путь]"),
    "duel": ("crawl", "Аня: /дуэль Борис"),
    "monster": ("crawl", "\n".join(f"Аня: /идти на {way}" for way in ("север", "восток", "юг", "запад") * 2)),
}
"""Each is played on from an earlier one."""
STATE_OF = {
    "new": "empty",
    "crawl": "empty",
    "stand": "duel",
    "rolls": "fought",
    "scouts": "season",
    **dict.fromkeys(["attack", "trick", "flee"], "monster"),
    "begin": "setup",
    "join": "setup",
    "resume": "paused",
    "act": "battle",
    "ruled": "noted",
    **dict.fromkeys(["partake", "attempt"], "asked"),
    "restore": "withdrawn",
    "accept": "terms",
    **dict.fromkeys(["agree", "object"], "petition"),
    **dict.fromkeys(["troops", "weapon", "reward", "encounter", "unready"], "scene"),
    **dict.fromkeys(["dungeon", "kit", "shop", "tempo"], "gathering"),
}
SPEAKER_OF = {
    "ritual": "Вера",
    "cult": "Вера",
    "use": "Вера",
    "enchant": "Борис",
    "join": "Борис",
    "invent": "Глеб",
    "language": "Мастер",
    "erase": "Мастер",
    "stand": "Борис",
}
EXAMPLE_OF = {
    "ritual": "/ритуал безлунное бдение",
    "invent": "/изобрести Капкан: в начале боя враги получают 1 урона",
    "project": "/проект тактикульность",
    "settings": "/настройки бой по раундам",
    "opening": "/вступление 5: Третью ночь воют колокола",
    "lead": "/вести Борис",
}
"""Where the order's own example would change nothing here."""


ONLY_ASKS = {"swap", "deck", "end", "erase", "link", "unlink", "game", "renew", "shop", "claim", "takeover"}
"""These ask first, or have nothing to do here. An added word must not make them act."""


@pytest.fixture(scope="module")
def play(migrated, tmp_path_factory):
    """Gives a line on a copy of a state. Returns the saved games, and the answer."""
    folder, numbers = tmp_path_factory.mktemp("states"), count()

    def run(source, script):
        path = str(shutil.copy(source, folder / f"{next(numbers)}.db"))
        with closing(Database(path)) as database:
            return path, ChatDriver(database)(script)

    @cache
    def saved(state):
        earlier, script = STATES[state]
        return run(saved(earlier) if earlier else migrated, script)[0]

    @cache
    def play(state, line):
        path, answer = run(saved(state), line)
        return column(path, "game", "document"), repr(answer)

    return play


@pytest.mark.parametrize("order", ORDERS, ids=lambda order: order.name)
def test_an_added_word_changes_the_result_or_stops_the_order(play, order):
    state = STATE_OF.get(order.name, "crawl" if order.game == "crawl" else "day")
    who = SPEAKER_OF.get(order.name, "Мастер" if order.role is Role.MASTER else "Аня")
    example = EXAMPLE_OF.get(order.name) or voice("ru")(f"usage-{order.name}")
    untouched, _ = play(state, f"{who}: /ход")
    games, answer = play(state, f"{who}: {example}")
    # What a look shows, and the comment that an order keeps, are in the answer alone.
    is_told = (
        order.impact is Impact.LOOKS
        or order.own_words != "none"
        or order.verbatim
        or order.name in ("roll", "language", "revise", "translate")
    )
    assert games != untouched or is_told or order.name in ONLY_ASKS, answer
    chance = random.Random(order.name)
    for additions in ADDITIONS.values():
        said = example.split()
        said.insert(chance.randint(1, len(said)), chance.choice(additions))
        other_games, other_answer = play(state, f"{who}: {' '.join(said)}")
        if order.name in ONLY_ASKS:
            assert other_games == games, said
        else:
            assert other_games != games or (is_told and other_answer != answer), said
