"""Models of people, as a campaign or a crawl knows them."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, ValidationInfo

from engine.data import Value


class Renumbering(NamedTuple):
    """A context for validation, in which each person's id goes through this function."""

    of: Callable[[int], int]


def _renumbered(id: int, info: ValidationInfo) -> int:
    return info.context.of(id) if isinstance(info.context, Renumbering) else id


PersonId = Annotated[int, AfterValidator(_renumbered)]
"""It means something only in one database. A field of this type is put right when its game moves."""


class Player(Value):
    """A person's id and display name."""

    id: PersonId
    name: str
