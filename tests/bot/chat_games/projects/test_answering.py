"""The words that the master and an author naturally say to each other, and the way back from a slip."""

import pytest

from tests.bot.chat_games.projects.queries import CLOSE, in_force, proposals

ANGER = "Аня: /доктрина Злость: +1 к урону"
FEAST = "Вера: /ритуал Пир: после победы +2 золота"
SMOKE = "Гена: /изобрести Дым: вражеские лучники получают -2 к попаданию"
THREE = f"{ANGER}\n{FEAST}\n{SMOKE}"
TERMS = f"{FEAST}\nМастер: /одобрить 1 2 хода"


@pytest.mark.parametrize(
    ("slip", "way_back"),
    [
        ("/тренировка", "[Восстановить]"),
        ("/отмена", "/доктрина злость"),
        ("/ковать мечи +1 к урону", "/восстановить"),
        ("/отозвать 1", "/восстановить 1"),
    ],
)
def test_a_displaced_proposal_comes_back_with_its_approval(lords, slip, way_back):
    lords(f"{ANGER}\nМастер: /одобрить 1\nАня: {slip}")
    assert proposals(lords) == ["withdrawn"]
    lords(f"Аня: {way_back}\n{CLOSE}")
    assert (proposals(lords), in_force(lords)) == (["approved"], ["Злость"])


def test_cancelling_the_order_that_displaced_a_proposal_offers_it_back(lords):
    assert "♻️ Восстановить заявку №1" in lords(f"{ANGER}\nАня: /тренировка\nАня: /отмена").buttons


def test_a_restored_proposal_approves_nothing_and_is_its_authors_alone_to_restore(lords):
    lords(f"{ANGER}\nАня: /доктрина Лень: -1 к урону\nВера: /восстановить 1")
    assert proposals(lords) == ["withdrawn", "pending"]
    assert "Злость" in lords("Аня: /восстановить 1").to("Мастер")
    assert proposals(lords) == ["pending", "withdrawn"]


def test_restoring_twice_shows_the_proposal_and_files_no_second_one(lords):
    card = lords(f"{ANGER}\nАня: /отмена\nАня: /восстановить 1\nАня: /восстановить 1")
    assert ("Ждёт решения мастера" in card, proposals(lords)) == (True, ["pending"])


def test_in_a_later_turn_a_withdrawn_proposal_shows_its_text_and_is_filed_anew(lords):
    lords(f"{ANGER}\nМастер: /одобрить 1\nАня: /тренировка\n{CLOSE}")
    assert "«+1 к урону»" in lords("Аня: /заявка 1")
    lords("Аня: [Подать снова]")
    assert proposals(lords) == ["withdrawn", "pending"]


def test_a_secret_proposal_stays_secret_once_withdrawn_and_once_restored(lords):
    lords("Аня (dm): доктрина Злость: +1 к урону\nАня: /тренировка\nАня: /заявка 1\nАня: /восстановить 1")
    lords("Мастер (dm): одобрить 1\nАня: /отмена\nАня: /восстановить")
    lords(f"Аня: /отмена\n{CLOSE}\nАня: /восстановить 1")
    told = lords.heard.to("group")
    assert ("Злость" in told, "к урону" in told, proposals(lords)) == (False, False, ["withdrawn"])


def test_the_turn_card_does_not_offer_training_in_a_projects_place(lords):
    assert "💪 Тренировка" not in lords(f"{ANGER}\nАня: /ход").buttons


@pytest.mark.parametrize(
    "answer",
    [
        "Вера: /согласна",
        "Вера: /согласен на условия",
        "Вера (reply): да",
        "Вера: /да\nВера: [Принять условия №1]",
    ],
)
def test_agreeing_accepts_the_masters_terms(lords, answer):
    lords(f"{TERMS}\n{answer}")
    assert proposals(lords) == ["approved"]


@pytest.mark.parametrize("answer", ["/возражаю", "/нет", "/разрешить 1"])
def test_any_other_answer_shows_the_terms_that_still_wait(lords, answer):
    assert "2 хода работы" in lords(f"{TERMS}\nВера: {answer}")
    assert proposals(lords) == ["returned"]


def test_agreeing_with_two_questions_open_answers_neither(lords):
    lords(f"Вера: /нанять гоблина\n{TERMS}\nАня: /уволить гоблина\nВера: /согласна")
    assert (proposals(lords), lords.army) == (["returned"], {"goblin": 1})
    lords("Вера: [1 гоблин]")
    assert (proposals(lords), lords.army) == (["returned"], {})


@pytest.mark.parametrize("word", ["/вернуть 1 слишком сильно", "/одобрить 1 2 хода"])
def test_an_author_whom_the_master_awaits_is_told_so_at_every_step(lords, word):
    card = lords(f"{ANGER}\nМастер: {word}\nАня: /ход")
    assert ("👉 Мастер ждёт вашего ответа" in card, card.buttons[0]) == (True, "↩️ Ответить: заявка №1")
    assert "«Злость» ждёт вашего ответа" in lords("Аня: /готов")
    assert "Аня" in lords("wait 40h").to("group")[0].message.lines[0].text


@pytest.mark.parametrize(
    ("order", "statuses"),
    [
        ("/одобрить все", ["approved"] * 3),
        ("/одобрить 1 2 3", ["approved"] * 3),
        ("/одобрить 2-3", ["pending", "approved", "approved"]),
        ("/отклонить 1 и 3: скучно", ["rejected", "pending", "rejected"]),
        ("/вернуть 1, 2 слишком сильно", ["returned", "returned", "pending"]),
    ],
)
def test_several_proposals_are_listed_and_then_decided_by_one_tap(lords, order, statuses):
    lords(f"{THREE}\nМастер: {order}")
    assert proposals(lords) == ["pending"] * 3
    lords("Мастер: [Да, все]")
    assert proposals(lords) == statuses


def test_approving_all_passes_over_what_breaks_a_limit_or_has_changed_since(lords):
    lords(
        f"Аня: /ковать мечи +2 к урону\n{FEAST}\n{SMOKE}\nМастер: /одобрить все\nВера: /дополнить и все поют"
    )
    lords("Мастер: [Да, все]")
    assert proposals(lords) == ["pending", "pending", "approved"]


@pytest.mark.parametrize("verb", ["одобрить", "отклонить", "вернуть", "переписать", "дополнить"])
def test_either_of_two_proposals_is_asked_about(lords, verb):
    asked = lords(f"{THREE}\nМастер: /{verb} 1 или 2")
    assert asked.buttons[:2] == ["Заявка №1 «Злость»", "Заявка №2 «Пир»"]
    assert [(it.status, it.revision) for it in lords.campaign.projects.plans] == [("pending", 1)] * 3


@pytest.mark.parametrize("order", ["/отклонить 1 или вернуть", "/одобрить злость или нет"])
def test_either_of_two_decisions_shows_the_card(lords, order):
    assert "✅ Одобрить" in lords(f"{ANGER}\nМастер: {order}").buttons
    assert proposals(lords) == ["pending"]


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ("/одобрить 1 2 хода", "2 хода работы"),
        ("/одобрить 1, 3 золота", "цена 3 🪙"),
        ("/отклонить 1: 2 или 3 было бы честнее", "«2 или 3 было бы честнее»"),
        ("/отклонить 1: или дешевле, или никак", "«или дешевле, или никак»"),
        ("/отклонить злость слишком сильно", "«слишком сильно»"),
    ],
)
def test_a_number_in_terms_or_a_comment_names_no_second_proposal(lords, order, said):
    assert said in lords(f"{THREE}\nМастер: {order}")
    assert [each == "pending" for each in proposals(lords)] == [False, True, True]


@pytest.mark.parametrize(
    ("button", "status"), [("Вернуть с этим", "returned"), ("лишь комментарий", "approved")]
)
def test_an_approval_with_a_proviso_offers_to_return_the_proposal_with_it(lords, button, status):
    told = lords(f"{ANGER}\nМастер: /одобрить 1 но только раз за ход\nМастер: [{button}]")
    assert ("«но только раз за ход»" in told, proposals(lords)) == (True, [status])


def test_the_next_proposal_is_the_one_that_waits_when_the_button_is_pressed(lords):
    assert "«Дым»" in lords(f"{THREE}\nМастер: /одобрить 1 2\nМастер: [Да, все]\nМастер: [Следующая заявка]")
