"""The one-tap mends of a wrong guess, and the note of what a mended rule still leaves out."""

from bot.orders.projects import drafting
from bot.orders.projects.guessing import effect_of
from bot.orders.projects.mending.mender import Mender
from bot.views.context import ViewContext
from bot.views.projects.slots import Bench, Spot, mend_buttons, slot_button
from bot.views.projects.wording import sentences
from content.language.folders import folders
from content.language.patterns import catalogue
from content.language.recipes import read_recipe
from content.texts import voice
from engine.campaign.projects.state import Guess
from tests.bot.chat_driver import START
from tests.bot.chat_games.projects.queries import draft, open_slot, taps

WRONG = [
    ("enchant", "Паукам железы: укушенный теряет 1 хит в раунд", "poison", "💡 Кто → вид гигантский паук"),
    ("invent", "🗞️ Дым, -1 к попаданию врагам, выход 1д3 за сутки", "smoke", "💡 Запас → по 1к3 в ход"),
    ("forge", "+1 к урону по раненым", "bonus against=wounded only=home", "💡 При условии → без условий"),
    ("forge", "мечи на 6 оглушают", "stun roll=faces:6 sting amount=n:3", "➖ Убрать: Добавочный урон: 3"),
    ("forge", "+2 к урону, и при попадании цель оглушена", "bonus by=n:+2", "➕ Оглушение"),
    ("doctrine", "убив врага, боец лечит себе 2 хита", "sting when=kill amount=n:2", "🔄 Вампиризм: 2"),
]


def mender(table, craft, words, recipe):
    """As if the words had been guessed to be this recipe."""
    campaign, rules = table.load()
    ctx = ViewContext(say=voice("ru"), campaign=campaign, rules=rules, now=START)
    blank = drafting.blank(ctx, craft)
    idea = {"words": words, "unread": words, "guess": Guess(effect=blank.effect, recipe=recipe)}
    return ctx, Mender(ctx, blank.model_copy(update=idea), read_recipe(recipe.split()))


def test_each_kind_of_mistake_is_mended_at_one_tap(table):
    for craft, words, recipe, label in WRONG:
        ctx, found = mender(table, craft, words, recipe)
        assert label in [it.label for it in mend_buttons(ctx, Bench("1", found.recipe), found.mends())], words


def test_a_slot_opens_with_the_ideas_own_figure_and_takes_along_what_it_implied(table):
    _, found = mender(table, "enchant", "яд, сработает при 17+", "poison when=action who=lord")
    assert next(iter(found.values(Spot((0,), "roll")))) == "faces:17+"
    assert found.having(Spot((0,), "when"), "hit").parts[0].key("who") == "own"


def test_what_a_mended_guess_leaves_out_stays_quoted_and_stays_a_note(lords):
    lords("Аня: /ковать Ржавые тесаки. Кого зацепили, тот гниёт: по хиту в раунд. Но только в полнолуние.")
    open_slot(lords, "Аня", "Сколько длится")
    assert "не вошло, останется заметкой мастеру: «Но только в полнолуние.»" in lords("Аня: [Раундов: 3]")
    lords("Аня: [Всё верно]")
    assert (draft(lords).effect.statuses["poison"].lasts, draft(lords).unread) == (
        3,
        "Но только в полнолуние.",
    )


def test_a_fighters_post_that_names_no_craft_gets_a_guess_and_a_button_for_the_other(lords):
    post = "Аня: Стратегический ход: теперь все наши когда дохнут, кусают убийцу на 1 урон"
    assert "Похоже, правило такое" in lords(post).to("group")
    assert draft(lords).effect.kind == "doctrine"
    lords(taps("Аня", "это кузница > Всё верно"))
    assert (draft(lords).effect.kind, len(draft(lords).effect.clauses)) == ("forge", 1)


def test_the_masters_card_tells_of_lasting_changes_and_of_raids(lords):
    card = lords("Вера: /ритуал Купель: when: use; to: all allies; then: chosen gets +1 HP for good").to(
        "Мастер"
    )
    assert ("🧬" in card, "не изменились" in card) == (True, False)
    card = lords("Гена: /изобрести Труба: when: turn start; then: scout the raid").to("Мастер")
    assert ("🗓 Разведка" in card, "не изменились" in card) == (True, False)


def test_a_long_list_opens_with_what_was_said_and_keeps_the_rest_in_folders(lords):
    lords(
        "Гена: /изобрести Крысиные сумки. После победы каждая выжившая крыса приносит 1 🪙, но в полнолуние."
    )
    first = lords("Гена: /доработать 1 rule loot at 0 per").buttons
    assert "крыса" in first[0]
    assert not any("Ещё" in label for label in first)
    assert "Сбежавшего врага" not in first
    assert "Сбежавшего врага" in lords("Гена: [Враги и пленники]").buttons
    lords("Гена: /доработать 1 rule loot at 0 per in living outliving")
    assert "за каждого выжившего в бою союзника вида «гоблин»" in lords("Гена: [Выжившего (гоблин)]")


def test_folders_hold_only_options_that_their_slot_has():
    for slot, found in folders().items():
        listed = [option for folder in found.values() for option in folder.options]
        assert len(set(listed)) == len(listed)
        assert set(listed) <= catalogue().slots[slot].options.keys()


def test_labels_keep_abbreviations_and_set_an_undeclined_name_apart(table):
    ctx, found = mender(table, "invent", "", "loot per=outliving:giant_rat only=lord")
    labels = [slot_button(ctx, Bench("1", found.recipe), Spot((0,), it)).label for it in ("per", "only")]
    assert labels == ["За каждого: выжившего (крыса)", "При условии: Лорд в бою"]
    tiers = Bench("1", read_recipe(["loot", "per=tiers"]))
    assert slot_button(ctx, tiers, Spot((0,), "per")).label == "За каждого: УС жертв"


def test_a_condition_is_set_at_once_on_the_patterns_of_one_moment(table):
    _, found = mender(table, "forge", "", "sting when=hit stun when=hit poison when=miss")
    assert {Spot((0, 1), "only"), Spot((2,), "only"), Spot((0,), "only")} <= set(found.every_spot())


def test_a_rule_that_was_read_outright_is_mended_in_place(lords):
    lords(
        "Гена: /изобрести Дымовая шашка. Раз за бой гоблин бросает её вместо атаки, вражеские стрелки"
        " 2 раунда получают -2 к попаданию. Делаю 2 штуки в день."
    )
    assert "на место нынешних" in lords(taps("Гена", "Доработать > Поправить или заменить"))
    open_slot(lords, "Гена", "Как часто")
    lords(taps("Гена", "Без ограничений > Всё верно"))
    assert [clause.limit for clause in draft(lords).effect.clauses] == [None]


def test_counts_are_explained_in_words_and_a_made_creature_says_what_it_serves_for(table):
    for craft, recipe, told in [
        (
            "ritual",
            "income currency=fear per=fallen when=after",
            "+1 страха за каждого павшего в бою союзника",
        ),
        ("ritual", "income currency=fear when=after per=tally:3", "+1 страха за каждые 3 на счётчике"),
        ("ritual", "income currency=fear when=after per=tally:3", "остаток от полных 3"),
        ("doctrine", "bonus stat=armor only=kinsmen:2", "соседей по эшелону того же вида не меньше 2"),
        ("enchant", "creature parents=three:skeleton prefers=fear", "предпочитает по порядку: страх"),
    ]:
        ctx, found = mender(table, craft, "", recipe)
        assert told in " ".join(sentences(ctx, effect_of(ctx, drafting.blank(ctx, craft), found.recipe)))


def test_a_weapon_that_the_game_knows_by_another_name_is_pointed_out(lords):
    assert "«арбалет» в этой игре — «лук»" in lords("Аня: /ковать Тяжёлые арбалеты: +1 к урону")
    assert "в этой игре" not in lords("Борис: /зачаровать Тяжёлые луки: +1 к урону")
