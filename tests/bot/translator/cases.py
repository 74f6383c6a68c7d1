"""Prints the brief for an idea, or judges a model's answer to it.

python -m tests.bot.translator.cases CRAFT IDEA > brief.txt
python -m tests.bot.translator.cases CRAFT IDEA answer.txt
"""

import sys
from pathlib import Path

import yaml

from bot.parsing.answers import rule_in
from bot.runtime.translator.model import Declined, Unreadable
from bot.runtime.translator.rules import draft_of, read_rule
from bot.views.effects import explain
from bot.views.translator.rule_brief import rule_brief
from content.rulebook import bundled_rulebook
from content.texts import voice

RULES = bundled_rulebook()


def brief(craft, idea):
    return rule_brief(RULES, draft_of(craft, idea).effect, idea).as_file()


def reading(craft, idea, answer):
    return read_rule(answer, RULES, draft_of(craft, idea))


def entry(craft, idea, answer):
    """For `content/briefs/cases.yaml`, under a comment with the bot's reading or its complaint."""
    case = {"craft": craft, "idea": idea, "answer": answer}
    try:
        guess = reading(craft, idea, answer)
    except (Unreadable, Declined) as mistake:
        told, case["right"] = f"Refused. {mistake}", False
    else:
        told = " ".join([*explain(voice("en"), RULES, guess.effect), f"Left over: {guess.unread or '-'}"])
        case["rule"] = rule_in(answer).keywords
    return f"# {' '.join(told.split())}\n" + yaml.safe_dump([case], allow_unicode=True, sort_keys=False)


if __name__ == "__main__":
    craft, idea, *file = sys.argv[1:]
    print(entry(craft, idea, Path(*file).read_text(encoding="utf-8")) if file else brief(craft, idea))
