"""Reader of a hero's short sentence, such as "лезу по верёвке" or "пусть Вера ведёт".

A sentence is one verb in any form, with at most one companion and what the verb acts on. It is rewritten as
an order only if every word has a part in it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bot.orders.arguments import people
from bot.orders.crawl.party import cards_in_sight
from bot.parsing import names, numbers
from bot.parsing.morphology import doer, forms, is_past
from bot.parsing.text import gist, words, words_in
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.layout import DIRECTIONS

_ORDERS_FOR_A_THING = {"gathering": "kit", "sharing": "claim"}
_WALKING = ("walk", "climb", "leave", "retreat", "run")
_USING = ("use", "potion", "scroll", "torch", "tool")


@dataclass(frozen=True)
class _Sentence:
    """A sentence in its parts. `rest` is all but the verb, the companion and the words of manner."""

    ctx: CrawlViewContext
    verb: str
    companion: str
    """As a button would name them, or empty."""
    rest: list[str]

    def does(self, *acts: str) -> bool:
        return _is_verb(self.verb, *acts)

    def without(self, *groups: str) -> list[str]:
        return [word for word in self.rest if word not in words(*groups)]

    @property
    def objects(self) -> list[str]:
        return self.without("crawl_filler")

    @property
    def is_request(self) -> bool:
        """Whether it is said to somebody, as "дай" is, and does not tell the speaker's own act."""
        return doer(self.verb) == "others"


def order_in(text: str, ctx: CrawlViewContext, *, contested: bool) -> str | None:
    """The order of a party's member. A verb that is `contested` by the campaign needs a crawl's object."""
    if _is_in_doubt(text):
        return None
    said = _meaningful(text)
    companion = _take_companion(ctx, said)
    verbs = [word for word in said if _is_verb(word, *_READERS)]
    rest = [word for word in said if word not in verbs]
    if verbs[1:] or (contested and not (verbs and rest)):
        return None
    sentence = _Sentence(ctx, verbs[0] if verbs else "", companion, rest)
    if not verbs:
        return _lead(sentence) or _smash(sentence) or _bare_thing(sentence)
    if doer(sentence.verb) == "someone" and sentence.verb not in _spellings(*_READERS):
        return _lead(sentence)  # nobody acts for another hero
    return next(filter(None, (read(sentence) for act, read in _READERS.items() if sentence.does(act))), None)


def asks_a_companion(text: str, ctx: CrawlViewContext) -> bool:
    """Whether it is like "Вера, отдай факел", which must not part its author from a torch."""
    said = _meaningful(text)
    verb = next((word for word in said if _is_verb(word, "give", "distract", "cover", *_USING)), None)
    if verb is None or doer(verb) not in ("someone", "others"):
        return False
    before = said[: said.index(verb)]
    is_named = len(before) == 1 and before[0] in {
        words_in(it.player.name + " x")[0] for it in ctx.tavern.party
    }
    return is_named or (
        _is_verb(verb, "give", "cover") and not words("crawl_to_me").isdisjoint(words_in(text))
    )


def joins(text: str, ctx: CrawlViewContext, *, contested: bool) -> bool:
    """Whether an outsider's words ask into the party: "я тоже иду", "возьмите меня с собой"."""
    said = [word for word in words_in(text) if word not in words("courtesy", "crawl_manner")]
    if contested and not (said[1:] and words("crawl_joining") & set(said)):
        return False  # "собрать отряд" is a Lord's order
    # A Lord who goes "с Аней" may mean her mission.
    if not ctx.seats and words("accompanying") & set(said):
        _take_companion(ctx, said)
    signs = [word for word in said if word in words("crawl_joining") or _is_verb(word, "walk", "join")]
    idle = words("intent", "and", "crawl_filler", "crawl_joining_filler")
    return said == ["и", "я"] or (bool(signs) and all(word in signs or word in idle for word in said))


def destination(text: str) -> list[str]:
    """Where a call such as "идём в поход" or "хочу в склеп" is bound. Empty if it is no such call."""
    said = _meaningful(text)
    into = next((place for place, word in enumerate(said) if word in words("crawl_into")), None)
    if into is None or _is_in_doubt(text):
        return []
    idle = words("crawl_joining_filler", "crawl_filler")
    is_call = all(_is_verb(word, "walk", "climb", "join") or word in idle for word in said[:into])
    return said[into + 1 :] if is_call else []


def _is_in_doubt(text: str) -> bool:
    return "?" in text or not words("negation", "asking", "or", "later").isdisjoint(words_in(text))


def _meaningful(text: str) -> list[str]:
    said = [word for word in gist(text) if word not in words("crawl_manner", "padding")]
    return said[1:] if said[1:] and said[0] == "все" else said  # "ну всё, погнали"


def _spellings(*acts: str) -> frozenset[str]:
    return words(*(f"crawl_verbs_{act}" for act in acts))


def _is_verb(word: str, *acts: str) -> bool:
    """The past tense tells a story, unless it is listed as it stands, as "пошли" is."""
    known = _spellings(*acts)
    return bool(word) and (word in known or (not known.isdisjoint(forms(word)) and not is_past(word)))


def _take_companion(ctx: CrawlViewContext, said: list[str]) -> str:
    party = people.lexicon(hero.player for hero in ctx.tavern.party)
    for length in range(party.longest, 0, -1):
        for start in range(len(said) - length + 1):
            name = said[start : start + length]
            if len(found := party.exactly(name)) == 1 and not _are_things(ctx, name):
                del said[start : start + length]
                return f"#{found[0].id}"
    return ""


def _are_things(ctx: CrawlViewContext, said: list[str]) -> bool:
    """Whether the words list items and nothing else. The order's own reader tells which."""
    named = [word for word in numbers.in_digits(said) if not (word in words("and") or word.isdecimal())]
    items = names.lexicon_of(ctx.book.items)
    # "Тролля" is a word of "кровь тролля", but by itself it is a creature.
    has_noun = any(items.exactly([word]) or forms(word) & words("crawl_kinds") for word in named)
    return bool(has_noun or items.exactly(named)) and all(map(items.has_word, named))


def _kinds(ctx: CrawlViewContext, said: list[str]) -> set[str]:
    found = names.lexicon_of(ctx.book.items).match(said).values if _are_things(ctx, said) else ()
    return {ctx.book.items[id].kind for id in found}


def _bare_thing(sentence: _Sentence) -> str | None:
    if sentence.ctx.crawl.phase in _ORDERS_FOR_A_THING:
        return _take(sentence)
    said = _without_cards(sentence)
    return f"use {' '.join(said)}" if _kinds(sentence.ctx, said) and not sentence.companion else None


def _take(sentence: _Sentence) -> str | None:
    ctx, said = sentence.ctx, sentence.objects
    order = _ORDERS_FOR_A_THING.get(ctx.crawl.phase)
    if not order or sentence.companion:
        return None
    if order == "claim" and sentence.verb and said and set(said) <= words("all"):
        return "claim all"
    if not _are_things(ctx, [word for word in said if word not in words("instead")]):
        return None
    if said[0] in words("instead"):  # "вместо факела щит"
        _, length = names.lexicon_of(ctx.book.items).take(said[1:])
        said = said[length + 1 :] + said[: length + 1]
    return f"{order} {' '.join(said)}"


def _buy(sentence: _Sentence) -> str | None:
    is_purchase = not sentence.companion and _are_things(sentence.ctx, sentence.objects)
    return f"shop {' '.join(sentence.objects)}" if is_purchase else None


def _swap(sentence: _Sentence) -> str | None:
    said = sentence.rest
    at = next((place for place, word in enumerate(said) if word in words("in_exchange")), 0)
    old, new = said[:at], said[at + 1 :]
    is_swap = not sentence.companion and _are_things(sentence.ctx, old) and _are_things(sentence.ctx, new)
    return (
        " ".join(["kit", *new, "instead", *old])
        if is_swap and sentence.ctx.crawl.phase == "gathering"
        else None
    )


def _give(sentence: _Sentence) -> str | None:
    if sentence.is_request and (taken := _take(sentence)):
        return taken  # "дайте щит"
    if led := _lead(sentence):
        return led
    if not _are_things(sentence.ctx, sentence.objects) or "у" in sentence.rest:
        return None
    return " ".join(["hand", *sentence.objects, sentence.companion])


def _offer(sentence: _Sentence) -> str | None:
    """ "Вера, держи зелье" is a gift."""
    return _give(sentence) if sentence.companion else None


def _use(sentence: _Sentence) -> str | None:
    """A verb that suits one kind of item, as "зажечь" does, takes no other."""
    ctx = sentence.ctx
    said = _without_cards(sentence)
    kinds = _kinds(ctx, said)
    suits = sentence.does("use") or any(kind != "gear" and sentence.does(kind) for kind in kinds)
    return " ".join(["use", *said, sentence.companion]) if kinds and suits else None


def _heal(sentence: _Sentence) -> str | None:
    said = sentence.objects or ["healing_potion"]
    if sentence.objects and not _kinds(sentence.ctx, said) & {"potion", "scroll"}:
        return None
    is_own_act = not (sentence.is_request and sentence.companion)
    return " ".join(["use", *said, sentence.companion]) if is_own_act else None


def _strike(sentence: _Sentence) -> str | None:
    """A blow may name its weapon. One dealt with a scroll is a spell."""
    said = _without_cards(sentence)
    kinds = _kinds(sentence.ctx, said)
    if kinds == {"scroll"}:
        return " ".join(["use", *said, sentence.companion])
    return f"attack {sentence.companion}" if not said or "gear" in kinds else _smash(sentence)


def _smash(sentence: _Sentence) -> str | None:
    """ "Сплеча" needs no verb, and may name its weapon too."""
    said = _without_cards(sentence)
    rest = [word for word in said if word not in words("crawl_smash", "crawl_smash_filler")]
    is_smash = words("crawl_smash") & set(said) and (not rest or "gear" in _kinds(sentence.ctx, rest))
    return "trick smash" if is_smash and not sentence.companion else None


def _distract(sentence: _Sentence) -> str | None:
    return None if _without_cards(sentence) or sentence.companion else "trick distract"


def _cover(sentence: _Sentence) -> str | None:
    is_own_act = not set(_without_cards(sentence)) - words("crawl_ward")
    return f"trick cover {sentence.companion}" if is_own_act else None


def _without_cards(sentence: _Sentence) -> list[str]:
    """The objects, but for the monster or the obstacle that the party is facing."""
    ctx, crawl = sentence.ctx, sentence.ctx.crawl
    faced = [crawl.cells[crawl.facing].card] if crawl.facing is not None else []
    faced += [crawl.beast.card] if crawl.foe is not None else []
    said = sentence.without("crawl_filler", "crawl_foe")
    if names.lexicon_of(ctx.book.items).exactly(said):
        return said  # "сердце дракона", in front of a dragon
    cards = names.lexicon_of({id: ctx.book.cards[id] for id in faced})
    return [word for word in said if not cards.has_word(word)]


def _lead(sentence: _Sentence) -> str | None:
    said = sentence.without("crawl_filler", "crawl_leader_filler")
    is_post = bool(said) and set(said) <= words("crawl_leader")
    if not (is_post or (sentence.does("lead") and not said)):
        return None
    if sentence.companion:
        return None if sentence.does("take") and not sentence.is_request else f"lead {sentence.companion}"
    # "Веди ты" names nobody, and must not take the lead.
    is_own = doer(sentence.verb) == "speaker" and not sentence.does("give")
    return "lead" if is_own else None


def _walk(sentence: _Sentence) -> str | None:
    ctx, crawl, said = sentence.ctx, sentence.ctx.crawl, sentence.objects
    if sentence.companion:
        return None
    if crawl.phase in ("fight", "vote", "duel"):
        is_flight = sentence.does("leave", "retreat") and set(said) <= words("crawl_exit", "crawl_back")
        return "flee" if is_flight else None
    if crawl.facing is not None and (crossing := _crossing(sentence)):
        return crossing
    if _kinds(ctx, said) == {"tool"}:
        return f"use {' '.join(said)}"
    if sentence.does("run") and set(said) <= words("crawl_exit", "crawl_back"):
        return None  # the order of flight
    if sentence.does("leave") and set(said) <= words("crawl_exit"):
        return "exit"
    if crawl.phase == "gathering":
        if found := names.lexicon_of(ctx.book.dungeons).exactly(said):
            return f"dungeon {found[0]}"
        sets_out = set(said) <= words("crawl_onward", "crawl_vertical") and sentence.does("walk", "climb")
        return "go" if sets_out else None
    if not said:
        return "go back" if sentence.does("retreat") else "go"
    # "Дальше на восток" and "назад к выходу" each name one way.
    vague = words("crawl_ahead") | (words("crawl_back") if words("crawl_exit") & set(said) else set())
    said = [word for word in said if word not in vague] or said
    is_way = any(
        set(said) <= words(f"crawl_{way}") for way in (*DIRECTIONS, "back", "onward", "through", "exit")
    )
    is_card = cards_in_sight(ctx, said) or (len(said) == 1 and said[0].isdecimal())
    return f"go {' '.join(said)}" if is_way or is_card else None


def _crossing(sentence: _Sentence) -> str | None:
    """Force hurts, so a crossing that names neither it nor a tool is asked about on the map."""
    ctx, named = sentence.ctx, _without_cards(sentence)
    over = words("crawl_through", "crawl_vertical", "crawl_ahead")
    said = [word for word in named if word not in over]
    if _kinds(ctx, said) == {"tool"}:
        return f"use {' '.join(said)}"
    if said and said[0] in words("without") and _kinds(ctx, said[1:]) == {"tool"}:
        return "go through"
    if said:
        return None
    if words("crawl_force") & set(named):
        return "go through"
    return "map" if sentence.does("climb") or named != sentence.objects else None


_READERS: dict[str, Callable[[_Sentence], str | None]] = {
    **dict.fromkeys(_WALKING, _walk),
    **dict.fromkeys(_USING, _use),
    "offer": _offer,
    "take": lambda sentence: _take(sentence) or _lead(sentence),
    "buy": _buy,
    "swap": _swap,
    "give": _give,
    "heal": _heal,
    "strike": _strike,
    "distract": _distract,
    "cover": _cover,
    "lead": _lead,
}
"""By act. Each act's verbs are the vocabulary's group `crawl_verbs_<act>`."""
