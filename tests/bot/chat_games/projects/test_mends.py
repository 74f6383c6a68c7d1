"""The one-tap mends of a wrong guess, and the note of what a mended rule still leaves out."""

from bot.orders.projects import drafting
from bot.orders.projects.guessing import effect_of
from bot.orders.projects.mending import mender as mending
from bot.orders.projects.mending.mender import Mender
from bot.views.context import ViewContext
from bot.views.projects.slots import Bench, Spot, mend_buttons, slot_button
from bot.views.projects.wording import sentences
from content.language.folders import SLOTS, folders
from content.language.patterns import catalogue
from content.language.recipes import read_recipe
from content.texts import voice
from engine.campaign.projects.limits import breaches
from engine.campaign.projects.state import Guess, Mends
from tests.bot.chat_driver import START
from tests.bot.chat_games.projects.queries import draft, open_slot, taps

WRONG = [
    ("enchant", "Паукам железы: укушенный теряет 1 хит в раунд", "poison", "💡 Кто → вид гигантский паук"),
    (
        "invent",
        "🗞️ Дым, -1 к попаданию врагам, выход 1д3 за сутки",
        "smoke",
        "💡 Запас: по 1 в ход → по 1к3 в ход",
    ),
    (
        "forge",
        "+1 к урону по раненым",
        "bonus against=wounded only=home",
        "💡 При условии: в обороне → без условий",
    ),
    ("forge", "мечи на 6 оглушают", "stun roll=faces:6 sting amount=n:3", "➖ Убрать ② добавочный урон, 3"),
    ("forge", "+2 к урону, и при попадании цель оглушена", "bonus by=n:+2", "➕ Добавить: оглушение"),
    (
        "doctrine",
        "убив врага, боец лечит себе 2 хита",
        "sting when=kill amount=n:2",
        "🔄 Взамен: вампиризм, 2",
    ),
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
    assert found.choices(Spot((0,), "roll")).values[0] == "faces:17+"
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
        assert set(listed) <= (catalogue().slots if slot == SLOTS else catalogue().slots[slot].options).keys()


def test_labels_keep_abbreviations_and_set_an_undeclined_name_apart(table):
    ctx, found = mender(table, "invent", "", "loot per=outliving:giant_rat only=lord")
    labels = [slot_button(ctx, Bench("1", found.recipe), Spot((0,), it)).label for it in ("per", "only")]
    assert labels == ["За каждого: выжившего (крыса)", "При условии: Лорд в бою"]
    tiers = Bench("1", read_recipe(["loot", "per=tiers"]))
    assert slot_button(ctx, tiers, Spot((0,), "per")).label == "За каждого: УС жертв"


def test_a_condition_is_set_at_once_on_the_patterns_of_one_moment(table):
    _, found = mender(table, "forge", "", "sting when=hit stun when=hit poison when=miss")
    assert {Spot((0, 1), "only"), Spot((2,), "only")} <= set(found.every_spot())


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


def test_a_mend_of_a_moment_names_the_moment_that_it_gives_up(table):
    ctx, found = mender(table, "forge", "", "poison")
    [button] = mend_buttons(ctx, Bench("1", found.recipe), Mends(recipes=("poison when=round_end",)))
    assert button.label == "💡 Когда: попав по врагу → в конце раунда"


def test_no_pattern_is_offered_as_a_copy_of_another_part(table):
    words = "Гири троллям: +2 к урону, но если на попадание выпала 1 или 2, тролль теряет хит."
    bonus = "bonus who=kin:forest_troll by=n:+2 roll=faces:1-2 die=hit"
    for said, recipe in [(words, f"{bonus} recoil when=miss"), ("", "bonus")]:
        _, found = mender(table, "forge", said, recipe)
        offered = [*found.patterns(1), *found.shelf(1, "bonus")]
        assert all(it.parts[0] != it.parts[1] for it in offered)
        assert any(it.parts[1].id == "bonus" for it in offered)


def test_a_shared_slot_is_changed_in_all_its_parts_or_in_one(lords):
    lords("Аня: /ковать Ржавые тесаки. Кого зацепили, тот гниёт: по хиту в раунд. Но только в полнолуние.")
    assert "Меняем сразу: ① " in lords("Аня: /доработать 1 rule sting stun at 0+1 when")
    assert "Меняем только ② Оглушение." in lords("Аня: [Только у ②]")
    assert "Части: ① " in lords(taps("Аня", "Атакуя > Убив врага"))
    lords("Аня: [Всё верно]")
    assert [it.when for it in draft(lords).effect.clauses] == ["hit_landed", "slew"]


def test_a_second_part_that_does_the_same_opens_with_whom_it_is_for(table):
    _, found = mender(table, "invent", "", "smoke by=n:-3 whom=shooters smoke whom=shooters")
    assert found.mends().spots[0] == "1 whom"


def test_the_slots_of_two_patterns_fit_one_page_and_a_price_opens_with_one_of_each_kind(lords):
    lords("Аня: /ковать Ржавые тесаки. Кого зацепили, тот гниёт: по хиту в раунд. Но только в полнолуние.")
    assert not any("Ещё" in it for it in lords("Аня: /доработать 1 rule poison curse at slots").buttons)
    lords("Аня: [Цена, частота, запас]")
    shown = lords("Аня: [Цена…]").buttons
    assert shown.index("Кубики: 1") < shown.index("Страх: 1") < shown.index("📂 Мотивация…")


def test_a_slots_menu_writes_out_little_more_than_it_shows(lords, monkeypatch):
    lords("Аня: /ковать Ржавые тесаки. Кого зацепили, тот гниёт: по хиту в раунд. Но только в полнолуние.")
    tried = []
    monkeypatch.setattr(mending, "effect_of", lambda *given: tried.append(given) or effect_of(*given))
    assert len(lords("Аня: /доработать 1 rule poison at 0 against").buttons) == 10
    assert len(tried) < 20


def test_the_forges_limit_counts_neither_bookkeeping_nor_drawbacks(table):
    for recipe, steps in [
        ("bonus only=first_attack", []),
        ("bonus only=first_attack stun", [2]),
        ("sting when=third_hit:3", []),
        ("bonus recoil when=miss", []),
        ("bonus falter", []),
        ("bonus reload", []),
        ("bonus frenzy", [2]),
    ]:
        ctx, found = mender(table, "forge", "", recipe)
        effect = effect_of(ctx, drafting.blank(ctx, "forge"), found.recipe)
        assert [it.value for it in breaches(ctx.campaign, ctx.rules, effect)] == steps, recipe


def test_an_item_for_the_lord_himself_goes_to_nobody_else(lords):
    lords("Аня: /нанять 1 гоблина\nБорис: /зачаровать Посох, который превращает врага в жабу на 2 раунда")
    assert "Коснётся: 🗞 Маг." in lords("Борис: /доработать 1 rule stun made=single who=lord at take")


def test_an_added_pattern_is_of_the_same_item(table):
    for words in ("", "Отвар: боец пьёт и 2 раунда имеет +2 к урону"):
        ctx, found = mender(table, "invent", words, "brew")
        [recipe] = [it for it in found.shelf(1, "spell") if it.parts[1].id == "hangover"]
        assert recipe.parts[1].value("made") == "daily:1"
        if not words:
            assert len(effect_of(ctx, drafting.blank(ctx, "invent"), recipe).clauses) == 1


def test_no_part_is_offered_for_words_that_were_read_and_no_label_twice(lords):
    receipt = lords("Аня: /доктрина Перед боем все наши получают +1 к урону. Стоит одну слезу").to("group")
    assert not any("Добавить:" in it for it in receipt.buttons)
    assert "заметкой мастеру: «Стоит одну слезу»" in receipt
    ctx, found = mender(lords, "forge", "", "bonus")
    twins = Mends(recipes=("bonus stun", "bonus stun when=miss"))
    assert len(mend_buttons(ctx, Bench("1", found.recipe), twins)) == 1
