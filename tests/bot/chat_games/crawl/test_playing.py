"""A crawl as its players meet it."""

import re
from pathlib import Path
from typing import get_args

import pytest

import engine.crawl
from bot.runtime.games.crawls import Crawls
from bot.runtime.games.saves import GameCache
from content.texts import voice
from engine.crawl.book import Expansion
from engine.crawl.state import Phase
from tests.bot.chat_games.crawl.saved_crawl import rigged, set_out, tavern

FIVE = ("Аня", "Борис", "Вера", "Глеб", "Дина")


def boards(heard):
    return [each for each in heard if each.message.captioned]


def test_a_lone_player_takes_the_first_step_in_two_taps(chat):
    chat("Аня (dm): /поход\nАня: [В путь]\nАня: [Север]")
    assert sum(cell.face_up for cell in tavern(chat).crawl.cells) == 2


def test_presses_redraw_one_map_and_add_nothing_to_the_chat(chat):
    (board,) = set_out(chat, "E empty_passage cold_camp", "Аня", "Борис")
    answers = [chat(f"Аня: [{label}]") for label in ("Восток", "Восток", "К выходу")]
    assert [(each.id, each.edit) for answer in answers for each in answer] == [(board.id, True)] * 3
    assert "Остывший привал" in answers[1]


def test_typed_orders_get_a_receipt_and_the_map_comes_down_once_it_is_out_of_sight(chat):
    (board,) = set_out(chat, "E empty_passage", "Аня")
    answers = [chat(f"Аня: /идти на {way}") for way in ("восток", "запад") * 3]
    assert "Запад — вход." in answers[0][0].message.text
    assert [boards(answer)[0].id == board.id for answer in answers] == [True] * 4 + [False] * 2
    assert boards(answers[4])[0].id == boards(answers[5])[0].id


def test_a_second_tap_on_a_step_does_not_take_a_second_step(chat):
    (board,) = set_out(chat, "E fat_rat", "Аня")
    chat.room.press("Аня", board, 0)
    (toast,) = chat.room.press("Аня", board, 0)
    assert (toast.toast, toast.message.text) == (True, voice("ru")("crawl-button-old-toast"))


def test_the_whole_party_may_press_the_same_board_in_one_round(chat):
    set_out(chat, "E old_dragon", *FIVE)
    (board,) = chat("Аня: [Восток]")
    for name in FIVE:
        chat.room.press(name, board, 0)
    assert tavern(chat).crawl.fight.round == 2


def test_a_sixth_player_an_outsider_and_a_move_out_of_turn_are_each_told_why_not(chat):
    def toast(line):
        (answer,) = chat(line)
        assert answer.toast
        return answer.message.text

    chat("\n".join(f"{name}: /поход" for name in FIVE))
    assert "Отряд полон" in toast("Егор: [Я с вами]")
    set_out(chat, "E old_dragon", "Аня")
    assert "Вы не в этом отряде" in toast("Егор: [Восток]")
    assert "Ведёт Аня. Если промолчит ещё 10 мин" in chat("Борис: /вести")
    chat("Аня: [Восток]\nБорис: [Атака]")
    assert toast("Борис: [Атака]").endswith("уже сделан. Ждём: Аня, Вера, Глеб, Дина.")


def test_the_clock_plays_for_a_sleeper_and_redraws_the_same_map(chat):
    (board,) = set_out(chat, "E old_dragon", "Аня", "Борис")
    assert "Ждём: Борис — до 4 января, 12:05 МСК" in chat("Аня: [Восток]\nАня: [Атака]")
    (redrawn,) = chat("wait 5m")
    assert (redrawn.id, "Не дождались: Борис" in redrawn.message.text) == (board.id, True)


def test_a_new_crawl_leaves_the_last_ones_map_alone(chat):
    chat("Аня: /поход\nАня: /идти\nАня: /наружу")
    assert not any(each.edit for each in chat("Аня: /поход\\n/идти\\n/наружу\\n/поход\\n/идти"))


def test_an_abandoned_party_frees_the_chat(chat):
    set_out(chat, "E innkeepers_stash", "Аня")
    assert "🎒 Аня: 12 🪙" in chat("Аня: [Восток]\nwait 3d")
    assert "Отряд, 1 из 5" in chat("Борис: [Ещё поход]")


@pytest.mark.parametrize(
    ("order", "picks"),
    [
        ("/прокат меч, щит и зелье", ("short_sword", "buckler", "healing_potion")),
        ("/kit 2 potions and a pickaxe", ("healing_potion", "healing_potion", "pick")),
        ("/снаряжение свиток искры кирку", ("healing_potion", "spark_scroll", "pick")),
    ],
)
def test_kit_is_typed_as_a_list(chat, order, picks):
    chat(f"Аня: /поход\nАня: {order}")
    assert tavern(chat).party[0].picks == picks


def test_things_and_companions_are_named_in_any_case(chat):
    set_out(chat, "E empty_passage", "Аня", "Борис", "Вера")
    with rigged(chat) as state:
        state.party[2].hp = 1
    assert "Аня → Борис: верёвка" in chat("Аня: /отдать Борису верёвку")
    assert "Вера пьёт зелье лечения: +5" in chat("Аня: /применить зелье на Веру")
    assert "Зелье ярости: у вас этого нет" in chat("Борис: /выпить зелье ярости")
    assert "Кому передать факел?" in chat("Борис: /отдать факел")
    assert "Например: /автобой" in chat("Борис: /автобой 2.5")
    assert "бубен" in chat("Борис: /применить бубен")


def test_a_question_or_a_negation_moves_nobody(chat):
    set_out(chat, "E empty_passage", "Аня")
    chat("Аня: /идти на восток?\nАня: /не идти на восток\nАня: /идти на восток или запад")
    assert tavern(chat).crawl.at == 0


def test_in_private_a_bare_direction_is_enough(chat):
    chat("Аня (dm): поход\nАня (dm): в путь\nАня (dm): на север")
    assert sum(cell.face_up for cell in tavern(chat).crawl.cells) == 2


def test_a_duel_and_the_sharing_after_it_are_played_by_tapping(chat):
    set_out(chat, "E empty_passage", "Аня", "Борис", "Вера")
    with rigged(chat) as state:
        state.party[0].hp = state.party[1].hp = 1
    chat("Аня: [Мой герой]\nАня: [Дуэль]\nАня: [Борис]")
    assert "другого игрока" in chat("Вера: [Принять вызов]")
    chat("Борис: [Принять вызов]")
    while duel := (state := tavern(chat)).crawl.duel:
        chat(f"{state.heroes[duel.turn].player.name}: [Атака]")
    assert "Факел: " in chat(f"{state.living[0].player.name}: [Хочу всё]\nВера: [Факел]\nВера: [Мне хватит]")


def test_a_crawl_and_a_campaign_share_a_chat_without_touching_each_other(table):
    set_out(table, "E empty_passage", "Аня")
    table("Аня: /нанять гоблина\nАня: /применить факел\nМастер: /закрыть\nАня: [Восток]\nАня: /выйти")
    assert (table.army, table.campaign.turn, table.campaign.lords["fighter"].player) == (
        {"goblin": 1},
        2,
        None,
    )
    assert (tavern(table).crawl.at, tavern(table).party[0].bag.things["torch"]) == (1, 0)


def test_with_no_campaign_its_words_serve_the_crawl(chat):
    assert "Борис — в отряде" in chat("Аня: /поход\nБорис: /играть")
    assert boards(chat("Аня: /начать\nАня: /статус"))
    assert "выбирается на свет" in chat("Аня: /выйти")
    assert "никто не в походе" in chat("Аня: /пью зелье")


def test_help_offers_the_crawl_and_explains_it_to_a_party(chat):
    assert "/поход" in chat("Аня: /помощь")
    assert "Бегут все или никто" in chat("Аня: /помощь поход")
    assert "Бегут все или никто" in chat("Аня: /поход\nАня: /помощь")


def test_status_lists_every_crawl_that_a_chat_has_had(chat, keeper):
    def states():
        return [
            each["state"]
            for each in keeper("status", "--db", chat.database.location, "--json").json["crawls"]
        ]

    chat("Аня: /атака\nАня: /поход")
    assert states() == ["gathering"]
    set_out(chat, "E old_dragon", "Аня")
    chat("Аня: [Восток]\nАня: /автобой 0\nАня: /поход\\n/идти\\n/наружу\nАня: /поход\\n/идти")
    with rigged(chat) as state:
        state.records = state.records[-1:]
    assert states() == ["wiped", "escaped", "running"]


def test_a_masters_dungeon_is_offered_and_played(chat):
    dungeon = {"name": {"ru": {"one": "Чулан"}}, "maps": ["E##"], "deck": {}, "borrows": ["cellars"]}
    with chat.database.transaction() as transaction:
        crawls = Crawls(transaction, GameCache(), "console", 1, chat.room.now)
        group = transaction.directory.find_chat(("console", "group"))
        crawls.set_own_cards(group, Expansion.model_validate({"dungeons": {"closet": dungeon}}))
    (board,) = boards(chat.restarted()("Аня: /подземелье\nАня: [Чулан]\nАня: [В путь]"))
    assert (board.message.picture.data["heading"], len(board.message.picture.data["tiles"])) == ("Чулан", 3)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_refusal_has_words_that_fit_a_toast(language):
    source = "".join(file.read_text("utf-8") for file in Path(engine.crawl.__file__).parent.rglob("*.py"))
    codes = {
        code
        for call in re.findall(r"Refusal\((.*)", source)
        for code in re.findall(r'"(\w+-[\w-]+|dead)"', call)
    }
    codes |= {f"not-now-{phase}" for phase in get_args(Phase)}
    facts = dict.fromkeys(("name", "names", "item", "card", "text", "wait"), "Ж" * 12)
    facts |= dict.fromkeys(("most", "last", "cell", "hp", "price", "gold"), 10)
    assert len(codes) > 40
    assert [code for code in codes if len(voice(language)(f"crawl-refusal-{code}", **facts)) > 90] == []


def test_a_followers_tap_is_a_vote_that_only_redraws_the_map(chat):
    (board,) = set_out(chat, "fat_rat E innkeepers_stash", "Аня", "Борис", "Вера")
    (redrawn,) = chat("Аня: [Восток]\nБорис: [Запад]")[-1:]
    assert redrawn.id == board.id
    assert "Каждому по 12" in redrawn.message.text
    assert "✋ Борис: на запад\nРешает Аня или 2 голоса" in redrawn.message.text
    assert chat("Борис: [Запад]")[0].toast
    assert "✋ Борис: на запад\n✋ Вера: к карте 1" in chat("Вера: /идти 1")[0].message.text
    assert "Решает большинство: Борис, Вера." in chat("Вера: [К выходу]")
