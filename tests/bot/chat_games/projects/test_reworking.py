"""A project's name, its note, its price, and the receipts of its changes."""

import pytest

from content.rulebook import bundled_rulebook
from engine.campaign.projects.crafts.pricing import price_of
from tests.bot.chat_games.projects.queries import CLOSE, draft, in_force, taps

SLIME = "Борис: /зачаровать Слизень: существо 1 УС, 4 хита, броня 9, цена 2"
SAWS = "Аня: /ковать Пилы: они страшно визжат"
HOWLING = "Правило кнопками > При ударе > Добавочный урон"
APPROVED = f"Мастер: /одобрить 1 вопреки\n{CLOSE}"


def bred(table):
    (species,) = table.campaign.projects.in_force["p1"].effect.species.values()
    return species


def test_the_mage_breeds_a_creature_by_buttons_at_a_fair_price(lords):
    lords("Борис: /зачаровать\n" + taps("Борис", "Новая тварь > Хиты > 10 > Броня > 12 > Свойства > Полёт"))
    lords(taps("Борис", "Оружие > Горящая лапа > Остальное > Служит за > Знания > Всё верно"))
    assert "⚠️" not in lords("Борис (reply): Огненная жаба")
    lords(f"{APPROVED}\nБорис: /нанять 2 огненных жаб")
    toad = bred(lords)
    assert (toad.hp, toad.weapon, toad.traits, lords.free) == (10, "embers", ("flight",), (15, 15, 5, 15))


def test_an_unread_idea_can_become_a_creature_which_is_renamed_with_its_project(lords):
    lords("Борис: /зачаровать Жаба: склизкая и вредная")
    lords(taps("Борис", "Доработать > Новая тварь > Всё верно"))
    lords(taps("Борис", "Доработать > Название") + "\nБорис (reply): Квакша")
    assert ([it.name["ru"].one for it in draft(lords).effect.species.values()], draft(lords).unread) == (
        ["Квакша"],
        "",
    )


def test_a_species_is_priced_by_how_it_fights(lords, real_trials):
    lords("Борис: /зачаровать Слизень: существо 1 УС, 30 хитов, броня 18, цена 5")
    assert "а просят всего 5" in lords("Мастер: /заявка 1")
    assert "просят всего" not in lords(f"{SLIME}\nМастер: /заявка 2")


def test_no_bundled_minion_is_far_from_its_usual_price():
    rules = bundled_rulebook()
    for minion in (each for each in rules.creatures.values() if each.role == "minion"):
        assert abs(price_of(rules, minion) - minion.cost) <= 2, minion.name


def test_only_an_effect_on_the_army_is_said_to_touch_nobody(lords):
    assert "никого не коснётся" not in lords(
        "Гена: /изобрести Дым: вражеские лучники получают -2 к попаданию"
    )
    assert "никого не коснётся" in lords("Аня: /доктрина Толпа: гоблины получают +1 к урону")


@pytest.mark.parametrize("more", ["", ". Знамя у нас чёрное."])
def test_an_addition_narrows_the_last_rule(lords, more):
    whole = lords("Аня: /доктрина Толпа: гоблины получают +1 к урону по раненым") and draft(lords).effect
    lords(f"Аня: /доктрина Толпа: гоблины получают +1 к урону{more}\nАня: /дополнить только по раненым")
    assert (draft(lords).effect, draft(lords).unread) == (whole, more.lstrip(". "))


def test_an_addition_does_not_undo_a_change_made_by_buttons(lords):
    lords("Аня: /доктрина Толпа: гоблины получают +1 к урону\n" + taps("Аня", "Доработать > Числа > 1 > 2"))
    changed = draft(lords).effect
    lords("Аня: /дополнить только по раненым")
    assert (draft(lords).effect, draft(lords).unread) == (changed, "только по раненым")


@pytest.mark.parametrize(
    ("answer", "note"), [("Всё верно", ""), ("Остальное > оставив заметку", "они страшно визжат")]
)
def test_a_tapped_rule_replaces_the_note_unless_that_is_kept(lords, answer, note):
    lords(f"{SAWS}\n" + taps("Аня", f"Доработать > {HOWLING} > {answer}"))
    assert (len(draft(lords).effect.clauses), draft(lords).unread) == (1, note)


def test_a_rule_added_in_words_offers_to_remove_the_note(lords):
    lords(f"{SAWS}\nАня: /дополнить мечи +1 к урону\nАня: [Убрать заметку]")
    assert (len(draft(lords).effect.clauses), draft(lords).unread) == (1, "")


def test_the_master_removes_the_note_of_an_effect_in_force(lords):
    lords(f"{SAWS}\nАня: /дополнить мечи +1 к урону\n{APPROVED}\nМастер: /эффекты пилы")
    lords(taps("Мастер", "Изменить > Заметка мастеру > Уже в правилах > Ввести"))
    assert len(lords.campaign.projects.in_force["p1"].effect.clauses) == 1
    assert "визжат" not in lords("Мастер: /набег ополченца")


@pytest.mark.parametrize("words", ["слизень квакает громче", "слизень: квакает громче"])
def test_unreadable_words_about_an_effect_in_force_lead_to_its_menu(lords, words):
    assert "ничего не меняю" in lords(f"{SLIME}\n{APPROVED}\nМастер: /переписать {words}")
    lords(taps("Мастер", "Числа > 1 > 6 > Ввести в силу"))
    assert bred(lords).hp == 6


def test_the_master_rewrites_an_effect_by_its_name_with_no_colon(lords):
    lords(f"Аня: /доктрина Злая воля: +1 к урону\n{APPROVED}")
    assert "➕ Боец получает +2 к урону" in lords("Мастер: /переписать злая воля +2 к урону")


def test_a_name_that_is_also_the_rules_subject_ends_at_its_colon(lords):
    lords(f"Аня: /ковать Острые мечи: +1 к урону\n{CLOSE}")
    assert in_force(lords) == ["Острые мечи"]


def test_a_rewrite_names_a_proposal_that_went_by_its_first_words(lords):
    lords("Борис: /зачаровать люблю всякую огненную жабу за красоту")
    lords("Борис: /переписать Огненная жаба: существо 1 УС, 8 хитов, броня 11")
    assert (draft(lords).effect.name["ru"].one, len(draft(lords).effect.species)) == ("Огненная жаба", 1)


@pytest.mark.parametrize("which", ["1", "слизень:"])
def test_a_creature_is_rewritten_without_naming_it_twice(lords, which):
    lords(f"{SLIME}\nБорис: /переписать {which} существо 1 УС, 5 хитов, броня 9")
    assert [(it.name["ru"].one, it.hp) for it in draft(lords).effect.species.values()] == [("Слизень", 5)]


def test_a_proposals_own_buttons_come_first_and_an_edit_shows_only_what_changed(lords):
    assert lords("Аня: /доктрина Злость: +1 к урону. Знамя у нас чёрное.").buttons[0] == "✅ Всё верно"
    receipt = lords(taps("Аня", "Доработать > Название") + "\nАня (reply): Ярость").to("group")
    assert (
        receipt.text
        == "Прежнее название: «Злость».\n📨 Заявка №1 «Ярость» обновлена и ждёт мастера (Мастер)."
    )
    assert receipt.buttons == ["✏️ Доработать", "📥 Заявка целиком", "👹 Нанять", "📜 Мой ход"]
