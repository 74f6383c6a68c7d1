"""Reading whom the master's words are for: "Аня и Борис, тайно: текст"."""

import re
from typing import NamedTuple

from bot.orders.arguments import people
from bot.orders.order import Asking, Request
from bot.parsing.text import is_word, tokens, words
from bot.views.story.menus import whom_menu
from engine.motivation import Seat

_HEAD_END = re.compile(r":|\n|\s[-–—]\s")
_LONGEST_HEAD = 120
_LONGEST_ADDRESS = 12
"""In words."""
_MAY_BE_DATIVE = re.compile(r"(?:[\w-]+(?:[еиую]|ой)|[a-z][a-z-]*|#\d+),?", re.IGNORECASE)


class Addressed(NamedTuple):
    seats: tuple[Seat, ...]
    secret: bool
    rest: list[str]
    """The other words before the colon."""
    text: str

    @property
    def spelled(self) -> str:
        """The Lords and the secrecy, as a button carries them."""
        return " ".join([*self.seats, *["secretly"] * self.secret])


def head_and_text(text: str) -> tuple[str, str]:
    """The text before and after its first colon, line break or dash, if that comes early."""
    end = _HEAD_END.search(text, 0, _LONGEST_HEAD)
    return (text[: end.start()], text[end.end() :].strip()) if end else (text[:_LONGEST_HEAD], "")


def take_lords(request: Request, head: str) -> Addressed:
    said = tokens(head)
    secret = not words("secretly").isdisjoint(said)
    said = [word for word in said if word not in words("secretly")]
    while said and (said[0] in words("addressing") or not is_word(said[0])):
        del said[0]
    if said and said[0] in words("all", "everybody"):
        return Addressed(tuple(request.ctx.campaign.seated()), secret, said[1:], "")
    return Addressed(tuple(people.take_seats(request, said)), secret, said, "")


def addressed(request: Request, *, needs_colon: bool = True) -> Addressed:
    """Words with no plain address are kept while the master is asked for one. Nothing is sent on a guess."""
    head, text = head_and_text(request.arguments)
    to = take_lords(request, head)
    if to.seats and not to.rest:
        return to._replace(text=text)
    if to.seats and not needs_colon and (run_on := _run_on(request, head)):
        return run_on
    kept = request.arguments.strip() if to.rest else text
    raise Asking(whom_menu(request.ctx, request.order.name, f"{' secretly' * to.secret}:", kept))


def _run_on(request: Request, head: str) -> Addressed | None:
    """An address that runs straight into its text: "Ане и Борису казначей врёт".

    Names must be in the dative and joined by "и", or they may be whom the text is about.
    """
    found = None
    for word in list(re.finditer(r"\S+", head))[:_LONGEST_ADDRESS]:
        to = take_lords(request, head[: word.end()])
        if to.rest or not (to.seats and _MAY_BE_DATIVE.fullmatch(word[0])):
            continue
        if len(to.seats) > 1 + sum(each in words("and") for each in tokens(head[: word.end()])):
            return None  # "Ане, Борису нельзя верить"
        found = to._replace(text=request.arguments[word.end() :].strip())
    # "Ане и Грише" is for somebody unknown too.
    return found if found and words("and").isdisjoint(tokens(found.text)[:1]) else None


def unreached(request: Request, seats: tuple[Seat, ...]) -> list[str]:
    """A warning for each of these Lords' players whom the bot has yet to reach in private."""
    seated = request.ctx.campaign.seated()
    players = dict.fromkeys(seated[seat] for seat in seats if seat in seated)
    return [
        request.ctx.say("unreached", name=each.name)
        for each in players
        if not request.lookups.reaches(each.id)
    ]
