"""The list of all that is wrong with a sheet, gathered in place of stopping at the first refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.refusal import Refusal


class Problems(list[tuple[str, Refusal]]):
    """Refusals, each with the part of the sheet that it is about: a field, a seat or a craft."""

    @contextmanager
    def about(self, part: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.append((part, refusal))


def require_within(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refusal("sheet-range", what=what, value=value, least=least, most=most)
