"""The one-tap mends of a wrong guess, and the note of what a mended rule still leaves out."""

from bot.orders.projects import drafting
from bot.orders.projects.mending.mender import Mender
from bot.views.context import ViewContext
from bot.views.projects.slots import Bench, Spot, mend_buttons
from content.language.recipes import read_recipe
from content.texts import voice
from engine.campaign.projects.state import Guess
from tests.bot.chat_driver import START
from tests.bot.chat_games.projects.queries import draft, taps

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
    assert "не вошло, останется заметкой мастеру: «Но только в полнолуние.»" in lords(
        taps("Аня", "Сколько длится > Раундов: 3")
    )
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
