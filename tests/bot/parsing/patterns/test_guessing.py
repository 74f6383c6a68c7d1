"""The catalogue of patterns, and the guesses that it gives."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from bot.orders.projects import drafting, guessing
from bot.orders.projects.reading import read_draft
from bot.parsing.keyword_form import parse_keywords
from bot.parsing.recipes.faces import on_faces
from bot.parsing.recipes.writing import written
from bot.views.context import ViewContext
from bot.views.effects import explain
from content.language.patterns import catalogue
from content.language.recipes import Part, read_recipe
from content.texts import LANGUAGES, voice
from engine.effects.effect import Effect
from engine.naming import Noun
from engine.refusal import Refusal
from tests.bot.chat_driver import START

NAMED = yaml.safe_load(Path(__file__).with_name("names.yaml").read_text(encoding="utf-8"))
RETOLD = {
    "tactics": "doctrine Умники. Наши станут умнее и запомнят приказы, где больше условий",
    "individuality": "doctrine Карьеризм. Бойцы копят опыт, но терпят потери от дружественного огня",
    "merriment": "doctrine Угар. Победа даёт мотивации по отношению побеждённых к победителям",
    "sacrifice": "ritual Алтарь. Страх или власть растут на число жертв, держится до следующего хода",
    "debauchery": "ritual Лень. За ход без боёв запросы ниже, а после праздности штраф к урону",
    "unholy_chants": "ritual Хор. Всякий осквернённый храм навек прибавит нам 1 знание",
    "cursed_arrows": "enchant Невезуха. Стрела вместо урона ест столько кубиков, хоть до отрицательных",
    "frost_sorrow": "enchant Иней. Меч вместо урона делает из врага глыбу с защитой 9, бьётся дробящим",
    "poisoned_air": "enchant Смог. Травит всех врагов на 1д6, а знания навсегда падают на 1",
    "spike_trap": "invent Сюрприз. Наш уходит с клетки, враг её занимает и уничтожен",
    "acid_bomb": "invent Шипучка. Швыряем, защита тает, у кого 10 и меньше, тот теряет 1 хит. По 1д6 в день",
    "supermagnet": "invent Липучка. Железные стрелы летят только в неё и не вредят, сама она на 12 хитов",
}


@pytest.fixture
def ctx(table):
    campaign, rules = table.load()
    return ViewContext(say=voice("ru"), campaign=campaign, rules=rules, now=START)


def read(ctx, craft, text):
    return read_draft(ctx, drafting.blank(ctx, craft), text, craft)


def test_each_idea_gets_its_name_and_a_guess_that_is_its_recipes_rule(ctx):
    for idea in NAMED:
        draft = read(ctx, *next(iter(idea.items())))
        assert ctx.title(draft.effect.name) == idea["name"]
        assert guessing.effect_of(ctx, draft, read_recipe(draft.guess.recipe.split())) == draft.guess.effect


def test_each_stock_project_is_known_by_its_themes(ctx):
    guesses = {id: read(ctx, *text.split(" ", 1)).guess for id, text in RETOLD.items()}
    assert {id: it and it.recipe for id, it in guesses.items()} == {
        id: f"stock.{id}" for id in ctx.rules.stock
    }


def test_a_figure_that_has_no_place_stays_a_note(ctx):
    guess = read(
        ctx, "ritual", "Оброк. Каждый ход капает по 1 золотому. Старосте полагается 7 пряников."
    ).guess
    assert (guess.recipe, guess.unread) == ("income", "Старосте полагается 7 пряников.")


@pytest.mark.parametrize(
    ("more", "is_quoted"),
    [
        ("Скелеты при этом пляшут.", True),
        ("Копья идут в переплавку.", True),
        ("Но только в полнолуние.", True),
        ("Стоит 7 пряников.", True),
        ("Клирик стоит на стрёме.", True),
        ("Вчера скелеты плясали.", False),
        ("Глеб, не ной.", False),
        ("По-моему, не имба.", False),
    ],
)
def test_an_unused_clause_is_quoted_unless_it_is_story(ctx, more, is_quoted):
    guess = read(ctx, "forge", f"Сковородки. Клепаю гоблинам нагрудники, +1 к броне. {more}").guess
    assert guess.unread == more * is_quoted


@pytest.mark.parametrize("text", ["Пилы: они страшно визжат", "Дверь загадывает героям загадку"])
def test_an_idea_with_no_rule_gets_no_guess(ctx, text):
    assert read(ctx, "invent", text).guess is None


def test_a_guess_that_would_lose_the_figures_is_not_made(ctx):
    assert read(ctx, "enchant", "Маятник. Качается на d20, от 4 до 9 скрипит, на 12 поёт").guess is None


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "Кожа: перед боем один выбранный союзник получает +2 брони на 3 раунда",
            "указанный игроком союзник",
        ),
        ("Заклинание «Цепная молния»: раз за бой 1d6 урона трём случайным врагам", "Цепная молния:"),
        (
            "Пауки получают регенерацию, но каждый требует на 1 мотивации больше",
            "существа в мотивации",
        ),
        ("вид: жаба, хиты 6, броня 11", "предпочитает по порядку: страх, власть, знания, золото"),
    ],
)
def test_an_exact_reading_says_what_was_written(ctx, text, told):
    effect = read(ctx, "enchant", text).effect
    assert told in f"{ctx.title(effect.name)}: {explain(ctx.say, ctx.rules, effect)}"


def test_a_difference_is_told_with_a_minus(ctx):
    effect = written([Part("second_roll")], Effect(name={"ru": Noun(one="Проба")}, kind="forge"), ctx.rules)
    assert "1d6 − 1" in explain(voice("en"), ctx.rules, effect)[1]


def test_low_faces_of_the_die_to_hit_end_where_they_were_said_to():
    assert on_faces("hit die", "1-6") == "hit die at most 6"


def test_an_engines_weapon_is_used_or_refused(ctx):
    engine = "item: at once 1, engine “ram”\nspecies: “ram”, engine, HP 10, armour 14, weapon axe"
    base = drafting.blank(ctx, "invent").effect
    with pytest.raises(Refusal) as refused:
        parse_keywords(engine, ctx.rules, base)
    assert refused.value.facts["cause"] == "armed-engine"
    assert parse_keywords(
        f"{engine}\nwhen: action; to: nearest enemy; then: attack chosen", ctx.rules, base
    ).clauses


def test_every_pattern_is_a_rule_in_both_languages_and_every_option_has_words(ctx):
    base = Effect(name={"ru": Noun(one="Проба")}, kind="enchant")
    for id, pattern in catalogue().patterns.items():
        earlier = [Part("blessing")] * ("$earlier" in pattern.lines)
        effect = written([*earlier, Part(id)], base, ctx.rules)
        assert all(explain(voice(it), ctx.rules, effect) and pattern.name[it] for it in LANGUAGES), id
    options = [it for slot in catalogue().slots.values() for it in slot.options.values()]
    assert all(bool(it.ru) == bool(it.en) and ("_" in it.ru) == ("_" in it.en) for it in options)


def test_any_typed_recipe_is_a_rule_or_is_refused(ctx):
    chance, made = random.Random(1), 0
    blanks = ["", ":0", ":2", ":1d6", ":6-2", ":99+", ":-1", ":goblin", ":sword", ":x+y"]
    for _ in range(120):
        id, pattern = chance.choice(list(catalogue().patterns.items()))
        slots = {it: list(catalogue().slots[it].options) for it in chance.choices(pattern.slots, k=3)}
        said = [f"{slot}={chance.choice(keys)}{chance.choice(blanks)}" for slot, keys in slots.items()]
        recipe = read_recipe([id, *(it for it in said if read_recipe([id, it]))])
        craft = chance.choice(["forge", "doctrine", "ritual", "enchant", "invent", "trait"])
        with suppress(Refusal):
            made += guessing.effect_of(ctx, drafting.blank(ctx, craft), recipe).does_anything
    assert made > 60
