import pytest

from bot.parsing import numbers
from bot.parsing.keyword_form.hints import guesses
from bot.parsing.lexicon import Lexicon
from bot.parsing.prose import read_proposal
from bot.parsing.scanner import scan
from bot.parsing.text import DIE, clean, fold, tokens
from content.rulebook import bundled_rulebook


def read(text):
    return read_proposal(text, "doctrine", bundled_rulebook(), "ru")


@pytest.mark.parametrize(
    ("typed", "folded"),
    [("Гoблина", "гоблина"), ("cтpax", "страх"), ("gоblin", "goblin"), ("vipзал и hp", "vipзал и hp")],
)
def test_look_alike_letters_are_mended_where_that_makes_one_alphabet(typed, folded):
    assert fold(typed) == folded


@pytest.mark.parametrize(
    "text", ["Злоба: гоблины получают +1 к урону", "когда: попадание; если: цель гоблин; то: урон +1"]
)
def test_prose_and_the_keyword_form_read_look_alike_letters_as_orders_do(text):
    assert read(text).effect.clauses == read(text.replace("о", "o", 3).replace("гоб", "гoб")).effect.clauses


def test_an_unknown_word_with_a_look_alike_letter_is_quoted_as_typed():
    assert [snag.words for snag in read("Злоба: гoблины шмыгaют +1 к урону").snags] == ["шмыгaют"]


@pytest.mark.parametrize("die", ["1d6", "1к6", "1Д6", "1k6", "d6"])
def test_prose_reads_every_spelling_of_a_die(die):
    assert DIE.fullmatch(die)[2] == "6"
    assert read(f"Злоба: +{die} к урону").effect.clauses == read("Злоба: +1d6 к урону").effect.clauses


def test_cleaning_drops_control_characters_and_keeps_lines_and_emoji():
    assert clean("а\x00\u202eб\r\nв\tг\u00a0🧙\u200d♂\ud800") == "аб\nв г 🧙\u200d♂"


def test_orders_and_the_keyword_form_suggest_the_same_spelling():
    known = ["броня", "урон", "уровень"]
    assert Lexicon({word: [word] for word in known}).nearest(["уорн"]) == guesses("Уорн", known) == ["урон"]


@pytest.mark.parametrize(
    ("said", "digits"),
    [
        ("сто двадцать три", "123"),
        ("две тысячи триста", "2300"),
        ("двадцать тысяч", "20000"),
        ("дюжину", "12"),
        ("две дюжины", "24"),
        ("полтора десятка", "15"),
        ("пять десятков", "50"),
        ("пару сотен", "200"),
        ("two hundred five", "205"),
        ("триста двести", "300 200"),
        ("тридцать двадцать", "30 20"),
        ("два двенадцать", "2 12"),
        ("два сто", "2 100"),
        ("двадцать пару", "20 2"),
        ("двадцать полтора", "20 1.5"),
        ("пару-тройку", "2 3"),
        ("десятка два", "10 2"),
    ],
)
def test_words_join_only_into_a_number_that_they_spell(said, digits):
    assert numbers.in_digits(tokens(said)) == digits.split()
    assert [mark.value for mark in scan(said, ["use"], {})] == digits.split()
