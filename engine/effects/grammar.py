"""Base classes of the rule language's entries, which parse, check and compile them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, model_validator

from engine.data import Value
from engine.effects.context import ClauseContext
from engine.effects.flaws import Flaw
from engine.effects.triggers import MOMENTS, Offer, Trigger

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter
    from engine.effects.effect import Effect
    from engine.effects.flow import Steps
    from engine.effects.holders import Holder

Role = Literal["self", "attacker", "victim", "chosen", "source"]
"""`source` is whoever laid the status that the clause belongs to."""

Who = Callable[[ClauseContext], "Fighter"]

_ROLES: dict[Role, tuple[Offer, str]] = {
    "attacker": ("blow", "blow.attacker"),
    "victim": ("blow", "blow.victim"),
    "chosen": ("chosen", "chosen"),
}


class Reads(IntEnum):
    """How much state an entry depends on, which decides caching and the order of conditions."""

    OWN_SHEET = 0
    SHEETS = 1
    STATE = 2
    FIELD = 3
    DICE = 4


def sheet_of(role: Role) -> Reads:
    return Reads.OWN_SHEET if role == "self" else Reads.STATE if role == "source" else Reads.SHEETS


@dataclass(frozen=True)
class Scope:
    """The compile-time context of an entry. It refuses references to what is not available there."""

    effect_id: str
    effect: "Effect"
    subject: frozenset[str]
    trigger: Trigger
    holder: "Holder" = "bearers"
    within: str | None = None
    """The status whose clause this is."""
    is_choice: bool = False
    """Whether the clause is one that its holder may decline."""
    steps: "Steps" = ()
    """All that the clause does."""
    has_chosen: bool = False
    results: set[str] = field(default_factory=set)
    """Names remembered by the steps compiled so far."""

    def offers(self, offer: Offer) -> bool:
        return self.has_chosen if offer == "chosen" else offer in MOMENTS[self.trigger].offers

    def require(self, offer: Offer, asked_by: str) -> None:
        if offer == "chosen" and not self.has_chosen:
            raise Flaw("nobody-chosen")
        if not self.offers(offer):
            raise Flaw("wrong-moment", entry=asked_by, trigger=self.trigger, needs=offer)

    def require_creature(self) -> None:
        if self.holder == "dungeon":
            raise Flaw("dungeon-is-no-creature")

    def forces(self, role: Role) -> bool:
        """Whether what the clause makes that fighter do is against its will."""
        return role != "self" or not self.is_choice or self.trigger == "compelled"

    def role(self, role: Role) -> Who:
        return self._source() if role == "source" else attrgetter(self._path(role))

    def attribute(self, role: Role, name: str) -> Callable[[ClauseContext], Any]:
        if role == "source":
            source, read = self._source(), attrgetter(name)
            return lambda ctx: read(source(ctx))
        return attrgetter(f"{self._path(role)}.{name}")

    def _path(self, role: Role) -> str:
        """The attribute path to that fighter in a clause's context."""
        if role == "self":
            self.require_creature()
            return "me"
        offer, path = _ROLES[role]
        self.require(offer, role)
        return path

    def agent(self) -> Who:
        """On whose behalf the clause acts: what an enemy suffers under a project is the Dungeon's doing."""
        if self.within:
            return self._source()
        if self.holder in ("enemies", "everyone"):
            return lambda ctx: me if (me := ctx.me).host is me.field.dungeon else me.field.keeper
        return attrgetter("me")

    def _source(self) -> Who:
        if self.within is None:
            raise Flaw("no-source")
        status = self.status(self.within)
        return lambda ctx: active.source if (active := ctx.me.statuses.get(status)) else ctx.me

    def status(self, name: str) -> str:
        if name not in self.effect.statuses:
            raise Flaw("unknown-status", found=name, known=tuple(self.effect.statuses))
        return f"{self.effect_id}.{name}"

    def kind(self, name: str) -> str:
        """The full id of a kind, since an effect calls its own species by short names."""
        return f"{self.effect_id}.{name}" if name in self.effect.species else name

    def with_chosen(self) -> "Scope":
        return replace(self, has_chosen=True)

    def branch(self) -> "Scope":
        """A scope for steps that may be skipped, so that nothing outside counts on their results."""
        return replace(self, results=set(self.results))


class Node(Value):
    """Base class of every entry of the rule language.

    A direct subclass is a closed list (conditions, steps, quantities), and its subclasses are the entries.

    An entry's first field is its keyword: `{heal: 1, who: self}` is the step whose first field is `heal`.
    Defining the class is all that it takes to add an entry.
    """

    model_config = ConfigDict(serialize_by_alias=True)

    entries: ClassVar[dict[str, type["Node"]]]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if Node in cls.__bases__:
            cls.entries = {}
        else:
            name, first = next(iter(cls.model_fields.items()))
            cls.entries[first.alias or name] = cls

    def reads(self) -> Reads:
        """The state that this entry reads, apart from the entries inside it."""
        return Reads.STATE

    @model_validator(mode="wrap")
    @classmethod
    def _by_keyword(cls, data: Any, handler: ModelWrapValidatorHandler["Node"]) -> "Node":
        if Node not in cls.__bases__ or not isinstance(data, dict):
            return handler(data)
        keywords = [key for key in data if key in cls.entries]
        if len(keywords) != 1:
            raise Flaw("one-keyword", found=tuple(data), known=tuple(cls.entries))
        return cls.entries[keywords[0]].model_validate(data)


Compiled = TypeVar("Compiled")
Name = TypeVar("Name", bound=str)


def compiled(compile: Callable[[Scope], Compiled], scope: Scope) -> Compiled:
    """Calls a part's `compile`, so that a flaw found inside knows its place."""
    try:
        return compile(scope)
    except Flaw as flaw:
        raise flaw.blame(getattr(compile, "__self__", None)) from None


def exactly_one(part: Value, names: Sequence[Name]) -> Name:
    """Which of these fields is given."""
    given = [name for name in names if getattr(part, name) is not None]
    if len(given) != 1:
        raise Flaw("one-keyword", found=tuple(given), known=tuple(names))
    return given[0]


def entries_in(part: object) -> Iterator[Node]:
    """Every entry in a part of an effect, at any depth, outermost first."""
    if isinstance(part, Node):
        yield part
    if isinstance(part, BaseModel):
        part = vars(part)
    if isinstance(part, dict):
        part = tuple(part.values())
    if isinstance(part, tuple):
        for inner in part:
            if inner and not isinstance(inner, str | int):
                yield from entries_in(inner)


def reads(part: object) -> Reads:
    return max((entry.reads() for entry in entries_in(part)), default=Reads.OWN_SHEET)
