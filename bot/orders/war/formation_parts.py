"""Parser for the parts of a formation order: groups of creatures, and the places that they are sent to."""

from dataclasses import dataclass
from itertools import takewhile

from bot.orders.order import Request
from bot.orders.war import wording
from bot.parsing import numbers
from bot.parsing.scanner import Scanned, rank_number, values
from bot.parsing.text import words, words_in
from engine.battle.setup.muster import FRONT, LAST_LINE
from engine.campaign.state import tally
from engine.campaign.war.mustering import ranks_of
from engine.refusal import Refusal

_RANKS = ("number", "ordinal", "place")
_CREATURES = ("species", "group", "kind")
_STEPS = {"back": 1, "then": 1, "ahead": -1, "beside": 0}
_END = Scanned("end", "", "")


@dataclass
class Group:
    """Creatures of one species."""

    species: str
    count: int | None = None
    rides: str | None = None
    source: int | None = None
    """The rank that they are taken from."""
    creature: int | None = None
    """The id of one that is called by name."""


@dataclass(eq=False)
class Place:
    """A rank, or so many ranks from other creatures. With neither, it is simply "back"."""

    said: str
    rank: int | None = None
    step: int | None = None
    anchors: tuple[str, ...] = ()
    """The species that the step is counted from. With none, it is the group named last."""
    anchor: int | None = None
    """Or the one creature."""
    shift: int = 0
    """So many ranks back from where those who are sent stand now."""


def parts_of(request: Request, found: list[Scanned]) -> list[Group | Place | None]:
    """Groups and places in the order given, with None for each comma."""
    return _Parser(request, [*found, _END, _END, _END]).parts()


class _Parser:
    def __init__(self, request: Request, marks: list[Scanned]) -> None:
        self.request, self.marks, self.at = request, marks, 0
        self.army = tally(request.ctx.campaign.army)
        self.found: list[Group | Place | None] = []
        self.rest_at: int | None = None
        """Where "остальных" stands, which can be spelled out only when all the others are known."""
        self.left_out: list[str] = []
        self.staying: list[Scanned] = []
        """The names after "кроме"."""

    def parts(self) -> list[Group | Place | None]:
        while self._next().kind != "end":
            self._read(self._take())
        if self.rest_at is not None:
            whole = [it.species for it in self.found if isinstance(it, Group) and it.count is None]
            mounts = [it.rides for it in self.found if isinstance(it, Group)]
            rest = [Group(key) for key in self.army if key not in (*whole, *mounts, *self.left_out)]
            self.found[self.rest_at : self.rest_at] = rest
        ctx, placed = self.request.ctx, {it.creature for it in self.found if isinstance(it, Group)}
        for mark in self.staying:
            if (id := wording.minion_id(self.request, mark)) not in placed:
                (rank,) = ranks_of(ctx.campaign, ctx.rules, ctx.known_defenders(), mark.value, id)
                self.found += [None, Group(mark.value, 1, creature=id), Place(mark.said, rank)]
        return self.found

    def _next(self, ahead: int = 0) -> Scanned:
        """Before the first mark, as after the last, it finds the end."""
        return self.marks[self.at + ahead]

    def _take(self) -> Scanned:
        self.at += 1
        return self.marks[self.at - 1]

    def _read(self, mark: Scanned) -> None:
        # The number is a rank's in "в 1 зомби" and "ряд 1 зомби", and a count in "первый ряд 2 зомби".
        before = self._next(-2).kind
        numbers_a_rank = before == "into" or (
            before == "rank" and self._next(-3).kind not in (*_RANKS, "back")
        )
        is_counted = self._next().kind == "species" and not self._next().name
        if mark.kind == "species" and mark.name:
            self.found.append(Group(mark.value, 1, creature=wording.minion_id(self.request, mark)))
        elif mark.kind in ("number", "half") and is_counted and not numbers_a_rank:
            species = self._take().value
            count = (
                numbers.count(mark.value) if mark.kind == "number" else (self.army.get(species, 0) + 1) // 2
            )
            self.found.append(Group(species, count or None))
        elif mark.kind in _RANKS:
            self._add_rank(Place(mark.said, rank_number(mark.value)))
        elif mark.kind == "group" and self._names_a_rank(mark):
            self.found.append(Place(mark.said, LAST_LINE))
        elif mark.kind in _CREATURES:
            self.found += [
                Group(key, 1 if self._is_one_of_several(mark) else None) for key in self._species(mark)
            ]
        elif mark[:2] == ("back", "last") and wording.last_rank(self.request) == LAST_LINE:
            self._add_rank(Place(mark.said, LAST_LINE))
        elif mark.kind in _STEPS:
            self._read_relative(mark)
        elif mark.kind == "shoots":
            self._read_shooting(mark)
        elif mark.kind == "shift":
            self.found.append(Place(mark.said, shift=int(mark.value)))
        elif mark.kind == "start":
            self._add_rank(Place(mark.said, FRONT))
        elif mark.kind == "ride" and self._next().kind == "species":
            for group in self._last_groups(mark):
                group.rides = self._next().value
            self._take()
        elif mark.kind == "from":
            self._read_source(mark)
        elif mark.kind == "rest":
            if self._next().kind not in (*_CREATURES, "rest"):  # in "всех крыс" the word adds nothing
                self.rest_at = len(self.found)
        elif mark.kind == "except" and self.rest_at is not None:
            start, listed = self.at, self._list(mark)
            marks = self.marks[start : self.at]
            self.left_out += [key for key in listed if not any(it.name and it.value == key for it in marks)]
            self.staying += [it for it in marks if it.name]
        elif mark.kind == "break":
            if (
                mark.value != "and"
                and self._next().kind != "except"
                and not (self.left_out and self.rest_at == len(self.found))
            ):
                self.found.append(None)
        elif mark.kind not in ("rank", "into", "ride", "auto", "swap", "remove"):
            raise wording.stop_at(self.request, [mark])

    def _add_rank(self, place: Place) -> None:
        """ "Назад, во второй ряд" is one place, and so is "вперёд в первый"."""
        named = [part for part in self.found if part]
        last = named[-1] if named and self.rest_at != len(self.found) else None
        follows = next(mark.kind for mark in self.marks[self.at :] if mark.kind != "rank")
        ends_here = follows == "end" or self.found[-1:] == [last]
        if isinstance(last, Place) and (
            last.rank == place.rank or (ends_here and not last.rank and last.step is None)
        ):
            last.rank = place.rank
        else:
            self.found.append(place)

    def _read_shooting(self, mark: Scanned) -> None:
        """ "Гоблины стреляют" names the shooters' rank, unless its clause names another."""
        clause = list(takewhile(bool, reversed(self.found)))
        is_placed = any(isinstance(it, Place) and (it.rank or it.step is not None) for it in clause)
        if (
            clause
            and not is_placed
            and self._next().kind in ("break", "end")
            and isinstance(clause[-1], Group)
        ):
            self._add_rank(Place(mark.said, LAST_LINE))

    def _is_one_of_several(self, mark: Scanned) -> bool:
        """ "Гоблина назад" moves one goblin. A button names a species by its id, and means them all."""
        if mark.kind != "species" or mark.said.isascii() or self.army.get(mark.value, 0) < 2:
            return False
        nouns = self.request.ctx.rules.creatures[mark.value].name.values()
        singular = {word for noun in nouns for word in words_in(f"{noun.one} {noun.accusative}")}
        plural = {word for noun in nouns for word in words_in(noun.many)}
        return set(mark.said.split()) <= singular - plural

    def _names_a_rank(self, mark: Scanned) -> bool:
        """ "Стрелки" is also the name of rank 3: "скелетов в стрелки", "стрелки: скелеты"."""
        return mark.value == "shooters" and (self._next(-2).kind == "into" or self._next().kind == "species")

    def _species(self, mark: Scanned) -> list[str]:
        if mark.kind == "species":
            return [mark.value]
        named = values(self.marks, "species")
        if species := [key for key in wording.our_species(self.request, mark) if key not in named]:
            return species
        raise Refusal("none-of-group", text=mark.said)

    def _list(self, opener: Scanned) -> list[str]:
        """The species named next, with "and" between them."""
        if self._next().kind not in _CREATURES:
            raise wording.stop_at(self.request, [opener])
        species = self._species(self._take())
        while (
            self._next().value == "and"
            and self._next(1).kind in _CREATURES
            and self._next(2).kind in ("break", "end")
        ):
            self._take()
            species += self._species(self._take())
        return species

    def _read_relative(self, mark: Scanned) -> None:
        step, follows = _STEPS[mark.kind], self._next()
        after_group = bool(self.found) and (
            isinstance(self.found[-1], Group) or self.rest_at == len(self.found)
        )
        is_preposition = mark.said in words("formation_prepositions")
        if follows.kind == "them":
            self.found.append(Place(f"{mark.said} {self._take().said}", step=step))
        elif (
            follows.kind in _CREATURES
            and (is_preposition or mark.kind in ("ahead", "beside"))
            and (after_group or self._next(1).kind in _CREATURES or mark.said in words("strict_prepositions"))
        ):
            anchor = wording.minion_id(self.request, follows) if follows.name else None
            self.found.append(Place(mark.said, step=step, anchors=tuple(self._list(mark)), anchor=anchor))
        elif mark.kind == "back" and mark.said not in words("strict_prepositions"):
            self.found.append(Place(mark.said))
        else:
            if mark.kind == "then" and not any(isinstance(part, Place) for part in self.found):
                self.found.insert(0, Place(mark.said, FRONT))  # "зомби, потом гоблины"
            self.found.append(Place(mark.said, step=step))

    def _last_groups(self, mark: Scanned) -> list[Group]:
        """Those named last, with nothing but "and" between them."""
        groups: list[Group] = []
        for part in reversed(self.found):
            if isinstance(part, Group):
                groups.append(part)
            elif groups or part is None:
                break
        if not groups:
            raise wording.stop_at(self.request, [mark])
        return groups

    def _read_source(self, mark: Scanned) -> None:
        if self._next().kind == "rank":
            self._take()
        if self._next().kind not in _RANKS:
            if self._next().kind not in _CREATURES:  # else it is the "с" of "гоблинов с крысами"
                raise wording.stop_at(self.request, [mark, self._next()])
            return
        source = rank_number(self._take().value)
        while not any(isinstance(part, Group) for part in self.found[-1:]) and self._next().kind in (
            "rank",
            "species",
        ):
            self._read(self._take())  # "убери из первого ряда крыс"
        for group in self._last_groups(mark):
            group.source = source
