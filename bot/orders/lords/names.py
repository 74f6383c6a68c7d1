"""The /name order: "Гримбольд", "циклоп Полифем", "подземелье: Гнилой Зуб", "убрать Полифем"."""

import re
from typing import NamedTuple

from bot.orders.arguments import common, named, people
from bot.orders.order import Asking, Request, order
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.morphology import is_genitive, is_known, part_of_speech
from bot.parsing.text import fold, words, words_in
from bot.views.context import ViewContext
from bot.views.lords import names as menus
from bot.views.lords.names import Target
from engine.campaign.lords.names import GiveName, Kind, NameAnything, require_sound
from engine.refusal import Refusal

_WORD = re.compile(r"#?[^\W_]+")
_QUOTED = re.compile(r"[«\"“„]([^«»\"“”]*)[»\"”“]")
_LINK = re.compile(r"\s*(?::|[-=]>|[—–=→]|-(?=\s))\s*")
_OF_A_STRANGER = re.compile(r"([a-zа-яё-]+) [A-ZА-ЯЁ]|([^:«\"]+): ")
"""A name for somebody whom the game does not know, which must not become the Lord's own."""
_LONGEST_TARGET = 12
"""In words."""


class _Lead(NamedTuple):
    """Whom the start of the order names, and where that ends."""

    target: Target
    end: int
    is_loose: bool = False
    """Its words could as well open the new name."""


@order("name", "имя", "имена, names", own_words="all", guided=False, timeless=True)
def name(request: Request) -> Reading:
    """Buttons put `some` before whoever is to be named, and get a question."""
    ctx, text = request.ctx, " ".join(request.chosen.split())
    if not text:
        return menus.names_menu(ctx)
    if not (ctx.seats or ctx.is_master):
        raise Refusal("lords-only")
    if request.choosing and (kind := text.split()[0]) in ("minions", "lords", "enemies"):
        return menus.whom_menu(ctx, kind, common.without_page(text)[1])
    first, _, rest = text.partition(" ")
    if removes := fold(first) in words("name_removing") and (not rest or bool(_lead(ctx, rest))):
        text = rest
    lead = _lead(ctx, text)
    new, is_linked = _after_link(text[lead.end :]) if lead else (text, False)
    if fold(new) in words("name_removing") or (is_linked and not new and not request.choosing) or new == "-":
        new, removes = "", True
    elif lead and not (is_linked or removes or request.choosing) and _opens_the_name(lead, text, new):
        lead, new = lead if lead.target.of == "dungeon" else None, text
    if removes and new:
        raise common.not_understood(request, [new])
    if (
        not lead
        and (stranger := _OF_A_STRANGER.match(new))
        and fold(stranger[1] or "") not in words("name_titles")
    ):
        raise Refusal("name-of-whom", text=stranger[1] or stranger[2])
    new = _tidied(new) if new else ""
    target = lead.target if lead else Target("lord")
    if target.of == "lord" and not target.seat:
        if len(ctx.seats) != 1:
            raise Asking(menus.whose_menu(ctx, new or "-" * removes))
        target = target._replace(seat=ctx.seats[0])
    if not (new or removes):
        return menus.name_question(ctx, target)
    if new and target.of != "dungeon":
        _require_plain(ctx, target, new)
    return (NameAnything if ctx.is_master else GiveName)(name=new, **target._asdict())


def _after_link(text: str) -> tuple[str, bool]:
    """The new name, and whether a colon or a word such as "зовут" sets it off."""
    text, is_linked = text.lstrip(" ,"), False
    while True:
        first, _, rest = text.partition(" ")
        if link := _LINK.match(text):
            text = text[link.end() :]
        elif rest and first in words("name_links"):
            text = rest
        else:
            return text, is_linked
        is_linked = True


def _opens_the_name(lead: _Lead, text: str, rest: str) -> bool:
    """ "Маг Огня" and "Шнырь Великий" are names as a whole, and "маг Огнебор" is not."""
    word = next(iter(words_in(rest)), "")
    goes_on = is_known(word) and (
        is_genitive(word) or (bool(lead.target.called) and part_of_speech(word) == "ADJF")
    )
    is_of = word in words("name_particles")
    return lead.is_loose or (
        text[0].isupper() and (goes_on or is_of or (bool(lead.target.called) and not rest))
    )


def _tidied(name: str) -> str:
    """Without its quotes and its full stop. One typed in small letters gets its capitals."""
    name = name.rstrip(".!").strip() or name
    if quoted := _QUOTED.fullmatch(name):
        name = quoted[1].strip() or name
    elif name.islower() and name.replace(" ", "").replace("-", "").isalpha():
        small = words("name_particles")
        name = " ".join(
            word if at and word in small else word.capitalize() for at, word in enumerate(name.split())
        )
    require_sound(name)
    return name


def _require_plain(ctx: ViewContext, target: Target, name: str) -> None:
    """Refuses a name that an order would take for a word of the game, or for somebody else."""
    said = words_in(name)
    if named.is_term(ctx.rules, name):
        raise Refusal("name-is-a-term", name=name)
    own = ctx.campaign.lords[target.seat].player if target.seat else None
    if any(each != own for each in people.lexicon(ctx.campaign.known()).exactly(said)):
        raise Refusal("name-is-a-players", name=name)
    for other in named.lexicon(ctx).as_written(said):
        if other.name != target.called and not (target.seat and other.seat == target.seat):
            raise Refusal("name-taken", name=name)


def _lead(ctx: ViewContext, text: str) -> _Lead | None:
    """Whom the text begins by naming. What is in quotes is the new name."""
    head = (
        re.split('[:«"“„]', text)[0]
        if named.leading(ctx, words_in(text))[0] is None or text[:1] in '«"“„'
        else text
    )
    placed = [(word, span.end()) for span in _WORD.finditer(head) for word in words_in(span[0])][
        :_LONGEST_TARGET
    ]
    said = [word for word, _ in placed]
    start = next((at for at, word in enumerate(said) if word not in words("name_own")), 0)
    side: Kind | None = None
    if said[start + 1 :] and said[start] in words("name_captive", "name_enemy"):
        side, start = "prisoner" if said[start] in words("name_captive") else "enemy", start + 1
    if not (found := _target(ctx, said[start:], side, is_capitalised=text[:1].isupper())):
        return None
    target, length, is_loose = found
    end = placed[start + length - 1][1]
    # A name may end in signs of its own.
    tail = re.search(r"[\W_]*$", target.called)
    return _Lead(target, end + (len(tail[0]) if tail and text.startswith(tail[0], end) else 0), is_loose)


def _target(
    ctx: ViewContext, said: list[str], side: Kind | None, *, is_capitalised: bool
) -> tuple[Target, int, bool] | None:
    """Whom the words begin with, how many that takes, and whether they may be a part of the new name."""
    if not said:
        return None
    for bearer, start, end in named.found_in(ctx, said):
        # After its species, a name that is taken is the new one, unless another follows it.
        if start == 0 and (said[end:] or named.leading(ctx, said)[0]):
            target = Target(bearer.kind, bearer.seat, bearer.species, called=bearer.name)
            return target, end, bearer.seat in ctx.seats or (bearer.kind == "lord" and not ctx.is_master)
    if said[0] in words("name_dungeon"):
        return Target("dungeon"), 1, False
    if said[0] in words("name_self"):
        return Target("lord"), 1, is_capitalised and said[0] in ("лорд", "lord") and bool(said[1:])
    creature = _creature(ctx, said, side)
    seats = names.seats().exactly(said[:1]) if side is None else ()
    if seats and not (
        creature and not creature[2] and (creature[1] > 1 or not (ctx.is_master or seats[0] in ctx.seats))
    ):
        return Target("lord", seats[0]), 1, False
    if creature:
        return creature[0], creature[1], creature[2] and is_capitalised
    players, length = people.named_first(said, ctx.campaign.seated().values())
    held = [seat for player in players for seat in ctx.campaign.seats_of(player.id)]
    if len(held) == 1:
        return Target("lord", held[0]), length, held[0] in ctx.seats or not said[length:]
    return None


def _creature(ctx: ViewContext, said: list[str], side: Kind | None) -> tuple[Target, int, bool] | None:
    """A species and perhaps its level, how many words they take, and whether there is none such here."""
    lexicon = names.creatures(ctx.rules)
    for length in range(min(lexicon.longest, len(said)), 0, -1):
        if not (meant := lexicon.exactly(said[:length])):
            continue
        pair, level = said[length : length + 2], None
        counts = [numbers.ordinals().get(word) or word for word in pair if word not in words("level")]
        if len(pair) == 2 and len(counts) == 1 and numbers.is_number(str(counts[0])):
            level, length = numbers.count(str(counts[0])), length + 2
        here = (it for it in menus.creatures(ctx) if it.species in meant and side in (None, it.of))
        present = next(here, None)
        target = present or Target(side or "minion", species=meant[0])
        return target._replace(level=level, called=""), length, present is None
    return None
