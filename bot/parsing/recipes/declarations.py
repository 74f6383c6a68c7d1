"""Writes the statuses, words and helper rules that a part declares beside its own rule."""

import re

from bot.parsing.recipes.resolved_part import ResolvedPart
from bot.parsing.recipes.steps import deed_of
from bot.parsing.recipes.templates import fill


def _wound(status: str, names: str, amount: str) -> str:
    """A status by which its bearer enters the turn's next battle hurt."""
    head = f"status: #{status} {names}, lasts until the day ends, stacks"
    return f"{head}\nwhen: before battle; then: deal self damage equal to {amount}, remove #{status}"


def declarations_of(part: ResolvedPart) -> list[str]:
    """The paragraphs that it declares."""
    own = ", ".join([fill(part, part.pattern.lines).strip(), *(fill(it, "$stat $by") for it in part.also)])
    if ends := part.option("ends").text:
        own += f"\n{fill(part, ends).strip()}"
    if part.needs_status:
        own = _as_status(part, own)
    if part.is_put_off:
        own = _wound(part.status, "ru «рана» en «wound»", part.option("amount").text)
    if part.owes_blood:
        amount = f"least of ({part.option('price').cost.split()[0]}, HP − 1)"
        own += "\n\n" + _wound("blood_price", "ru «плата кровью» en «blood price»", amount)
    if part.is_marked:
        own += f"\n\nfor: carriers; when: before battle; then: apply #{part.status} to self"
        own += f"\n\nstatus: #{part.status} ru «при предмете» en «equipped»"
    if part.option("wait").text:
        deed = deed_of(part)
        own = f"word: #{part.status} ru «срок» en «due date»\n\n"
        own += f"when: event #{part.status}; {f'to: {deed.to}; ' * bool(deed.to)}then: {deed.text}"
    extra = (it.lines for slot in part.pattern.slots for it in part.options(slot) if it.lines)
    paragraphs = (paragraph for lines in extra for paragraph in lines.strip().split("\n\n"))
    # What keeps count of a fighter's own deeds is held by the same fighters.
    return [
        own.strip(),
        *(re.sub(r"^(?=when: (after a hit|hired))", part.for_field, it) for it in paragraphs),
    ]


def _as_status(part: ResolvedPart, gift: str) -> str:
    """A status cannot hold a temperament, so that is a step."""
    if part.key("temper"):
        return ""
    return f"{fill(part, 'status: $declared')}, {gift.replace(':', '')}"
