"""A proposal from its filing to the master's word, and after."""

import re

import pytest

from tests.bot.chat_driver import ChatDriver
from tests.bot.chat_games.projects.queries import CLOSE, capacity, entries, in_force, proposals, raid

SHIELDS = "Аня: /доктрина сомкнутые щиты"
DOOR = "Гена: /изобрести Дверь: она загадывает героям загадки"
SECRET = "Гена (dm): изобрести Дверь: она загадывает героям загадки"
PAWN = "Вера: /ритуал душа в закладе"


def test_a_pending_proposal_changes_nothing_and_never_approves_itself(lords):
    lords(f"{PAWN}\nwait 200h")
    assert (proposals(lords), in_force(lords), capacity(lords)) == (["pending"], [], (15,) * 4)
    assert "ещё ждёт мастера" in lords("Вера: /применить душа в закладе")


def test_the_master_gets_one_card_one_reminder_and_a_line_in_each_summary(lords):
    lords(f"{DOOR}\nwait 100h")
    assert [each.message.lines[0].text[0] for each in lords.heard.to("Мастер")] == ["📥", "⏰"]
    assert lords.heard.to("group").text.count("заявка №1, «Дверь», ждёт мастера") == 2


def test_the_card_has_the_words_the_reading_whom_it_touches_and_the_odds(lords, real_trials):
    lords("Аня: /нанять 4 гоблинов\nМастер: /набег 5 ополченцев")
    card = lords("Аня: /доктрина Злость: +2 к урону. Знамя у нас чёрное.").to("Мастер")
    for part in (
        "«+2 к урону. Знамя у нас чёрное.»",
        "Я понял так",
        "похоже, не правило: «Знамя",
        "4 гоблина",
    ):
        assert part in card
    before, after = map(int, re.search(r"победа (\d+)% → (\d+)%", card.text).groups())
    assert after > before + 10
    assert card.text in lords("Мастер (dm): очередь")


def test_with_no_army_yet_a_sample_one_fights_the_trial(lords):
    card = lords(SHIELDS).to("Мастер")
    assert ("Армии пока нет" in card, "победа " in card) == (True, True)


def test_the_card_shows_what_a_rite_would_do_to_the_pool(lords):
    assert "Один обряд: +10 👑" in lords(PAWN).to("Мастер")


@pytest.mark.parametrize("order", ["/одобрить 1", "/отклонить 1", "/вернуть 1 нет", "/упразднить Дверь"])
def test_only_the_master_decides(lords, order):
    lords(DOOR)
    assert "только мастер" in lords(f"Гена: {order}")
    assert proposals(lords) == ["pending"]


def test_a_player_cannot_press_the_masters_buttons_or_edit_anothers_proposal(lords):
    lords(f"{DOOR}\nМастер: /очередь")
    assert "только мастер" in lords("Гена: [Одобрить]")
    lords("Аня: /дополнить 1 +1 к урону\nАня: /отозвать 1")
    assert (proposals(lords), lords.campaign.projects.plans[0].revision) == (["pending"], 1)


@pytest.mark.parametrize(("first", "second"), [("одобрить", "отклонить"), ("отклонить", "одобрить")])
def test_the_master_decides_once(lords, first, second):
    lords(f"{DOOR}\nМастер: /{first} 1")
    decided = proposals(lords)
    assert "уже всё решено" in lords(f"Мастер: /{second} 1")
    assert "уже всё решено" in lords(f"Мастер: /{first} 1")
    assert proposals(lords) == decided


def test_approved_after_the_close_it_starts_at_once_and_leaves_the_new_order_free(lords):
    lords(f"{SHIELDS}\n{CLOSE}\nАня: /тренировка")
    assert "провозглашает доктрину" in lords("Мастер: [Одобрить]").to("group")
    assert (in_force(lords), lords.campaign.lords["fighter"].strategy.kind) == (["Сомкнутые щиты"], "train")


def test_rejected_after_the_close_it_earns_a_second_project(lords):
    lords(f"{SHIELDS}\n{CLOSE}")
    assert "🎩 «скучно, не пойдёт»" in lords("Мастер: /отклонить 1 скучно, не пойдёт")
    assert "сверх приказа" in lords("Аня: /тренировка\nАня: /доктрина веселье")
    assert "тренировка; доктрина «Веселье»" in lords("Аня: /приказы")
    lords(CLOSE)
    assert (in_force(lords), lords.campaign.lords["fighter"].level) == (["Веселье"], 2)


@pytest.mark.parametrize("order", ["/тренировка", "/отмена", "/отозвать", "/доктрина веселье", "[Отозвать]"])
def test_replacing_or_cancelling_the_order_withdraws_the_proposal(lords, order):
    assert "отозвана" in lords(f"{SHIELDS}\nАня: {order}")
    assert proposals(lords) == ["withdrawn"]


def test_a_returned_proposal_goes_back_to_the_master_once_it_is_changed(lords):
    lords(f"{DOOR}\nМастер: [Вернуть]")
    assert "нанять бы к ней сторожа" in lords("Мастер (dm): надо нанять бы к ней сторожа, а то украдут").to(
        "group"
    )
    assert proposals(lords) == ["returned"]
    assert "при ней живёт сторож" in lords("Гена: /дополнить при ней живёт сторож").to("Мастер")
    assert proposals(lords) == ["pending"]


def test_the_master_hears_once_that_a_waiting_proposal_is_being_edited(lords):
    lords(DOOR)
    assert [len(lords(f"Гена: /дополнить и {verb}").to("Мастер")) for verb in ("поёт", "пляшет")] == [1, 0]


def test_an_old_cards_button_cannot_approve_a_later_draft(lords):
    old = lords(DOOR).to("Мастер")[0]
    lords("Гена: /дополнить и всех съедает")
    assert "успели переписать" in lords.watch(lords.room.press, "Мастер", old, 0)
    assert proposals(lords) == ["pending"]


def test_terms_bind_only_once_the_author_accepts_them(lords):
    lords(f"{DOOR}\nМастер: /одобрить 1 за 2 хода и 3 золота: дуб нынче дорог\n{CLOSE}")
    assert proposals(lords) == ["returned"]
    lords("Гена: [Принять условия]")
    assert (proposals(lords), in_force(lords)) == (["approved"], [])
    lords("Гена: /тренировка\nГена: /заявка\nГена: [Продолжить работу]")
    assert "Уплачено навсегда: 3 🪙" in lords(CLOSE)
    assert (in_force(lords), capacity(lords)) == (["Дверь"], (15, 15, 15, 12))


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("но не сейчас", "пока не одобрена"),
        ("за 3 пряника", "пока не одобрена"),
        ("за 2", "Не понял"),
        ("и 2", "№2 нет"),
    ],
)
def test_terms_that_cannot_be_read_approve_nothing(lords, words, answer):
    assert answer in lords(f"{DOOR}\nМастер: /одобрить 1 {words}")
    assert proposals(lords) == ["pending"]


def test_a_limit_is_overridden_only_knowingly(lords):
    asked = lords("Аня: /ковать дубины из звёздного железа\nМастер: /одобрить 1 ну ладно")
    assert (asked.text.count("⛔"), proposals(lords)) == (3, ["pending"])
    assert "🎩 «ну ладно»" in lords("Мастер: [Одобрить вопреки пределам]")
    assert proposals(lords) == ["approved"]


def test_when_all_are_ready_the_master_is_asked_and_the_turn_closes_on_their_word(table):
    assert "Заявка №1" in table(f"{SHIELDS}\nАня: /готов\nБорис: /готов")
    table("Мастер: /одобрить Сомкнутые щиты")
    assert (table.campaign.turn, in_force(table)) == (2, ["Сомкнутые щиты"])


def test_a_private_proposal_stays_out_of_the_group_until_it_is_in_force(lords):
    lords(f"{SECRET}\nМастер: /набег 2 ополченца")
    for order in (
        "приказы",
        "эффекты",
        "заявка 1",
        "доработать 1",
        "переписать 1",
        "очередь",
        "правила дверь",
    ):
        lords(f"Гена: /{order}\nМастер: /{order}")
    assert "«Дверь» возвращена" in lords("Мастер: /вернуть 1 короче").to("Гена")
    lords(
        "Гена (dm): дополнить короткие\nМастер: /одобрить 1\nМастер: /очередь\nМастер: /поправка\nГена: /ход"
    )
    assert not any(word in lords.heard.to("group") for word in ("Дверь", "загадки", "короткие"))
    assert "«Дверь»" in lords(CLOSE).to("group")


def test_a_battle_note_comes_first_and_its_modifier_lasts_one_turn(lords, rig):
    rig()
    lords(f"Аня: /нанять гоблина\n{DOOR}\nМастер: /одобрить 1")
    assert "загадывает героям" in lords("Мастер: /набег ополченца").to("Мастер")
    assert "загадывает героям" in lords("Мастер: /очередь")
    assert "Армия Подземелья: +1 к урону" in lords("Мастер: [Нашим +1 урон]").to("group")
    lords(CLOSE)
    assert entries(lords, "damage_roll")[0].damage == 7
    raid(lords, "ополченца")
    assert (entries(lords, "damage_roll")[0].damage, in_force(lords)) == (6, ["Дверь"])


def test_a_note_comes_at_the_chosen_moment_and_to_the_master_alone(lords):
    lords(DOOR)
    lords("Гена: [Доработать]\nГена: [Заметка мастеру]\nГена: [В конце каждого хода]\nМастер: /одобрить 1")
    answer = lords("Аня: /готов\nБорис: /готов\nВера: /готов\nГена (dm): готов")
    assert [each.to for each in answer if "загадывает" in each.message.text] == ["Мастер"]
    assert "загадывает" in lords("Мастер: /очередь")


def test_an_amendment_is_shown_first_then_told_to_the_group_and_both_versions_are_kept(lords):
    lords(f"{PAWN}\nМастер: /одобрить 1\n{CLOSE}")
    preview = lords("Мастер (dm): переписать Душа в закладе: когда: обряд; то: +4 власти")
    assert ("Так будет в версии 2" in preview, preview.to("group")) == (True, [])
    assert "действует версия 2" in lords("Мастер: [Ввести в силу]").to("group")
    lords("Вера: /применить душу в закладе")
    assert capacity(lords)[1] == 19
    versions = lords("Аня: /правила душа в закладе\nАня: [Версии]")
    assert "10" in versions.text.split("Версия 1")[1].split("Версия 2")[0]
    assert "только мастер" in lords("Вера: /переписать Душа в закладе: когда: обряд; то: +40 власти")


def test_a_retired_effect_stops_and_the_group_is_told_why(lords):
    lords(f"Вера: /ритуал разврат\nАня: /нанять гоблина\n{CLOSE}")
    assert "🎩 «стыдно»" in lords("Мастер (dm): упразднить похоть и разврат: стыдно").to("group")
    assert (in_force(lords), lords.free[3]) == ([], 12)


def test_status_follows_an_undo_and_no_number_is_used_twice(lords):
    lords(f"{DOOR}\nМастер: /отклонить 1\nМастер: /откат")
    assert proposals(lords) == ["pending"]
    lords(f"{CLOSE}\n{PAWN}\nМастер: /откат")
    assert proposals(lords) == ["pending"]
    assert "Заявка №3" in lords(SHIELDS)


def test_a_lone_player_is_shown_the_card_and_decides_it(database):
    alone = ChatDriver(database)
    alone("Аня (dm): новая песочница\nАня (dm): играть клирик\nАня (dm): начать")
    alone("Аня (dm): ритуал душа в закладе")
    alone("Аня: [Одобрить]\nАня: [Готов]")
    assert in_force(alone) == ["Душа в закладе"]
