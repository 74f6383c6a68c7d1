import pytest

from bot.parsing.answers import rule_in
from bot.views.effects.reference import TABLE
from content.language.briefs import cases, examples
from tests.bot.translator.cases import brief, entry, reading
from tests.docs.effect_tables import PAGES

RULE = "holder: sword\nwhen: hit; then: damage +1"


def test_the_recorded_answers_read_as_they_did():
    for case in cases():
        if case.rule:
            read, meant = (reading(case.craft, case.idea, it).effect for it in (case.answer, case.rule))
            assert read == meant, case.idea
        else:
            assert not case.right, case.idea


def test_the_briefs_examples_are_read_and_it_shows_no_recorded_case():
    text = brief("forge", "моя идея")
    for each in examples():
        assert reading(each.craft, each.idea, each.answer).effect.does_anything
        assert each.answer in text
    assert [case.idea for case in cases() if case.idea in text] == []
    assert text.endswith("Craft: forge\nIdea: моя идея\n")


def test_the_brief_has_every_table_of_the_reference():
    text, tables = brief("forge", "идея"), list(TABLE.finditer(PAGES["en"].read_text(encoding="utf-8")))
    assert len(tables) > 10
    assert [each[1] for each in tables if each[0] not in text and each[3] != "role"] == []


@pytest.mark.parametrize(
    "answer",
    [
        RULE,
        f"Sure! Here it is:\n\n```yaml\n{RULE}\nleft over: nothing\n```\nNote: swords only.",
        f"<think>when: miss; then: damage +5</think>\n```\n{RULE}\n```",
        f"Вот правило:\n{RULE}\n**Left over:** none.\nNote: hope it helps",
        "- `holder: sword`\r\n- `when: hit; then: damage +1`",
    ],
)
def test_a_rule_is_found_among_fences_and_chatter(answer):
    assert rule_in(answer) == (RULE, "")


def test_a_line_in_the_middle_of_a_rule_is_never_skipped():
    answer = "holder: sword\nbut only on Tuesdays\nwhen: hit; then: damage +1"
    assert entry("forge", "идея", answer).startswith("# Refused.")
