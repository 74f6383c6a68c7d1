"""Reader of a part of the army or of the prisoners: "двух крыс", "половину зомби", "всех, кроме паука"."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.chat.message import MOST_BUTTONS, grid, message
from bot.orders.arguments import creatures, named
from bot.orders.arguments.common import not_understood
from bot.orders.order import Asking, Impact, Request
from bot.parsing import asides, morphology, names, numbers
from bot.parsing.creature_list import EVERYONE, CreatureList, Item
from bot.parsing.list_clauses import list_tokens
from bot.parsing.text import gist, is_word, tokens, words
from bot.views.menus import handle, how_many, spelled, up_to
from engine.campaign.lords.names import Kind
from engine.campaign.state import ByName
from engine.refusal import Refusal
from engine.species import Counts


@dataclass(frozen=True)
class Among:
    """The creatures that a list chooses from, and how to speak of them."""

    present: Counts
    question: str
    """The text that asks how many."""
    absent: str = "none-in-army"
    """The refusal for a species that is not there."""
    by_level: str = "level-not-chosen"
    """The refusal for choosing by level."""
    within: str = "{}"
    """The order's arguments, with `{}` for the list."""
    plural_is_all: bool = False


def chosen(request: Request, text: str, among: Among) -> Counts:
    """How many of each are meant. It may be more than there are, which is for the engine to refuse."""
    wanted, spared = _halves(request, list_tokens(text))
    if spared is not None:
        return _all_but(request, wanted, spared, among)
    return _counts(request, _listed(request, wanted, among), among)


def chosen_by_name(request: Request, text: str, among: Among, kind: Kind) -> tuple[Counts, ByName]:
    """The same for a list that may have minions' or prisoners' names: "всех, кроме Шныря"."""
    ctx, said = request.ctx, list_tokens(text)
    called = [bearer for bearer, _, _ in named.found_in(ctx, said) if bearer.kind != "lord"]
    if not called:
        return chosen(request, text, among), {}
    if stranger := next((each for each in called if each.kind != kind), None):
        raise Refusal("not-one-of-ours" if kind == "minion" else "not-in-the-cells", name=stranger.name)
    # A name's own words, such as the "без" of "Джон без Головы", must not be read as the list's.
    for bearer, start, end in reversed(list(named.found_in(ctx, said))):
        said[start:end] = tokens(handle(bearer.id)) if bearer.id else said[start:end]
    halves = _halves(
        request,
        ["except" if it in words("without") and at == "id" else it for it, at in pairwise([*said, ""])],
    )
    (going, wanted), (staying, spared) = (named.take(ctx, (it or "").split(), [kind]) for it in halves)
    if set(going) & set(staying):
        raise not_understood(request, gist(text))
    within = ", ".join([*(handle(each.id or 0) for each in going), "{}"])
    within += "".join(f" except {handle(each.id or 0)} ," for each in staying)
    others = Counter(among.present) - Counter(each.species or "" for each in called)
    among = replace(among, present=dict(others), within=among.within.replace("{}", within, 1))
    counts = Counter(each.species or "" for each in going)
    wanted, spared = (
        [] if set(_bare(it)) <= words("and", "only", "captives") else it for it in (wanted, spared)
    )
    if not (wanted or going) and request.order.impact is Impact.ADDS:
        raise not_understood(request, gist(request.arguments))
    if others and (wanted or not going):
        rest = [*(wanted or ["all"]), *(["except", *spared] if spared else ())]
        counts += Counter(chosen(request, " ".join(rest), among))
    elif spared or not set(_bare(wanted)) <= words("all", "army", "the_others"):
        raise not_understood(request, gist(" ".join([*wanted, *spared])))
    return dict(counts), {each.id or 0: each in going for each in called}


def _inside(among: Among, part: str) -> Among:
    """The same, for the part of the list that `{}` stands for."""
    return replace(among, within=among.within.replace("{}", part, 1), plural_is_all=True)


def _all_but(request: Request, wanted: str, spared: str, among: Among) -> Counts:
    # "Уволить, оставь крыс" does not say whom to dismiss, and everybody else is too much to guess.
    if not gist(spared) or (not gist(wanted) and request.order.impact is Impact.ADDS):
        raise not_understood(request, gist(request.arguments))
    wanted, first = wanted if gist(wanted) else "all", _inside(among, f"{{}} except {spared}")
    found = _listed(request, wanted, first)
    found.items = [
        replace(item, quantity="all") if not item.counted and _may_be_many(request, item) else item
        for item in found.items
    ]
    numbered = {item.species for item in found.items if isinstance(item.quantity, int)}
    counts = Counter(_counts(request, found, first))
    kept = _spared(request, spared, counts, _inside(among, f"{wanted} except {{}}"))
    free = Counter(among.present) - kept
    if any(kept[species] and counts[species] > free[species] for species in numbered):
        raise not_understood(request, gist(spared))
    return {
        key: count for key in counts if (count := counts[key] if key in numbered else (counts & free)[key])
    }


def _halves(request: Request, said: list[str]) -> tuple[str, str | None]:
    """Who is wanted, and who is spared: after "кроме", or in the clause that has "оставь"."""
    at = next((place for place in range(len(said)) if _spares(request, said[place:])), None)
    if at is None:
        return " ".join(said), None
    start, end = at, len(said)
    if said[at] in words("keeping"):
        breaks = [place for place, word in enumerate(said) if not is_word(word) or word == "а"]
        end = next((place for place in breaks if place > at and words("the_others") & set(said[place:])), end)
        if end < len(said) or not _bare(said[at + 1 :]):
            start = max((place for place in breaks if place < at), default=0)
    wanted = ["all" if word in words("the_others") else word for word in [*said[:start], *said[end:]]]
    while wanted and wanted[-1] in words("remark"):
        wanted.pop()  # "за исключением"
    spared = [
        word for word in said[start:end] if word not in words("except", "without", "keeping", "staying")
    ]
    names_the_rest = bool(_bare(spared)) and set(_bare(spared)) <= words("the_others", "all")
    return " ".join(wanted), None if names_the_rest and "all" not in wanted else " ".join(spared)


def _spares(request: Request, said: list[str]) -> bool:
    """ "Без крыс" spares somebody, and "без жалости" nobody."""
    if said[0] not in words("without"):
        return said[0] in words("except", "keeping")
    species = names.creatures(request.ctx.rules)
    return any(
        numbers.is_number(word) or species.take([word])[1] or morphology.may_be_animate(word)
        for word in _bare(said[1:4])
    )


def _bare(said: list[str]) -> list[str]:
    idle = words("padding", "list_filler", "staying", "remark")
    return numbers.in_digits([word for word in gist(" ".join(said)) if word not in idle])


def _listed(request: Request, text: str, among: Among) -> CreatureList:
    found = creatures.listed(request, text, among.present.__contains__, among.within, shares=True)
    if any(item.level for item in found.items):
        raise Refusal(among.by_level)
    if found.items[1:] and any(item.species == EVERYONE for item in found.items):
        raise not_understood(request, gist(text))
    if not any(item.species in (EVERYONE, *among.present) for item in found.items):
        raise Refusal(among.absent, species=found.items[0].species)
    return found


def _may_be_many(request: Request, item: Item) -> bool:
    """ "Зомби" is one as well as many."""
    name = request.ctx.rules.creatures[item.species].name
    return item.quantity == "some" or any(item.said == noun.many for noun in name.values())


def _counts(request: Request, found: CreatureList, among: Among) -> Counts:
    items: list[Item] = []
    for item in found.items:
        last = items[-1] if items else None
        # The "всех" of "всех крыс и зомби" goes on to the next name.
        if last and last.quantity == "all" and not item.counted and _may_be_many(request, item):
            item = replace(item, quantity="all", divisor=last.divisor)
        elif among.plural_is_all and item.quantity == "some" and not item.counted:
            item = replace(item, quantity="all")
        items.append(item)
    found.items = [part for item in items for part in _spread(item, among.present)]
    counts: Counter[str] = Counter()
    for item in found.items:
        counts[item.species] += _count(request, found, item, among)
    if request.order.impact is Impact.ADDS and _is_loose(items, found):
        ctx, order = request.ctx, f"{request.order.name} {among.within}".replace("{}", spelled(counts), 1)
        line = ctx.say("share-loose", creatures=ctx.creatures(counts))
        raise Asking(message(line, rows=[[ctx.button("thats-right", order)]], question=ctx.question(order)))
    creatures.own_up(request, found)
    return dict(counts)


def _is_loose(items: list[Item], found: CreatureList) -> bool:
    """Half of everyone could be any half, and "всех слабых" or "всех, кто ранен" need not be all."""
    passed_over = [each.split() for each in found.aside.passed_over]
    picks = any(words("restricting") & set(said) or asides.is_epithet(said[0]) for said in passed_over)
    return any(
        it.quantity == "all" and (picks or (it.species == EVERYONE and it.divisor > 1)) for it in items
    )


def _spread(item: Item, present: Counts) -> list[Item]:
    """A share of everyone is that share of each species, with the odd ones dealt out in turn."""
    if item.species != EVERYONE:
        return [item]
    counts = Counter(sorted(Counter(present).elements())[:: item.divisor])
    return [Item(key, (key,), quantity=count, counted=True) for key, count in counts.items()]


def _count(request: Request, found: CreatureList, item: Item, among: Among) -> int:
    if isinstance(item.quantity, int):
        return item.quantity
    ctx, there = request.ctx, among.present.get(item.species, 0)
    if there < 2:
        return 1  # where there are none, asking for one lets the engine say so
    share, odd = divmod(there, item.divisor)
    # What can be replaced at no cost is rounded up, and what cannot is asked about.
    if item.quantity == "all" and not (odd and request.order.impact is Impact.ADDS):
        return share + bool(odd)
    choices = [count for count in (share, share + 1) if count] if item.quantity == "all" else up_to(there)
    line = ctx.say(among.question, creatures=ctx.creatures({item.species: there}))
    order = creatures.asking_for(request, found, item, among.within)
    raise Asking(how_many(ctx, [line], order, choices, request.order.name))


def _spared(request: Request, text: str, wanted: Counts, among: Among) -> Counter[str]:
    """A name with no number spares its whole species, and a bare number some of those who are wanted."""
    match _bare(text.split()):
        case [number] if numbers.is_number(number):
            if len(wanted) > 1 and "по" not in text.split():
                order = f"{request.order.name} {among.within}"
                buttons = [
                    request.ctx.labelled(request.ctx.creatures(each), order.replace("{}", spelled(each), 1))
                    for each in ({key: numbers.count(number)} for key in list(wanted)[:MOST_BUTTONS])
                ]
                raise Asking(message(request.ctx.say("whom-to-spare"), rows=grid(buttons, 1)))
            return Counter(dict.fromkeys(wanted, numbers.count(number)))
    found = _listed(request, text, among)
    if missing := [item.species for item in found.items if item.species not in (EVERYONE, *among.present)]:
        raise Refusal(among.absent, species=missing[0])
    found.items = [
        it if it.counted and it.quantity != "some" else replace(it, quantity="all") for it in found.items
    ]
    return Counter(_counts(request, found, among))
