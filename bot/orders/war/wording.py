"""Helpers for the readers of battle orders: scanning, names, and offering the part that was read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from rapidfuzz.distance import OSA

from bot.chat.message import one_line
from bot.orders.arguments import common, named, people
from bot.orders.arguments.projects import in_the_works
from bot.orders.guesses import Guess, put_back
from bot.orders.order import Asking, Request, Unclear
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.scanner import Scanned, scan, values
from bot.parsing.text import fold, stem, words, words_in
from content.vocabulary import vocabulary
from engine.battle.setup.muster import FRONT, LAST_LINE
from engine.battle.tactics.targets import HEALER
from engine.campaign.army import upkeep
from engine.campaign.command import Command
from engine.campaign.war import mustering
from engine.motivation import Seat
from engine.refusal import Refusal

_MOST_CUTS = 5
_LONGEST_QUOTE = 120


class Unread(Unclear):
    """Words that a reader does not know. `offering_the_rest` may add a button for the order without them."""


@cache
def _spellings(groups: tuple[str, ...]) -> dict[str, list[str]]:
    """For each meaning in these groups, the single words that carry it."""
    merged: dict[str, list[str]] = {}
    for group in groups:
        for meaning, spellings in vocabulary().phrases[group].items():
            merged.setdefault(meaning, []).extend(fold(it) for it in spellings if len(words_in(it)) == 1)
    return merged


@cache
def _verbs() -> frozenset[str]:
    return frozenset(stem(word) for word in _spellings(("conduct",))["strike"])


def read_words(
    request: Request, groups: tuple[str, ...], text: str, **lexicons: Lexicon[Any]
) -> list[Scanned]:
    """The text's marks. A player's name becomes their seat, and a word that means nothing stops the order.

    These groups' fillers are of the kind `idle`, so that they reach the check for loose matches.
    """
    campaign = request.ctx.campaign
    players = people.by_seat(campaign.names(campaign.seated()))
    found = []
    for mark in named.resolved(request.ctx, scan(text, groups, lexicons | named.for_scanner(request.ctx))):
        if not mark.name and _is_loose(mark, _spellings(groups), lexicons):
            mark = Scanned("unread", mark.said, mark.said)
        if (mark.kind == "unread" or not mark.exact) and len(
            seats := players.exactly(mark.said.split())
        ) == 1:
            mark = Scanned("seat", seats[0], mark.said)
        if mark.kind != "idle":
            found.append(mark)
    if unread := values(found, "unread"):
        raise Unread(common.not_understood(request, unread).question)
    return found


def _is_loose(mark: Scanned, spellings: dict[str, list[str]], lexicons: dict[str, Lexicon[Any]]) -> bool:
    """Whether the scanner has taken a word for one that is merely like it.

    A near miss is often another verb: "убрать" is not "брать", nor "стреляют" an archer.
    """
    word, known = mark.said, spellings.get(f"{mark.kind} {mark.value}".strip())
    if " " in word or not word.isalpha():
        return False
    if not mark.exact:
        return stem(word) in _verbs()
    if known is None or (mark.kind in lexicons and lexicons[mark.kind].exactly([word])):
        return False
    return not any(
        stem(word) == stem(it) or (word[:2] == it[:2] and OSA.distance(word, it) == 1) for it in known
    )


def stop_at(request: Request, found: Sequence[Scanned]) -> Asking:
    """The "not understood" reply to known words that make no sense where they stand."""
    return Unread(common.not_understood(request, [mark.said for mark in found]).question)


def offering_the_rest(request: Request, read: Callable[[Request], Reading], sibling: str = "") -> Reading:
    """Reads the order. If words are left over, offers it without its last remarks, or as the `sibling` order.

    People add a reason or a joke, but what looks like one may be a condition, so nothing is done unasked.
    """
    try:
        return read(request)
    except Unread as unread:
        text, say = request.arguments, request.ctx.say
        cuts = [cut.start() for cut in _remarks().finditer(text)][::-1][:_MOST_CUTS]
        starts = dict.fromkeys(text[:cut].strip(" ,;.!-—–\n") for cut in cuts)
        offers = [(request.order, read, start) for start in starts]
        # The sibling's reader would come back here for this one.
        if sibling and request.catalogue:
            offers[:0] = [(each, each.read, text) for each in request.catalogue if each.name == sibling]
        for order, reader, arguments in offers:
            if _gives_command(
                reader, replace(request, order=order, arguments=arguments, catalogue=(), notes=[])
            ):
                dropped = one_line(text[len(arguments) :].strip(" ,;.!-—–\n"), _LONGEST_QUOTE)
                left_out = say("guess-leaves-out", text=dropped) if dropped else None
                cause = unread.question.lines[0].text
                raise Asking(put_back(request.ctx, Guess(order, arguments), cause, left_out)) from None
        raise


@cache
def _remarks() -> re.Pattern[str]:
    openers = "|".join(sorted(words("remark_openers")))
    return re.compile(rf"[,;(\n]|[.!]\s|\s[-—–]\s|\b(?:{openers})\b", re.IGNORECASE)


def _gives_command(read: Callable[[Request], Reading], request: Request) -> bool:
    try:
        return isinstance(read(request), Command)
    except (Asking, Refusal):
        return False


def with_own_settings(request: Request, found: list[Scanned]) -> list[Scanned]:
    """Right after an effect's name, a word is first of all its setting: "стрелы беречь" is not about dice."""
    projects = request.ctx.rules.in_force | in_the_works(request.ctx)
    for place, (before, mark) in enumerate(pairwise(found), start=1):
        if before.kind == "trait" and mark.said == "never":
            found[place] = Scanned("setting", "off", mark.said)
        elif before.kind == "trait" and before.value in projects:
            own = names.settings({before.value: projects[before.value]}).exactly(mark.said.split())
            found[place] = Scanned("setting", own[0], mark.said) if own else mark
    return found


def as_species(request: Request, mark: Scanned) -> Scanned:
    """Reads a word that names both a seat and an enemy, as "жрец" and "маг" do, as the enemy."""
    species = (
        mark.kind == "seat"
        and not mark.name
        and names.creatures(request.ctx.rules).match(mark.said.split()).only
    )
    return Scanned("species", species, mark.said) if species else mark


def is_object_form(request: Request, mark: Scanned) -> bool:
    """Whether a name is declined as an object, as "гоблинов" is and "гоблины" or "гоблинам" is not."""
    said = mark.said.split()
    if mark.kind == "army":
        return False
    if mark.name:
        ctx, bearer = request.ctx, named.called(request.ctx, mark.name)
        is_declined = named.is_in_case(ctx, bearer, said, "accs") and not named.is_in_case(
            ctx, bearer, said, "nomn"
        )
        return is_declined or bearer.kind == "enemy"
    if mark.kind == "seat":
        # "Магу" and "Борису" are datives, but "Веру" is not.
        player = request.ctx.campaign.lords[Seat(mark.value)].player
        name = fold(player.name).split()[0] if player else ""
        ending = {"а": "у", "я": "ю", "й": "я", "ь": "я"}.get(name[-1:])
        return said[0] in words("objects") or said[0] == (name[:-1] + ending if ending else name + "а")
    if any(word.endswith(tuple(words("object_endings"))) or word in words("objects") for word in said):
        return True
    if mark.kind != "species":
        return False
    nouns = request.ctx.rules.creatures[mark.value].name
    forms = {word for noun in nouns.values() for word in words_in(f"{noun.many} {noun.accusative}")}
    plain = {word for noun in nouns.values() for word in words_in(noun.one)}
    return not said[-1].isascii() and said[-1] in forms - plain


def minion_id(request: Request, mark: Scanned) -> int:
    """The id of the minion whose name the mark is."""
    bearer = named.called(request.ctx, mark.name)
    if bearer.kind != "minion" or bearer.id is None:
        raise Refusal("not-one-of-ours", name=bearer.name)
    return bearer.id


def our_species(request: Request, mark: Scanned) -> list[str]:
    """The army's species in a group such as "нежить" or "стрелки"."""
    rules = request.ctx.rules
    ours = dict.fromkeys(each.species for each in request.ctx.campaign.army)
    if mark.value in ("shooters", "melee"):
        fighters = upkeep.as_they_fight(request.ctx.campaign, rules, ()).values()
        shooters = {each.combatant.species for each in fighters if each.sheet.shoots}
        if mark.value == "shooters":
            return [id for id in ours if id in shooters]
        melee = (id for id in ours if rules.weapons[rules.creatures[id].weapon].reach == "melee")
        return [id for id in melee if id not in shooters]
    return [id for id in ours if (HEALER if mark.value == "healers" else mark.value) in rules.tags_of(id)]


def last_rank(request: Request) -> int:
    """The farthest fighting rank that the army stands in, and never the first."""
    ctx = request.ctx
    defenders = ctx.known_defenders()
    ranks = [
        rank
        for species in {each.species for each in ctx.campaign.army}
        for rank in mustering.ranks_of(ctx.campaign, ctx.rules, defenders, species)
    ]
    return LAST_LINE if LAST_LINE in ranks else FRONT + 1


def healing_abilities(request: Request) -> list[str]:
    return [
        id for id, effect in request.ctx.rules.effects.items() if HEALER in effect.tags and effect.settings
    ]
