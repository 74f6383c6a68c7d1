"""The keyword form parses back to the same data."""

import pytest

from bot.parsing.keyword_form import looks_like_keywords, parse_keywords
from bot.views.effects import explain, keyword_form
from content.texts import LANGUAGES, voice
from engine.effects.effect import Effect
from tests.bot.parsing.keyword_form.samples import BUNDLED, RULES, blank, names, typed, whole_form
from tests.engine.effects.random_effects import random_effect

LONGEST_MESSAGE = 4096


def assert_reads_back(effect, rules=RULES):
    for say in map(voice, LANGUAGES):
        whole = whole_form(say, rules, effect)
        assert parse_keywords(whole, rules, Effect(name=effect.name, kind=effect.kind)) == effect, whole
        usual = keyword_form(say, rules, effect)
        assert parse_keywords(usual, rules, effect) == effect, usual
        assert all(map(looks_like_keywords, usual.split("\n")))


@pytest.mark.parametrize("seed", range(40))
def test_a_random_effect_parses_back_to_the_same_data(seed):
    assert_reads_back(random_effect(seed))


@pytest.mark.parametrize("id", BUNDLED)
def test_a_bundled_effect_parses_back_to_the_same_data(id):
    assert_reads_back(BUNDLED[id])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", RULES.examples)
def test_each_sample_proposal_can_be_typed_from_nothing_in_one_message(id, language):
    say, example = voice(language), RULES.examples[id]
    text = keyword_form(say, RULES, example)
    assert len(text) < LONGEST_MESSAGE / 2
    assert "#" not in text
    assert explain(say, RULES, typed(text, example.kind)) == explain(say, RULES, example)


def test_the_simplest_rule_prints_as_people_write_it():
    effect = typed("когда: попадание; если: цель нежить; то: урон +1")
    assert keyword_form(voice("ru"), RULES, effect) == "когда: попадание; если: цель нежить; то: урон +1"
    assert keyword_form(voice("en"), RULES, effect) == "when: hit; if: target is undead; then: damage +1"


@pytest.mark.parametrize(
    "text",
    [
        "то: урон +1; когда: всё",
        "«открыта",
        "» и «",
        '“a” ” "b"',
        "две\nстроки",
        "\\n \\",
        "(((",
        "  ,.; + −1 ",
    ],
)
def test_any_text_survives_as_a_note_and_as_a_name(text):
    name = {"ru": {"one": text}}
    assert_reads_back(
        blank(
            statuses={"odd": {"name": name}},
            species={"odd": {"name": name, "hp": 1, "armor": 1}},
            clauses=[
                {"when": "activation", "do": [{"note": {"ru": text}}, {"apply": "odd"}, {"summon": "odd"}]}
            ],
        )
    )


def test_namesakes_are_told_apart_by_their_ids():
    effect = blank(
        statuses={"one": {"name": names("яд", "bane")}, "other": {"name": names("яд", "bane")}},
        species={"mine": {"name": names("гоблин", "goblin"), "hp": 1, "armor": 1}},
        counters={"Souls": {}, "souls": {}},
        clauses=[
            {"when": "activation", "do": [{"apply": "other"}, {"summon": "mine"}, {"summon": "goblin"}]},
            {"when": "fled", "do": [{"note": {"ru": "а", "en": "a"}}, {"note": {"ru": "а", "en": "b"}}]},
            {"when": "slew", "do": [{"count": "Souls", "add": {"counter": "souls"}}]},
        ],
    )
    assert "наложить #other на себя, призвать «гоблин», призвать #goblin" in keyword_form(
        voice("ru"), RULES, effect
    )
    assert_reads_back(effect)


def test_arithmetic_keeps_its_shape():
    level = {"stat": "level"}
    amounts = [
        {"minus": 1},
        {"minus": {"minus": level}},
        {"sum": [{"sum": [1, level]}, -1, {"minus": 2}, {"minus": {"sum": [level, 1]}}]},
        {"divide": {"minus": level}, "by": {"product": [-2, level]}},
        {"minus": {"divide": level, "by": 2, "round": "up"}},
    ]
    assert_reads_back(blank(clauses=[{"when": "slew", "do": [{"give_dice": each} for each in amounts]}]))


def test_a_result_called_x_is_no_sign_of_multiplication():
    doubling = {"when": "always", "do": [{"modify": "damage", "multiply": -1}]}
    assert_reads_back(blank(clauses=[{"when": "slew", "do": [{"remember": 1, "name": "x"}]}, doubling]))


def test_the_largest_and_the_deepest_effects_that_the_limits_allow_parse_back():
    limits, amount, condition, step = RULES.projects, {"stat": "level"}, {"is": "wounded"}, {"heal": 1}
    for _ in range(limits.deepest - 2):
        amount, condition = {"sum": [1, amount]}, {"any_of": [{"is": "lord"}, condition]}
    for _ in range(limits.deepest - 1):
        step = {"if": [{"is": "armed"}], "then": [step, {"heal": 1}]}
    deep = [{"when": "slew", "if": [condition], "do": [{"heal": amount}]}, {"when": "slew", "do": [step]}]
    harm = {"harm": {"sum": [{"stat": "max_hp", "of": "victim"}, 1]}, "who": "attacker", "type": "holy_water"}
    long = [{"when": "slew", "do": [harm] * limits.most_in_list}] * (limits.most_clauses - len(deep))
    effect = blank(clauses=deep + long)
    assert typed(keyword_form(voice("ru"), RULES, effect)) == effect


def test_an_amendment_names_the_species_of_projects_in_force():
    rules = RULES.extended({"p1": RULES.examples["stitchling"]})
    assert_reads_back(RULES.examples["stitchling"], rules)
    assert_reads_back(blank(clauses=[{"when": "death", "do": [{"summon": "p1.spiderling"}]}]), rules)


def test_an_edit_keeps_ids_and_translations_and_drops_the_labels_of_what_is_gone():
    pawn = RULES.examples["pawned_soul"]
    edited = parse_keywords("когда: применение; то: Долг +1\nсчётчик: Долг, на игру", RULES, pawn)
    assert edited.clauses[0].do[0].count == "owed"
    assert edited.labels == {"owed": pawn.labels["owed"]}


def test_adding_keeps_what_there_is():
    saws = RULES.examples["saw_edges"]
    more = parse_keywords("если: на цели кровотечение; то: урон +1", RULES, saws, adding=True)
    assert (more.holder, more.statuses, more.clauses[:-1]) == (saws.holder, saws.statuses, saws.clauses)
    assert more.clauses[-1].if_[0].bears == "bleeding"
