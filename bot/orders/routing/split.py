"""Splitting a message into phrases, each with the order whose verb it has, and telling them from talk."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.orders.catalogue import BY_NAME, verbs
from bot.orders.order import Impact, Order
from bot.orders.routing.exact import exact_order
from bot.parsing.dice.pieces import has_dice, looks_like_dice
from bot.parsing.idioms import idiom_in
from bot.parsing.keyboards import respellings
from bot.parsing.morphology import doer, is_past
from bot.parsing.questions import Verb, answer_to
from bot.parsing.text import fold, gist, tokens, words

MOST_ORDERS = 20
"""In one message."""
IN_BATTLE = {"attack": "attack", "flee": "flee", "go": "step"}
"""A crawl's orders, and their words among the arguments of a battle's action."""

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_PREFIX = re.compile(r"(?:^/ (?=[^\W\d])|(?:^|(?<=\s))(?:/|!(?!!) ?))(?=\w|[,;'\[.][a-z]{3})")
_HANDLE = re.compile(r"^(\w+)@[A-Za-z0-9_]+")
_NEXT_COMMAND = re.compile(r"\s(?=/[^\W\d_]+)")
_CONJUNCTION = re.compile(r"(?<!\s)(?:\s*[,;.!]|\s+(?:и|а|потом|затем|and|then))\s+", re.IGNORECASE)
_AS_MANY_AS_ALLOWED = re.compile(r"\bсколько (?:можно|возможно)\b(?!.*\?)", re.IGNORECASE)
"""After the verb. Before it, these words ask a question."""
_LIST_LINE = re.compile(r"\s*(?:[-–—•*]|\d)")
_LONGEST_LEAD = 12
_LONGEST_OPENING = 160
"""In characters: enough to tell whether an order starts here."""
_NEAR_MISS = 0.7
_SHORTEST_MISS = 3


@dataclass(frozen=True)
class Phrase:
    """One order as it was typed, or a line that seems meant as one."""

    text: str
    order: Order | None = None
    arguments: str = ""
    guesses: tuple[Order, ...] = ()
    """What it may have meant, when `order` is None."""
    lead: str = ""
    """What came before the verb of an order in prose."""
    prefixed: bool = False
    """An order in prose that was typed with `/` or `!`."""
    prompted: bool = False
    """Its arguments are a description that the bot has asked for."""
    reworded: bool = False
    """It is a set phrase or a question, and has no verb of its own."""
    is_post: bool = False
    """Its arguments are a whole turn post."""

    @property
    def is_verbatim(self) -> bool:
        return self.order is not None and self.order.verbatim

    @property
    def for_later(self) -> str:
        """The text to keep while the order waits, so that it will be taken as plainly then as now."""
        return f"/{self.text}" if self.prefixed or self.prompted else self.text


def read_message(text: str, *, addressed: bool) -> list[Phrase]:
    """The orders in a message; none at all if it is talk.

    A message is `addressed` in private or when it mentions the bot, and then needs no prefix.
    """
    phrases: list[Phrase] = []
    lines = text.split("\n")
    for place, line in enumerate(lines):
        if not line.strip():
            continue
        body = _after_prefix(line)
        last = phrases[-1] if phrases else None
        if body is not None and (exact := exact_order(body)):
            if exact[0].verbatim:
                return [*phrases, _exact_phrase("\n".join([body, *lines[place + 1 :]]))]
            phrases.append(_exact_phrase(body))
            continue
        if body is not None:
            body, handled = _HANDLE.subn(r"\1", body)
            if handled and not _verb_leads(body):
                continue
            phrases += [each for each in _read_line(body, prefixed=True) if addressed or _is_ours(each)]
            continue
        found = _read_line(line, prefixed=False) if addressed or last else []
        if last and last.order and _continues(last, line, found[0]):
            phrases[-1] = replace(last, text=f"{last.text}\n{line}", arguments=f"{last.arguments}\n{line}")
        elif addressed and gist(line):
            phrases += found
        elif found and found[0].order and found[0].order.impact is not Impact.LOOKS and gives_order(line):
            # Under an order, a line that lacks only its prefix is offered rather than lost.
            phrases += [replace(each, order=None, guesses=(each.order,)) for each in found if each.order]
    return phrases


def _exact_phrase(body: str) -> Phrase:
    found = exact_order(body)
    assert found
    return Phrase(body.strip(), *found, prefixed=True)


def _after_prefix(line: str) -> str | None:
    """What follows `/` or `!`, if only greetings and emoji come before it."""
    prefix = _PREFIX.search(line)
    if prefix is None:
        return None
    lead = line[: prefix.start()]
    if any(word not in words("courtesy", "greeting_tails") and word != "всем" for word in _words_of(lead)):
        return None
    return line[prefix.end() :]


def _words_of(text: str) -> list[str]:
    return [word for word in tokens(text) if word[0].isalnum()]


def _is_ours(phrase: Phrase) -> bool:
    """An unknown Latin command may be another bot's. Theirs are never in Russian."""
    return bool(phrase.order or phrase.guesses) or not phrase.text[:1].isascii()


def _continues(last: Phrase, line: str, alone: Phrase) -> bool:
    """Whether an unprefixed line, which on its own would read as `alone`, belongs to the order above it."""
    if last.order and last.order.prose:
        return not alone.order or alone.reworded or bool(gist(f"{alone.lead} {alone.arguments}"))
    if alone.order:
        return False
    tail = last.arguments.rstrip()
    return bool(gist(line)) and (
        tail[-1:] in (",", ":")
        or bool(_LIST_LINE.match(line))
        or (last.order is not None and last.order.answer is not None and (not tail or "\n" in last.arguments))
    )


def _read_line(line: str, *, prefixed: bool, room: int = MOST_ORDERS) -> list[Phrase]:
    """Once there is no `room` for more orders the rest stays whole, since the message will be refused."""
    if room <= 0:
        return [_read_phrase(line, prefixed=prefixed)]
    for gap in _NEXT_COMMAND.finditer(line):
        if _verb_leads(rest := line[gap.end() + 1 :]) and _verb_leads(line[: gap.start()]):
            first = _read_line(line[: gap.start()], prefixed=prefixed, room=room)
            return first + _read_line(rest, prefixed=True, room=room - len(first))
    phrase = _read_phrase(line.strip(), prefixed=prefixed)
    # A doubt in one half may govern the other, so such a line stays whole and is asked about.
    if (
        phrase.order
        and not phrase.order.prose
        and not set(tokens(line)) & (words("negation", "or", "asking") | {"?"})
    ):
        for joint in _CONJUNCTION.finditer(line):
            head, rest = line[: joint.start()], line[joint.end() :]
            if phrase.order.name == "roll" and _is_part_of_roll(rest[:_LONGEST_OPENING]):
                continue
            if gives_order(rest[:_LONGEST_OPENING]) and gives_order(head) and not _is_remark(rest):
                others = _read_line(rest, prefixed=False, room=room - 1)
                if phrase.order.name == "act" and others[0].order and others[0].order.name in IN_BATTLE:
                    break  # "действие стою и бью" is about one round, not two
                return [_read_phrase(head.strip(), prefixed=prefixed), *others]
    return [phrase]


def _is_remark(text: str) -> bool:
    """The second verb orders nothing in "уходят крысы, выходит орк" or in "забери заявку, я передумал"."""
    said = gist(text[:_LONGEST_OPENING])[:1]
    if words("second_thought") & set(said):
        return True
    return not verbs().as_written(said) and any(
        doer(word) == "someone" and not is_past(word) for word in said
    )


def _is_part_of_roll(text: str) -> bool:
    """In "к20, атака +3" and "к20 и кинь к6" a verb begins no new order."""
    found = _find_verb(text)
    return has_dice(text) or (found is not None and BY_NAME[found[0][0]].game == "crawl")


def _verb_leads(text: str) -> bool:
    found = _find_verb(text)
    return found is not None and not gist(text[: found[1]])


@lru_cache(maxsize=256)
def gives_order(text: str) -> bool:
    """Cached, since several steps of routing ask it of the same text."""
    return _verb_leads(text) or idiom_in(text) is not None


def _find_verb(text: str) -> tuple[tuple[str, ...], int, int] | None:
    """The first verb: the orders that it may name, and where it starts and ends."""
    spans = [found for found, _ in zip(_WORD.finditer(text), range(_LONGEST_LEAD), strict=False)]
    said = [(tokens(span[0]) or [span[0]])[0] for span in spans]
    for start in range(len(spans)):
        for end in range(min(len(spans), start + verbs().longest), start, -1):
            names = verbs().as_written(said[start:end])
            if (
                not names
                and len(said[start]) > 3
                and said[start] not in words("courtesy", "intent", "asking", "false_verbs")
            ):
                names = verbs().exactly(said[start:end]) if end == start + 1 else ()
            if names and not _moves_something(names, said[start], text[spans[end - 1].end() :]):
                return names, spans[start].start(), spans[end - 1].end()
    return None


def _moves_something(names: tuple[str, ...], verb: str, rest: str) -> bool:
    """The Russian for "translate" also moves goblins and clocks. It is that order only for a proposal."""
    if names != ("translate",) or verb.isascii():
        return False
    said = [word for word in gist(rest) if word.isalpha()]
    return bool(said) and words("translated").isdisjoint(said)


def _read_phrase(text: str, *, prefixed: bool) -> Phrase:
    if looks_like_dice(text):
        return Phrase(text, BY_NAME["roll"], text)
    found = _find_verb(text)
    named = BY_NAME[found[0][0]] if found else None
    verb: Verb = "none"
    if found and named:
        verb = "leads" if not gist(text[: found[1]]) else "looks" if named.impact is Impact.LOOKS else "acts"
    asks = not named or not named.prose or verb == "looks" or "?" in text
    if meant := idiom_in(text) or (asks and answer_to(text, verb)):
        name, _, arguments = meant.partition(" ")
        return Phrase(text, BY_NAME[name], arguments, reworded=True)
    if not found and (respelled := _respelled(text)):
        return respelled
    if prefixed and not found and (opening := _WORD.match(text)) and opening[0].isascii():
        return _near_miss(text, opening)
    if found:
        names, start, end = found
        lead = [word for word in gist(text[:start]) if word not in words("negation", "asking", "padding")]
        # In "/weather army" the command is not ours, whatever follows it.
        if not (prefixed and lead and lead[0].isascii() and lead[0].isalpha()):
            # What leads up to the verb stays among the arguments: "не" there matters as much as after it.
            before = text[:start] if gist(text[:start]) else ""
            arguments = f"{before} {_AS_MANY_AS_ALLOWED.sub('max', text[end:])}".strip()
            if len(names) == 1 and BY_NAME[names[0]].prose:
                arguments = text[end:].lstrip(" :,—").strip()
                return Phrase(text, BY_NAME[names[0]], arguments, lead=before, prefixed=prefixed)
            if len(names) == 1:
                return Phrase(text, BY_NAME[names[0]], arguments)
            return Phrase(text, None, arguments, tuple(BY_NAME[name] for name in names))
    first = next((word for word in _WORD.finditer(text) if gist(word[0])), None)
    return _near_miss(text, first) if first else Phrase(text)


def _respelled(text: str) -> Phrase | None:
    """An order in the wrong layout or alphabet is offered, in the letters that it should have had."""
    for other in respellings(text[:_LONGEST_OPENING]) if len(text) <= _LONGEST_OPENING else ():
        found = _find_verb(other)
        # A short word turns into some verb too easily.
        if found and found[1] == 0 and found[2] > _SHORTEST_MISS:
            return Phrase(text, None, other[found[2] :].strip(), tuple(BY_NAME[name] for name in found[0]))
    return None


def _near_miss(text: str, first: re.Match[str]) -> Phrase:
    word, rest = fold(first[0]), text[first.end() :].strip()
    if len(word) < _SHORTEST_MISS or word in words("inquiring", "asking", "yes", "no", "false_verbs"):
        return Phrase(text)
    names = verbs().completions(word) or tuple(verbs().nearest([word], least=_NEAR_MISS))
    return Phrase(text, None, rest, tuple(BY_NAME[name] for name in names[:3]))
