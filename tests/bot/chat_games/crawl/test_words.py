"""A crawl takes the words that it shows, and offers only what works."""

import pytest

from tests.bot.chat_games.crawl.saved_crawl import rigged, set_out, tavern

CALL_FOR_FLIGHT = "Аня: [Восток]\nАня: /бежим"


@pytest.mark.parametrize("no", ["нет", "не бежим", "нет, деремся", "деремся", "я против", "атака"])
def test_any_no_to_a_flight_is_a_vote_to_stand(table, no):
    set_out(table, "E old_dragon", "Аня", "Борис")
    answer = table(f"{CALL_FOR_FLIGHT}\nБорис: /{no}")
    assert tavern(table).crawl.fight.flight_refused
    assert "Раунд 1. Бейте." in answer


@pytest.mark.parametrize("yes", ["да", "не против", "да, бежим"])
def test_any_yes_to_a_flight_is_a_vote_for_it(chat, yes):
    set_out(chat, "E old_dragon", "Аня", "Борис")
    assert "Побег: " in chat(f"{CALL_FOR_FLIGHT}\nБорис: /{yes}")


def test_an_answer_that_could_be_either_is_no_vote(chat):
    set_out(chat, "E old_dragon", "Аня", "Борис")
    (fight,) = chat("Аня: [Восток]")
    chat("Аня: /бежим\nБорис: /нет, бежим\nБорис: /не деремся\nБорис: /нет?\nВера: /нет")
    chat.room.press("Борис", fight, 0)
    assert tavern(chat).crawl.phase == "vote"
    assert chat("Борис: /ну даже и не знаю").buttons == ["🏃 Бежим!", "🛑 Стоять!"]


def test_a_challenge_is_answered_by_yes_or_no(chat):
    set_out(chat, "E empty_passage", "Аня", "Борис")
    assert "Дуэли не будет" in chat("Аня: /дуэль Борис\nБорис: /нет")
    assert "Дуэль!" in chat("Аня: /дуэль Борис\nБорис: /да")


@pytest.mark.parametrize("way", ["восток", "на восток", "направо", "к карте 1", "вперёд"])
def test_a_bare_way_is_a_step_in_a_group_too(table, way):
    set_out(table, "E empty_passage", "Аня")
    table(f"Аня: /{way}")
    assert tavern(table).crawl.at == 1


def test_a_walk_may_name_a_card_once_it_is_face_up(chat):
    set_out(chat, "E empty_passage innkeepers_stash", "Аня")
    assert "Не понял" in chat("Аня: /идём к заначке")
    assert "12 🪙" in chat("Аня: /факел\nАня: /идём к заначке")


def test_the_prompts_own_verbs_and_a_things_name_are_orders(chat):
    set_out(chat, "E cave_in old_dragon", "Аня")
    assert "зажигает факел" in chat("Аня: /факел")
    with rigged(chat) as state:
        dragon = state.crawl.beasts[2]
        dragon.at, dragon.aware, dragon.stunned = 2, True, 9
        state.crawl.foe = state.crawl.fight = None
    assert "взято напролом" in chat("Аня: /восток\nАня: /лезу напролом")
    assert "Аня пьёт зелье" in chat("Аня: /восток\nАня: /пейте")
    assert all("⚔️ Аня: 🎲" in chat(f"Аня: /{blow}") for blow in ("бей", "пну его", "бейте дракона"))
    assert not any("⚔️ Аня: 🎲" in chat(f"Аня: /{doubt}") for doubt in ("не бей", "бей?", "бей, но не сейчас"))
    assert "⚔️ Атака" in chat("Аня: /еще раз").buttons
    assert "Побег: " in chat("Аня: /бегите")


def test_a_buttons_words_are_as_good_as_a_press(chat):
    chat("Аня: /поход\nБорис: /я с вами\nВера: /я с вами\nВера: /я не иду\nБорис: /беру кирку")
    assert [hero.picks[-1] for hero in tavern(chat).party] == ["healing_potion", "pick"]


def test_a_pick_may_name_what_it_replaces(chat):
    assert "Аня: верёвка, зелье лечения, кирка" in chat("Аня: /поход\nАня: /возьму кирку вместо факела")
    assert "Факел: у вас этого нет" in chat("Аня: /прокат щит вместо факела")


def test_a_reply_to_the_map_is_a_move_if_it_names_one_and_otherwise_talk(chat):
    (board,) = set_out(chat, "E empty_passage", "Аня")
    for name, talk in (("Аня", "какая мрачная карта"), ("Аня", "тут нужна атака"), ("Борис", "на восток")):
        assert not chat.watch(chat.room.answer, name, talk, board)
    assert "Пустой коридор" in chat.watch(chat.room.answer, "Аня", "на восток", board)


def test_a_sleeper_comes_back_by_saying_so(chat):
    set_out(chat, "E old_dragon", "Аня", "Борис")
    assert "/я тут" in chat("Аня: [Восток]\nАня: [Атака]\nwait 5m")
    chat("Борис: /я тут")
    assert not tavern(chat).party[1].asleep


def test_a_party_that_comes_back_to_the_entrance_is_asked_whether_to_leave(chat):
    assert "Вы у входа" not in set_out(chat, "E empty_passage", "Аня")
    assert "Вы у входа. Восток — чисто. Выйти наружу?" in chat("Аня: [Восток]\nАня: /пора домой")
    assert "выбирается на свет" in chat("Аня: /да")


def test_no_button_leads_through_the_obstacle_that_bars_the_way(chat):
    set_out(chat, "E cave_in empty_passage cold_camp innkeepers_stash", "Аня")
    assert chat("Аня: [Факел]").buttons == ["➡️ Восток 🧱", "🌤 Выйти наружу", "🎒 Мой герой"]
    barred = chat("Аня: [Восток]")
    assert "Нужного под рукой нет: кирка. Можно напролом: в обход пути нет." in barred
    assert barred.buttons == ["🤕 Напролом: −2 ❤️", "🌤 Выйти наружу", "🎒 Мой герой"]
    assert chat("Аня: /идти 4").buttons == barred.buttons
    assert "🚪 К выходу" not in chat("Аня: [Напролом]\nАня: [Восток]\nАня: [К выходу]").buttons


def test_a_slow_party_waits_hours_and_the_chat_keeps_its_pace(chat):
    assert "В бою молчащего ждут 5 мин" in chat("Аня: /поход")
    assert "В бою молчащего ждут 12 ч" in chat("Борис: [Я с вами]\nБорис: [Играть не спеша]")
    set_out(chat, "E old_dragon", "Аня")
    (call,) = chat("Аня: [Восток]\nАня: [Атака]\nwait 11h")
    assert [mention.name for line in call.message.lines for mention in line.mentions] == ["Борис"]
    assert "Не дождались: Борис" in chat("wait 1h")
    assert "Темп: не спеша" in chat("wait 8d\nВера: /поход")


def test_a_change_of_pace_restarts_the_wait_under_way(chat):
    set_out(chat, "E old_dragon", "Аня", "Борис")
    assert "Ждём: Борис — до 5 января, 00:00" in chat("Аня: [Восток]\nАня: [Атака]\nАня: /темп медленный")
    assert "Ждём: Борис — до 4 января, 13:05" in chat("wait 1h\nАня: /ожидание\nАня: [Играть вживую]")


def test_the_ending_gives_an_heir_what_the_dead_owned_and_no_borrowed_kit(chat):
    set_out(chat, "E cave_in", "Аня", "Борис")
    with rigged(chat) as state:
        state.party[1].hp, state.party[1].bag.gold = 1, 3
    ending = chat("Аня: [Восток]\nАня: [Напролом]\nАня: [К выходу]\nАня: [Выйти наружу]")
    assert "🎒 Аня: 3 🪙" in ending
    assert "оставили наследникам" in ending
    assert "Добычи нет" in chat("Аня: /поход\nАня: /идти\nАня: /наружу")


def test_the_party_is_told_who_is_about(chat):
    set_out(chat, "E rat_king", "Аня", "Борис")
    assert "Бить некого" in chat("Борис: /бей")
    assert "хозяин подземелья" in chat("Аня: [Восток]")
    with rigged(chat) as state:
        state.crawl.beast.aware = False
        state.crawl.at, state.crawl.foe, state.crawl.fight = 0, None, None
    assert "крысиный король (не видит вас)" in chat("Аня: /карта")
