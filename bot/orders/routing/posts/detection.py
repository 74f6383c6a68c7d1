"""Telling a turn post from ordinary orders, and from talk."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bot.chat.message import Question
from bot.orders.catalogue import BY_NAME
from bot.orders.order import Asking, Impact
from bot.orders.routing.posts.reader import plan_post
from bot.orders.routing.posts.step import Step, works
from bot.orders.routing.reader import read_order
from bot.orders.routing.resolve import resolve
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase, gives_order, read_message
from bot.parsing.clauses import clauses
from bot.parsing.headings import has_headings, is_tagged, list_items
from bot.parsing.morphology import doer
from bot.parsing.text import gist, words, words_in
from engine.campaign.command import Role
from engine.campaign.projects.state import SEAT_OF
from engine.refusal import Refusal

LONGEST_MESSAGE = 4096
LONGEST_POST = 12_000
"""In characters."""

_TURN = re.compile(r"\s*[/!]? ?(?:ход|turn)(?:@\w+)?\b[ :,.—–-]*", re.IGNORECASE)
_SHORTEST_STORY = 12
"""In words. A Lord who writes the bot this much with no order in it is telling a story."""
_LONGEST_PLAIN_ORDER = 3
_LONGEST_RECURRING = 60
"""In characters. Everybody types the same short orders."""


def read_text(text: str, *, addressed: bool) -> list[Phrase]:
    """A message's phrases. One with `/ход`, `#ход` or a move's heading is a single phrase, the post."""
    return list(_read_short(text, addressed) if len(text) <= _LONGEST_RECURRING else _read(text, addressed))


def _read(text: str, addressed: bool) -> list[Phrase]:
    phrases = read_message(text[:LONGEST_MESSAGE], addressed=addressed)
    opening = phrases[0] if phrases else None
    if phrases and phrases[-1].is_verbatim:
        return read_message(text, addressed=addressed) if text[LONGEST_MESSAGE:] else phrases
    turn = (
        _TURN.match(text) if opening and opening.order is BY_NAME["turn"] and not opening.reworded else None
    )
    if turn and _says_something(body := text[turn.end() :]):
        return [_post(body)]
    # A heading inside a description or the master's comment is a part of it.
    is_typed = (
        opening and opening.order and text.lstrip().startswith(("/", "!")) and gives_order(opening.text)
    )
    if not is_typed and (is_tagged(head := text[:LONGEST_POST]) or has_headings(head)):
        return [_post(text.strip().removeprefix("/"))]
    return phrases


_read_short = lru_cache(maxsize=2048)(_read)


def read_answer(question: Question, text: str) -> list[Phrase]:
    """The order that waited for this text."""
    answer = text.strip() if question.prose else " ".join(text.split())
    phrases = read_text(question.order.replace("{}", answer, 1), addressed=True)
    return [replace(first, prompted=question.prose) for first in phrases[:1]] + phrases[1:]


def _says_something(body: str) -> bool:
    """As "/ход пожалуйста", "/ход какой?" and a menu's "turn some task" do not."""
    said = [word for word in gist(body[:LONGEST_MESSAGE]) if word.isalpha()]
    return (
        bool(said)
        and said[0] != "some"
        and not (body.rstrip().endswith("?") and len(said) <= _LONGEST_PLAIN_ORDER)
    )


def unlabelled_post(text: str, phrases: Sequence[Phrase], situation: Situation) -> Phrase | None:
    """A Lord's words to the bot, if they read better as a post than as the `phrases`."""
    ctx = situation.ctx
    if (
        not (ctx.seats and ctx.campaign.live and ctx.campaign.turn)
        or situation.in_party
        or ctx.campaign.battle
    ):
        return None
    if not phrases:
        return _listed_post(text, situation)
    first = phrases[0]
    if first.is_post or any(each.order and each.order.exact for each in phrases):
        return None
    if len(phrases) == 1 and first.order and first.order.game == "campaign" and gives_order(first.text):
        is_typed_prose = first.prefixed and first.order.own_words != "none"
        if is_typed_prose or len(text.split()) <= _LONGEST_PLAIN_ORDER:
            return None
        if text.lstrip().startswith(("/", "!")) and len(clauses(text)) == 1:
            return None
    if _is_question(text) or _is_an_answer(text):
        return None
    meant = [resolve(phrase, situation) for phrase in phrases]
    if any(
        each.order and each.order.role is Role.MASTER and ctx.is_master and gives_order(each.text)
        for each in meant
    ):
        return None
    plain = all(_is_plain(each, situation) for each in meant)
    if plain and not any(each.order and each.order.prose and not each.prefixed for each in meant):
        return None
    post = _post(text.strip().removeprefix("/").removeprefix("!"))
    steps = plan_post(post.arguments, situation).steps
    found = {it.phrase.order for it in steps if _is_evidence(it, situation)}
    if plain:
        # A description may have swallowed the orders after it.
        return post if len(found) > len(meant) else None
    led = {
        each.order
        for each in meant
        if each.order and (each.order.impact is Impact.ADDS or each.order.prose) and gives_order(each.text)
    }
    is_story = (
        not steps
        and len(words_in(text)) >= _SHORTEST_STORY
        and "?" not in text
        and not gives_order(first.text)
    )
    return post if found - led or (steps and not gives_order(first.text)) or is_story else None


def _is_evidence(step: Step, situation: Situation) -> bool:
    """Whether the step shows a text to be a post. A rule that fits either craft is any line with a bonus."""
    if not step.order:
        return False
    names = {order.split()[0] for order in (step.order, *(it.order for it in step.alternatives))}
    is_of_either_craft = len(names & SEAT_OF.keys()) > 1
    return not is_of_either_craft and works(step.order, situation)


def _listed_post(text: str, situation: Situation) -> Phrase | None:
    """In the group, a Lord's list with both moves in it is a post, whatever it has for headings."""
    steps = plan_post(text, situation).steps if list_items(text) else []
    slots = {step.slot for step in steps if step.order}
    is_turn = (
        slots & {"strategy", "cult"} and len(slots) > 1 and any(it.order and not it.guessed for it in steps)
    )
    return _post(text) if is_turn else None


def _is_question(text: str) -> bool:
    parts = clauses(text)
    opens_as_one = len(parts) == 1 and not words("inquiring", "wondering").isdisjoint(parts[0].said[:1])
    return opens_as_one or all(each.asks for each in parts)


def _is_an_answer(text: str) -> bool:
    """A button's label, or a second thought such as "нет, лучше муштра"."""
    said = words_in(text)
    is_label = len(said) <= _LONGEST_PLAIN_ORDER and len(clauses(text)) == 1 and not any(map(doer, said))
    return is_label or (len(said) < _SHORTEST_STORY and bool(words("no") & set(said[:1])))


def _is_plain(phrase: Phrase, situation: Situation) -> bool:
    """Whether the line opens with an order and reads to its end."""
    order = phrase.order
    if order is None or (order is BY_NAME["go"] and not (situation.crawl and situation.crawl.tavern.crawl)):
        return False
    if order.impact is Impact.LOOKS or order.role is not Role.LORD:
        is_brief = phrase.reworded or len(phrase.text.split()) < _SHORTEST_STORY or phrase.text.endswith("?")
        return is_brief and (phrase.reworded or gives_order(phrase.text))
    try:
        read_order(phrase, situation)
    except (Asking, Refusal):
        return False
    return phrase.reworded or gives_order(phrase.text) or len(phrase.text.split()) <= _LONGEST_PLAIN_ORDER + 1


def _post(body: str) -> Phrase:
    return Phrase(f"turn {body.strip()}", BY_NAME["turn"], body.strip(), prefixed=True, is_post=True)
