"""The /formation order, as people write it: "1: гоблины, 2: 3 крысы", "багбиров вперёд, скелетов за них"."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from bot.chat.message import Message, message
from bot.orders.arguments import common
from bot.orders.order import Asking, Request, order
from bot.orders.readings import Reading
from bot.orders.war import wording
from bot.orders.war.formation_parts import Group, Place, parts_of
from bot.parsing import names
from bot.parsing.scanner import Scanned, first, rank_in, values
from bot.views.war.formation import formation_view, place_menu
from engine.battle.setup.muster import FRONT, LAST_LINE, REAR
from engine.campaign.command import Role
from engine.campaign.state import Pin
from engine.campaign.war import mustering
from engine.campaign.war.tactics import SetFormation
from engine.refusal import Refusal

_NUMBERED_RANK = re.compile(r"\b(\d)\s*(?:[:)—–-](?!\d|[а-я]{1,2}\b)|\.(?=\s))")
_SECOND = FRONT + 1


@order(
    "formation",
    "строй",
    "построение, построить, построй, расстановка, расставить, переставить, переставь, перестроить, line up",
    role=Role.LORD,
    literal=True,
)
def formation(request: Request) -> Reading:
    if page := common.page_of(request):
        return formation_view(request.ctx, page)
    return wording.offering_the_rest(request, _read, sibling="tactics")


def _read(request: Request) -> Reading:
    ctx = request.ctx
    text = re.sub(r"[.!](?=\s)", ",", _NUMBERED_RANK.sub(r", rank \1 ,", request.chosen))
    found = wording.read_words(
        request, ("formation", "ranks", "kinds"), text, species=names.creatures(ctx.rules)
    )
    if values(found, "me", "seat"):
        raise Asking(_own_place(request, found))
    parts = parts_of(request, found)
    groups = [part for part in parts if isinstance(part, Group)]
    if first(found, "auto") is not None:
        if any(isinstance(part, Place) for part in parts) or any(
            (it.count and not it.creature) or it.rides for it in groups
        ):
            raise wording.stop_at(request, [mark for mark in found if mark.kind == "auto"])
        return SetFormation(
            pins=tuple(
                dict.fromkeys(Pin(species=it.species, count=it.count, creature=it.creature) for it in groups)
            )
        )
    if first(found, "swap") is not None:
        return SetFormation(pins=_swapped(request, parts, found))
    pins = _Placing(request, _with_places(request, parts), removes=bool(values(found, "remove"))).pins()
    if len(pins) == 1 and pins[0].rank is None and pins[0].rides is None:
        return place_menu(ctx, pins[0])
    for pin in pins:
        if pin.rank is None and pin.rides is None:
            raise Refusal("which-rank", species=pin.species)
    if not pins:
        raise request.misused("no-creatures")
    return SetFormation(pins=tuple(pins))


def _own_place(request: Request, found: list[Scanned]) -> Message:
    """A Lord's rank is a part of going to battle, which takes the turn's task."""
    ctx = request.ctx
    rank = (
        None
        if values(found, "species", "seat")
        else rank_in(found) or (_SECOND if values(found, "back") else None)
    )
    button = ctx.button("fight", f"fight rank {rank}" if rank else "fight some")
    return message(ctx.say("own-place"), rows=[[button]])


def _standing(request: Request, species: str, creature: int | None = None) -> Counter[int]:
    ctx = request.ctx
    return mustering.ranks_of(ctx.campaign, ctx.rules, ctx.known_defenders(), species, creature)


def _only_rank(request: Request, species: str, creature: int | None = None) -> int:
    if len(ranks := _standing(request, species, creature)) > 1:
        raise Refusal("in-several-ranks", species=species)
    return next(iter(ranks))


def _on_field(rank: int) -> int:
    if not FRONT <= rank <= REAR:
        raise Refusal("no-such-rank", number=str(rank))
    return rank


def _swapped(request: Request, parts: list[Group | Place | None], found: list[Scanned]) -> tuple[Pin, ...]:
    match [part for part in parts if part]:
        case [Group(rides=None) as one, Group(rides=None) as other] if all(
            it.creature or not it.count for it in (one, other)
        ):
            return tuple(
                Pin(
                    species=it.species,
                    count=it.count,
                    creature=it.creature,
                    rank=_only_rank(request, to.species, to.creature),
                )
                for it, to in ((one, other), (other, one))
            )
    raise wording.stop_at(request, [mark for mark in found if mark.kind == "swap"])


Placed = tuple[Group, Place | None]


def _with_places(request: Request, parts: list[Group | Place | None]) -> list[Placed]:
    """Gives each group its place. Commas settle it if every stretch between them has both."""
    stretches = [[part for part in run if part] for named, run in groupby(parts, bool) if named]
    stretches = _lists_joined(stretches)
    if not all({type(part) for part in stretch} == {Group, Place} for stretch in stretches):
        stretches = [[part for stretch in stretches for part in stretch]]
    return [placed for stretch in stretches for placed in _paired(request, stretch)]


def _lists_joined(stretches: list[list[Group | Place]]) -> list[list[Group | Place]]:
    """The comma of "впереди зомби, крысы и пауки" parts a list, and not two places."""
    joined: list[list[Group | Place]] = []
    for stretch in stretches:
        last = joined[-1] if joined else []
        is_tail = last and isinstance(last[0], Place) and all(isinstance(part, Group) for part in stretch)
        ends_list = last and isinstance(stretch[0], Group) and all(isinstance(part, Group) for part in last)
        if is_tail or ends_list:
            last += stretch
        else:
            joined.append(list(stretch))
    return joined


def _paired(request: Request, parts: list[Group | Place]) -> list[Placed]:
    """A place governs the groups after it if the stretch starts with one, and otherwise those before it."""
    leads = bool(parts) and isinstance(parts[0], Place)
    placed: list[Placed] = []
    place, used = None, True
    for part in parts if leads else reversed(parts):
        if isinstance(part, Group):
            placed.append((part, place))
            used = True
        elif used:
            place, used = part, False
        else:
            break
    if place and not used:
        raise request.misused("rank-without-creatures", rank=place.rank or f"«{place.said}»")
    return placed if leads else placed[::-1]


@dataclass
class _Placing:
    """Turns places into ranks. One that is given by other creatures is counted from theirs."""

    request: Request
    placed: list[Placed]
    removes: bool
    """The order says to take somebody away, which from rank 1 can only be back."""
    last_rank: int | None = None
    """That of the group before, which is who "за них" means."""

    def pins(self) -> list[Pin]:
        pins: list[Pin] = []
        ranks: dict[Place, int] = {}
        for group, place in self.placed:
            if place and place.shift and not place.rank:
                ranks[place] = _on_field(
                    (group.source or _only_rank(self.request, group.species, group.creature)) + place.shift
                )
            elif place and place not in ranks:
                ranks[place] = self._rank(place, pins)
            rank = ranks[place] if place else _SECOND if self.removes and group.source == FRONT else None
            pins += self._moved(group, rank)
            self.last_rank = rank
        return pins

    def _moved(self, group: Group, rank: int | None) -> list[Pin]:
        """Those who are taken from one rank, and their kin in the others, who stay."""
        pin = Pin(
            species=group.species, count=group.count, rank=rank, rides=group.rides, creature=group.creature
        )
        if group.source is None or group.creature:
            return [pin]
        standing = _standing(self.request, group.species)
        if standing[group.source] < (group.count or 1):
            raise Refusal(
                "not-in-rank", species=group.species, rank=group.source, count=standing[group.source]
            )
        if rank is None or len(standing) == 1:
            return [pin]
        moving = group.count or standing[group.source]
        standing.update({rank: moving})
        standing.subtract({group.source: moving})
        return [Pin(species=group.species, count=count, rank=at) for at, count in sorted((+standing).items())]

    def _rank(self, place: Place, pins: list[Pin]) -> int:
        if place.rank:
            return place.rank
        if place.step is None:  # "назад" is behind the middle, if the order has one
            has_middle = any(
                it and (it.rank == _SECOND or (it.step == 1 and not it.anchors)) for _, it in self.placed
            )
            return LAST_LINE if has_middle else _SECOND
        anchors = [self._anchor_rank(species, place, pins) for species in place.anchors]
        anchors = anchors or ([self.last_rank] if self.last_rank else [])
        if not anchors:
            raise Refusal("behind-whom", text=place.said)
        rank = (min(anchors) if place.step < 0 else max(anchors)) + place.step
        if place.step > 0 and rank >= REAR:
            raise Refusal("nothing-behind")
        return _on_field(rank)

    def _anchor_rank(self, species: str, place: Place, pins: list[Pin]) -> int:
        meant = (species, place.anchor if species == place.anchors[0] else None)
        if given := [pin.rank for pin in pins if (pin.species, pin.creature) == meant and pin.rank]:
            return given[-1]
        later = [other for group, other in self.placed if (group.species, group.creature) == meant]
        if later:
            if later[0] is None or later[0].step is not None:
                raise Refusal("which-rank", species=species)
            return self._rank(later[0], pins)
        if place.step != -1:
            return _only_rank(self.request, *meant)
        # Those who screen them go to the front, and they themselves make way if they are there.
        if FRONT in _standing(self.request, *meant):
            pins.append(Pin(species=species, rank=_SECOND, count=meant[1] and 1, creature=meant[1]))
        return _SECOND
