"""Sorts the names in a clause of standing orders into who is addressed and whom the order is about."""

from dataclasses import dataclass, field

from bot.orders.order import Request
from bot.orders.war.wording import as_species, is_object_form, minion_id, our_species, stop_at
from bot.parsing.scanner import Scanned
from engine.campaign.war.tactics import Briefing
from engine.refusal import Refusal

NAMES = ("species", "kind", "aim", "seat", "me", "lords", "army", "all", "wounded")
_GROUP_AIMS = ("shooters", "healers")


@dataclass
class Roles:
    """The names in a clause, sorted into addressees, objects and exceptions."""

    addressees: list[Scanned] = field(default_factory=list)
    objects: list[Scanned] = field(default_factory=list)
    exceptions: list[Scanned] = field(default_factory=list)
    """The names after "кроме"."""


def _is_ours(request: Request, species: str) -> bool:
    """Orders may be given ahead to a species that is yet to be hired."""
    ctx = request.ctx
    return ctx.rules.creatures[species].role == "minion" or any(
        it.species == species for it in ctx.campaign.army
    )


def _is_group(mark: Scanned) -> bool:
    return mark.kind == "kind" or (mark.kind == "aim" and mark.value in _GROUP_AIMS)


def may_be_addressee(request: Request, mark: Scanned) -> bool:
    """Whether it names some of ours, in a form that can address them."""
    if mark.kind not in NAMES or mark.kind == "all" or is_object_form(request, mark):
        return False
    if mark.kind == "species":
        return _is_ours(request, mark.value)
    if _is_group(mark):
        return bool(our_species(request, mark))
    return mark.kind != "aim"


def roles_in(request: Request, marks: list[Scanned], verb: Scanned | None, *, takes_object: bool) -> Roles:
    """Sorts the names in a clause by their roles in it.

    With no `verb`, the clause goes on with the last one's: "пауки бьют жрецов, а скелеты лучников".
    """
    roles, excepting = Roles(), False
    before: list[Scanned] = []
    after: list[Scanned] = []
    side = before
    for mark in marks:
        if mark.kind not in NAMES:
            excepting, side = mark.kind == "except", after if mark is verb else side
        else:
            (roles.exceptions if excepting else side).append(mark)
    if not takes_object:
        for mark in before + after:
            # "Паутину на жрецов" says whom to attack with it.
            is_target = (
                verb and verb.kind == "trait" and is_object_form(request, mark) and _is_foe(request, mark)
            )
            (roles.objects if is_target else roles.addressees).append(mark)
        return roles
    heals = verb is not None and verb.kind == "heal"
    for mark in before:
        others = after or any(is_object_form(request, each) for each in before)
        if may_be_addressee(request, mark):
            is_addressee = bool(others) or not (_is_group(mark) or mark.kind == "wounded") or heals
        elif is_object_form(request, mark):  # "гоблинов натравить на жрецов"
            is_addressee = bool(after) and not heals and mark.kind == "species" and not _is_foe(request, mark)
        else:  # "лучники бьют жрецов" is no list of targets, even if no archer serves us
            is_addressee = bool(verb and others) and (mark.kind == "species" or _is_group(mark))
        (roles.addressees if is_addressee else roles.objects).append(mark)
    inverted = bool(roles.objects) and not roles.addressees  # "жрецов бьют пауки"
    for mark in after:
        is_addressee = (inverted and may_be_addressee(request, mark)) or mark.kind == "army"
        (roles.addressees if is_addressee else roles.objects).append(mark)
    return roles


def _is_foe(request: Request, mark: Scanned) -> bool:
    raiders = {band.species for wave in request.ctx.known_raid() for band in wave.bands}
    return mark.kind in ("aim", "kind") or (
        mark.kind == "species" and (mark.value in raiders or not _is_ours(request, mark.value))
    )


def is_about_the_wounded(mark: Scanned) -> bool:
    return mark.kind == "wounded" or mark[:2] == ("aim", "wounded")


def briefings_for(request: Request, named: list[Scanned], exceptions: list[Scanned]) -> list[Briefing]:
    """An empty briefing for each addressee. "Всем гоблинам" is to the goblins alone."""
    ctx = request.ctx
    if exceptions:
        left_out = briefings_for(request, exceptions, [])
        if any(each.to != "species" for each in left_out):
            raise stop_at(request, exceptions)
        everyone = [
            Briefing(to="species", who=id) for id in dict.fromkeys(it.species for it in ctx.campaign.army)
        ]
        chosen = [each for each in briefings_for(request, named, []) if each.to != "army"] or everyone
        if rest := [each for each in chosen if each not in left_out]:
            return rest
        raise Refusal("nobody-left")
    briefings: list[Briefing] = []
    for mark in named:
        if mark.kind == "seat" and mark.value not in ctx.seats:
            hired = as_species(request, mark)
            mark = hired if hired.kind == "species" and _is_ours(request, hired.value) else mark
        if mark.kind == "species" and mark.name:
            briefings.append(Briefing(to="minion", who=str(minion_id(request, mark))))
        elif mark.kind == "species":
            if not _is_ours(request, mark.value):
                raise Refusal("none-in-army", species=mark.value)
            briefings.append(Briefing(to="species", who=mark.value))
        elif _is_group(mark):
            if not (species := our_species(request, mark)):
                raise Refusal("none-of-group", text=mark.said)
            briefings += [Briefing(to="species", who=id) for id in species]
        elif mark.kind in ("seat", "me", "lords"):
            many = ctx.seats if mark.kind == "me" else ctx.campaign.seated()
            seats = [mark.value] if mark.kind == "seat" else many
            briefings += [Briefing(to="lord", who=str(seat)) for seat in seats]
        elif mark.kind not in ("army", "all"):
            raise stop_at(request, [mark])
    return [each for place, each in enumerate(briefings) if each not in briefings[:place]] or [Briefing()]
