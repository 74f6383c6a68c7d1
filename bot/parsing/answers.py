"""Finds the rule or the orders in a language model's answer, among its code fences and its chatter."""

import re
from typing import NamedTuple

from bot.parsing.keyword_form import looks_like_keywords, parse_keywords
from bot.parsing.projects.portraits import with_portraits_from
from bot.parsing.text import clean
from engine.campaign.projects.state import Draft
from engine.effects.effect import Effect
from engine.rulebook import Rulebook

_THOUGHTS = re.compile(r"<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)", re.DOTALL)
_FENCE = re.compile(r"```(?:[\w -]*\n)?(.*?)(?:```|\Z)", re.DOTALL)
_LEFT_OVER = re.compile(r"[\W_]*left ?over[*_]*:[*_]*(.*)", re.IGNORECASE)
_NOTHING = ("", "nothing", "none", "ничего", "нет")
_BULLET = re.compile(r"^\s*(?:[-*•>]|\d+[.)])\s+")


class Rule(NamedTuple):
    keywords: str
    """Empty if the answer has none."""
    left_over: str
    """The author's words that the keywords do not say."""


def rule_in(answer: str) -> Rule:
    """Whatever stands between two lines in the keyword form is kept, for the parser to object to."""
    answer = _spoken(answer)
    rest = next((found[1] for found in map(_LEFT_OVER.match, answer.split("\n")) if found), "")
    fenced = next(filter(_has_keywords, _FENCE.findall(answer)), None)
    lines = _lines(fenced or answer)
    formal = [place for place, line in enumerate(lines) if looks_like_keywords(line)]
    if formal and not fenced:
        lines = lines[formal[0] : formal[-1] + 1]
    rest = rest.strip(' `*«»“”"')
    left_over = "" if rest.strip(".-—()").lower() in _NOTHING else rest
    return Rule("\n".join(lines).strip() if formal else "", left_over)


def effect_for(draft: Draft, keywords: str, rules: Rulebook) -> Effect:
    """The effect that an answer's keywords give a draft. Of its present rules, nothing is kept."""
    blank = Effect(name=draft.effect.name, kind=draft.effect.kind)
    return with_portraits_from(draft.words, parse_keywords(keywords, rules, blank))


def is_pasted_answer(text: str) -> bool:
    """Whether a person's text is a model's answer. A messenger may have turned its fence into formatting."""
    first, *others = text.split("\n")
    is_introduced = bool(others) and first.rstrip().endswith(":") and not looks_like_keywords(first)
    is_marked = "```" in text or any(map(_LEFT_OVER.match, others))
    return (is_marked and bool(rule_in(text).keywords)) or (is_introduced and _ends_in_chatter(others))


def declines(answer: str) -> bool:
    """Whether the model says that it has no translation, as the briefs tell it to."""
    return any(line.strip(" .*") == "NONE" for line in _lines(_spoken(answer)))


def orders_in(answer: str) -> list[str]:
    """The lines that begin with a slash."""
    answer = _spoken(answer)
    for text in (*_FENCE.findall(answer), answer):
        if orders := [line for line in _lines(text) if re.match(r"/[^\W\d_]", line)]:
            return orders
    return []


def _spoken(answer: str) -> str:
    return clean(_THOUGHTS.sub("", answer))


def _lines(text: str) -> list[str]:
    """Without their Markdown, and up to the line of what is left over."""
    lines = [_BULLET.sub("", line).strip(" \t`") for line in text.split("\n")]
    return lines[: next((place for place, line in enumerate(lines) if _LEFT_OVER.match(line)), None)]


def _has_keywords(text: str) -> bool:
    return any(map(looks_like_keywords, _lines(text)))


def _ends_in_chatter(lines: list[str]) -> bool:
    """Keywords, and then a question or an exclamation, which no rule of the author's own ends in."""
    *rules, last = [line for line in lines if line.strip()] or [""]
    return bool(rules) and all(map(looks_like_keywords, rules)) and last.rstrip().endswith(("?", "!"))
