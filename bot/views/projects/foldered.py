"""A menu of more choices than a keyboard holds: the likeliest have buttons, and the rest lie in folders."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from bot.chat.message import MOST_BUTTONS, Button, Row, grid
from bot.views.context import ViewContext, in_language
from bot.views.menus import PAGE, paged
from content.language.folders import OTHERS, folders

T = TypeVar("T")

IN = "in"
"""In an order, it leads the path to a folder."""


class Level(NamedTuple, Generic[T]):
    """One way of sorting choices into folders."""

    folder_of: Callable[[T], str]
    title: Callable[[str], str]


def theme_title(ctx: ViewContext, of: str, id: str) -> str:
    return ctx.say("slot-others") if id == OTHERS else in_language(ctx.say, folders()[of][id].name)


@dataclass(frozen=True)
class Foldered(Generic[T]):
    """The choices of such a menu, the likeliest first, and how they are shown."""

    choices: Sequence[T]
    levels: Sequence[Level[T]]
    button: Callable[[T], Button]
    order: str
    """It opens the menu."""
    is_sound: Callable[[T], bool] = lambda _: True
    """It may be slow, so it is asked only of what would be shown, and of one choice in each folder."""
    arranged: Callable[[Sequence[T]], Sequence[T]] = list
    """Puts what is shown side by side into the order in which it is read."""

    def rows(self, ctx: ViewContext, path: Sequence[str], page: int, back: str, *extra: Button) -> list[Row]:
        """An unknown step of the `path` is passed over. The `extra` buttons stand outside all folders."""
        choices, levels, walked = list(self.choices), list(self.levels), list[str]()
        for step in path:
            if levels and (inside := [it for it in choices if levels[0].folder_of(it) == step]):
                choices, levels, walked = inside, levels[1:], [*walked, step]
        if walked:
            back, extra = self._opening(walked[:-1]), ()
        room = MOST_BUTTONS - 1 - len(extra)
        while True:
            shown, closed = _laid_out(choices, levels[0].folder_of, room) if levels else (choices, {})
            shown = list(self.arranged(shown))
            if not (unsound := set(self._unsound(shown[: max(page, 1) * PAGE + 1], list(closed.values())))):
                break
            choices = [it for it in choices if it not in unsound]
        ids = [levels[0].folder_of(it) for it in self.arranged([inside[0] for inside in closed.values()])]
        buttons = [*map(self.button, shown)] + [
            ctx.labelled(ctx.say("slot-folder", name=levels[0].title(id)), self._opening([*walked, id]))
            for id in ids
        ]
        if not buttons[room:]:
            return grid([*buttons, *extra, ctx.button("back", back)])
        keys = [str(place) for place in range(len(buttons))]
        return paged(ctx, keys, page, self._opening(walked), lambda key: buttons[int(key)], back, *extra)[1]

    def _opening(self, path: Sequence[str]) -> str:
        return " ".join([self.order, IN, *path]) if path else self.order

    def _unsound(self, shown: Sequence[T], closed: Sequence[Sequence[T]]) -> Iterator[T]:
        yield from (it for it in shown if not self.is_sound(it))
        for inside in closed:
            first = next((place for place, it in enumerate(inside) if self.is_sound(it)), None)
            yield from islice(inside, first)


def _laid_out(
    choices: Sequence[T], folder_of: Callable[[T], str], room: int
) -> tuple[list[T], dict[str, list[T]]]:
    """The choices that get buttons of their own, and the others by their folders."""
    ids = [folder_of(it) for it in choices]
    if len(choices) <= room or len(set(ids)) == 1:
        return list(choices), {}

    def layout(leading: int) -> tuple[list[T], dict[str, list[T]]]:
        rests: dict[str, list[T]] = {}
        for id, choice in zip(ids[leading:], choices[leading:], strict=True):
            rests.setdefault(id, []).append(choice)
        lone = [rest[0] for rest in rests.values() if len(rest) == 1]
        return [*choices[:leading], *lone], {id: rest for id, rest in rests.items() if rest[1:]}

    return next((it for it in map(layout, range(room, 0, -1)) if len(it[0]) + len(it[1]) <= room), layout(0))
