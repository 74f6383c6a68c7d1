"""Splitter of a typed reward into what it brings, the things that it names, and its story."""

import re
from typing import Any, NamedTuple

from bot.chat.message import capital
from bot.orders.arguments import asides, people
from bot.orders.arguments.named import leading_lord
from bot.orders.order import Request
from bot.orders.tasks import spoils
from bot.parsing import names
from bot.parsing.scanner import values
from bot.parsing.text import tokens, words_in
from bot.views.context import ViewContext
from engine.battle.setup.gear import in_stock
from engine.campaign.war.mustering import campaign_facts
from engine.refusal import Refusal

_KEYWORDS = {
    "item": "предмет|вещь|трофей|артефакт|item|trophy",
    "desecration": r"осквернен\w*|осквернён\w*|desecrat\w*",
}
_NAMED = {
    kind: re.compile(rf"\b(?:{words})\b:?\s*(«[^»]*»|\"[^\"]*\"|[^,;:\n]*)", re.IGNORECASE)
    for kind, words in _KEYWORDS.items()
}
_UP_TO_A_STORY = re.compile(rf"(?:\b(?:{'|'.join(_KEYWORDS.values())}):|«[^»]*»|[^:\n])*", re.IGNORECASE)
_LONGEST_REWARD = 12
"""In lines."""
_REASON = re.compile(
    r"(?<=\S)\s+((?:за|for)\s+(?!good\b|\d+\s+(?:ход|дн|день)|(?:\S+\s+)?(?:turn|day)s?\b)[^,;.!\n]+)",
    re.IGNORECASE,
)
_SPOIL = re.compile(r"(?P<joint>\s+(?:и|and)\s+|\s+(?=[+−-]))?(?P<amount>[+−-]?\b\d+\s*\S+)")
_CALLED = re.compile(
    r"(?<![^,;\n])(?P<head>[^,;\n]{1,80}?) (?:по имени |named )?"
    r"(?P<name>«[^»]+»|[A-ZА-ЯЁ][\w-]+(?: [A-ZА-ЯЁ][\w-]+){0,3})(?= *(?:[,;\n]|$))"
)
_CLAUSES = re.compile(r"([^,;.!\n]*)[,;.!\n]+(.*)", re.DOTALL)


class RewardText(NamedTuple):
    """The parts of a typed reward."""

    parts: asides.Split
    """What it brings, and the words after it that may be a story."""
    things: dict[str, Any]
    """A `Reward`'s fields for an item and a desecration."""
    story: str
    is_narrated: bool
    """The story was set off by a colon or a new line."""


def take_apart(request: Request) -> RewardText:
    ctx = request.ctx
    spec, narration = _at_story(ctx, request.chosen)
    spec, things = _without_things(request, spec)
    spec, called = _without_names(ctx, spec)
    things |= {"names": called} if called else {}
    spec, reason = _without_reason(ctx, spec)
    parts = _without_story(ctx, spec)
    remark = capital(", ".join(filter(None, (reason, parts.aside))))
    return RewardText(parts, things, ": ".join(filter(None, (remark, narration))), bool(narration))


def _at_story(ctx: ViewContext, text: str) -> tuple[str, str]:
    """The reward and its story. After "Вере:", and on a line of its own, more of the reward may follow."""
    wording, spec = spoils.wording(ctx), ""
    for _ in range(_LONGEST_REWARD):
        head = _UP_TO_A_STORY.match(text)
        assert head
        spec, joint, text = spec + head[0], text[head.end() : head.end() + 1], text[head.end() + 1 :].strip()
        so_far = asides.outline(ctx, spec, wording)
        if not text or (joint == ":" and (spoils.states_a_reward(so_far) or values(so_far, "sure"))):
            break
        opening = asides.split(ctx, re.split(r"[:\n]", text, maxsplit=1)[0], wording).order
        is_named = any(pattern.match(text) for pattern in _NAMED.values())
        if not (is_named or spoils.states_a_reward(asides.outline(ctx, opening, wording))):
            break
        spec += "\n"
    return spec, text


def _without_things(request: Request, spec: str) -> tuple[str, dict[str, Any]]:
    """Takes out an item and a desecration, whose names are the master's own words."""
    ctx = request.ctx
    fields: dict[str, Any] = {}
    for kind, pattern in _NAMED.items():
        if found := pattern.search(spec):
            fields[kind] = {ctx.say.language: found[1].strip(' «»"') or ctx.say(f"unnamed-{kind}")}
            spec = spec[: found.start()] + "," + spec[found.end() :]
    if item := fields.get("item"):
        fields |= _gear(request, ctx.text(item))
    return spec, fields


def _without_names(ctx: ViewContext, spec: str) -> tuple[str, dict[str, str]]:
    """Takes the name out of "существо орк Грызь", by species. In a story's sentence it is left alone."""
    called: dict[str, str] = {}
    if not _CALLED.search(spec):
        return spec, called
    is_mixed = values(asides.outline(ctx, spec, spoils.wording(ctx)), "prisoners", "unlock")

    def nameless(clause: re.Match[str]) -> str:
        marks = asides.outline(ctx, clause["head"], spoils.wording(ctx))
        kinds = [mark.kind for mark in marks]
        is_gift = kinds[-2:] == ["joins", "species"] or (
            kinds[-1:] == ["species"] and set(kinds[:-1]) <= {"hash", "seat"} and not is_mixed
        )
        if not is_gift or marks[-1].value in called or _names_a_lord(ctx, words_in(clause["name"])):
            return clause[0]
        called[marks[-1].value] = clause["name"].strip("«»")
        return clause["head"]

    return _CALLED.sub(nameless, spec), called


def _gear(request: Request, name: str) -> dict[str, str | None]:
    """The fields for an item that a project makes, which is real gear and no mere trophy."""
    rules = request.ctx.rules
    made = {id: effect for id, effect in (rules.stock | rules.in_force).items() if effect.item}
    found = names.lexicon_of(made).exactly(words_in(name))
    if not found:
        return {}
    id = next((each for each in found if each in rules.in_force), found[0])
    item, stock = made[id].item, in_stock(campaign_facts(request.ctx.campaign, rules), id)
    if item and stock >= item.most:
        raise Refusal("store-is-full", effect=id, most=item.most)
    return {"item": None, "gear": id}


def _without_reason(ctx: ViewContext, spec: str) -> tuple[str, str]:
    """Takes "за смелость" out of a reward, wherever after the Lord's name it stands."""
    found, wording = _REASON.search(spec), spoils.wording(ctx)
    if not found or _names_a_lord(ctx, tokens(found[1])[1:]):
        return spec, ""
    head, reason, tail = spec[: found.start()], found[1], ""
    for spoil in _SPOIL.finditer(reason):
        if values(asides.outline(ctx, spoil["amount"], wording), *spoils.COUNTED):
            start = spoil.start("amount")
            last = reason[:start].split()[-1]
            kinds = {mark.kind for mark in asides.outline(ctx, f"{last} 1", wording) if mark.value != "1"}
            if not spoil["joint"] and kinds & {"number", "gain", "loss", "down"}:
                start = reason.rindex(last, 0, start)  # "минус" and "теряет" go with the amount
            elif not spoil["joint"] and (kinds - {"unread"} or any(map(str.isdigit, head))):
                return spec, ""  # "1 опыт за кражу 100 золота" may or may not give the gold
            reason, tail = reason[: min(start, spoil.start())], reason[start:]
            break
    own = asides.Wording(wording.groups)
    if values(asides.outline(ctx, reason, own), "xp", "threat", "unlock", "nothing"):
        return spec, ""  # "за мост угроза -1"
    return f"{head}, {tail}{spec[found.end() :]}", reason.strip()


def _without_story(ctx: ViewContext, spec: str) -> asides.Split:
    """The story follows the reward, or stands before it, as in "Вера справилась, 1 опыт"."""
    wording = spoils.wording(ctx)
    parts = asides.split(ctx, spec, wording)
    if clauses := _CLAUSES.match(parts.aside):
        rest = asides.split(ctx, clauses[2], wording)
        if spoils.states_a_reward(asides.outline(ctx, rest.order, wording)):
            opens = not values(asides.outline(ctx, parts.order, wording), *spoils.STATED)
            is_named = bool(words_in(parts.order))
            story = ", ".join(filter(None, (clauses[1], rest.aside)))
            is_set_off = (parts.is_set_off or (opens and is_named)) and rest.is_set_off
            return asides.Split(f"{parts.order}, {rest.order}", story, is_set_off)
    return parts


def _names_a_lord(ctx: ViewContext, said: list[str]) -> bool:
    return bool(
        people.named_first(said, ctx.campaign.seated().values())[0]
        or names.seats().exactly(said[:1])
        or leading_lord(ctx, said)
    )
