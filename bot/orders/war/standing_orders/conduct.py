"""Reads what one clause of standing orders tells its addressees to do."""

from dataclasses import dataclass, field
from typing import Any

from bot.chat.message import grid, message
from bot.orders.arguments import named
from bot.orders.order import Asking, Request
from bot.orders.war.standing_orders.roles import Roles, is_about_the_wounded
from bot.orders.war.wording import as_species, healing_abilities, minion_id, stop_at
from bot.parsing.scanner import Scanned, one, values
from bot.parsing.text import fold
from engine.battle.setup.muster import creature_key
from engine.battle.tactics.orders import Aim
from engine.battle.tactics.targets import HEALER
from engine.campaign.command import Role
from engine.refusal import Refusal

_EITHER = {
    "finish": {"strike": "attack", "execute": "execute"},
    "mercy": {"spare": "ignore", "capture": "capture"},
}
"""Verbs with two meanings, and a plain word for each."""


@dataclass
class Draft:
    """The parts of an order that hold for no addressee in particular."""

    about_prisoners: bool
    """Whether the order speaks of prisoners anywhere, which settles what "добивать" means."""
    takes_prisoners: bool | None = None
    consents: dict[str, bool] = field(default_factory=dict)


def conduct_with_object(
    request: Request, draft: Draft, verb: Scanned, roles: Roles, *, only: bool
) -> dict[str, Any]:
    """Fields of a `Conduct`. Those for the army as a whole go into the draft."""
    objects = [mark for mark in roles.objects if mark.kind != "all"]
    if verb.kind == "heal":
        return _healing(request, objects, roles.exceptions)
    objects = [as_species(request, mark) for mark in objects]
    excepted = [as_species(request, mark) for mark in roles.exceptions]
    kind = _meaning(request, draft, verb, objects, everyone=bool(roles.objects) and not objects)
    if kind in ("capture", "execute"):
        captures = kind == "capture"
        prisoners = dict.fromkeys(_kinds(request, objects), captures)
        prisoners |= dict.fromkeys(_kinds(request, excepted), not captures)
        if only and objects:
            draft.takes_prisoners = not captures
        elif not objects:
            draft.takes_prisoners = captures
        return {"prisoners": prisoners} if prisoners else {}
    if verb[:2] == ("finish", "") and not any(aim.at == "weakest" for aim in _aims(request, objects)):
        objects.append(Scanned("aim", "weakest", verb.said))
    aims = _aims(request, objects)
    if kind == "spare":
        if not aims or excepted:
            raise Refusal("whom-to-spare")
        return {"spares": aims}
    conduct: dict[str, Any] = {"targets": aims} if aims else {}
    if excepted:
        conduct["spares"] = _aims(request, excepted)
    elif not roles.objects and not aims:
        raise Refusal("whom-to-strike")
    elif not aims and "rest" not in values(roles.objects, "all"):
        conduct = {"targets": (), "spares": ()}
    return conduct


def _meaning(request: Request, draft: Draft, verb: Scanned, objects: list[Scanned], *, everyone: bool) -> str:
    """ "Добивать лучников" is whom to attack, or else whom not to take alive."""
    if verb.kind not in _EITHER:
        return verb.kind
    in_battle, after_it = _EITHER[verb.kind]
    if any(mark.kind == "aim" or is_about_the_wounded(mark) for mark in objects):
        return in_battle
    if draft.about_prisoners or everyone:
        return after_it
    if not objects:
        return in_battle if verb.kind == "finish" else after_it
    ctx, text = request.ctx, fold(request.arguments)
    buttons = [
        ctx.button(f"tactics-{meaning}", f"{request.order.on_button} {text.replace(verb.said, word)}")
        for meaning, word in _EITHER[verb.kind].items()
        if verb.said in text
    ]
    raise Asking(message(ctx.say("tactics-either", text=verb.said), rows=grid(buttons, 1)))


def _aims(request: Request, objects: list[Scanned]) -> tuple[Aim, ...]:
    aims: list[Aim] = []
    for mark in objects:
        if mark.kind in ("species", "kind"):
            if mark.name and named.called(request.ctx, mark.name).kind != "enemy":
                raise stop_at(request, [mark])
            aims.append(Aim(at="kind", kind=mark.value, name=mark.name or None))
        elif is_about_the_wounded(mark):
            aims.append(Aim(at="weakest"))
        elif mark.kind == "lords" and request.order.role is Role.MASTER:  # only the enemy faces any
            aims.append(Aim(at="lords"))
        elif mark.kind != "aim":
            raise stop_at(request, [mark])
        elif mark.value.isdigit():
            aims.append(Aim(at="rank", rank=int(mark.value)))
        elif mark.value != "any":
            aims.append(Aim.model_validate({"at": mark.value}))
    return tuple(dict.fromkeys(aims))


def _kinds(request: Request, objects: list[Scanned]) -> list[str]:
    kinds = []
    for mark in objects:
        if mark.kind not in ("species", "kind") and mark.value != "healers":
            raise stop_at(request, [mark])
        kinds.append(HEALER if mark.kind == "aim" else mark.name or mark.value)
    return kinds


def _healing(request: Request, objects: list[Scanned], exceptions: list[Scanned]) -> dict[str, Any]:
    ctx = request.ctx
    if exceptions:
        raise stop_at(request, exceptions)
    heals: list[str] = []
    for mark in objects:
        if mark.kind == "me":
            heals += ctx.seats
        elif mark.kind in ("seat", "lords"):
            heals.append(mark.value if mark.kind == "seat" else ctx.rules.campaign.lord_species)
        elif mark.name:
            heals.append(creature_key(minion_id(request, mark)))
        elif not (is_about_the_wounded(mark) or mark.value == "weakest"):
            heals += _kinds(request, [mark])
    if heals:
        return {"heals": tuple(dict.fromkeys(map(str, heals)))}
    return {"heals": (), "abilities": dict.fromkeys(healing_abilities(request), "on")}


def plain_conduct(request: Request, draft: Draft, marks: list[Scanned], roles: Roles) -> dict[str, Any]:
    """Fields of a `Conduct`, for a verb that is done to nobody."""
    conduct: dict[str, Any] = _dice(request, marks)
    if snares := one(marks, "snares"):
        conduct["snares"] = snares
    traits, settings, fall = values(marks, "trait"), values(marks, "setting"), one(marks, "fall")
    if len(settings) > 1:  # "всегда двойной урон" says one thing
        settings = [each for each in dict.fromkeys(settings) if each != "on"] or ["on"]
    if values(marks, "no_heal"):
        conduct["abilities"] = dict.fromkeys(healing_abilities(request), "off")
    elif (consent := one(marks, "consent")) and traits and not settings:
        draft.consents |= dict.fromkeys(traits, consent == "yes")
    elif traits and len(settings) <= 1 and not consent:
        conduct["abilities"] = dict.fromkeys(traits, settings[0] if settings else "on")
    elif settings == ["back"]:  # "отступать в тыл" stops there
        conduct["fall_back"] = "hold" if fall == "hold" else "step_back"
    elif consent or (settings and not (fall and settings == ["on"])):
        raise stop_at(request, marks)
    elif fall:
        conduct["fall_back"] = fall
    if roles.objects:
        conduct["targets"] = _aims(request, roles.objects)
    return conduct


def _dice(request: Request, marks: list[Scanned]) -> dict[str, Any]:
    policy, rolls, only = one(marks, "dice"), values(marks, "roll"), bool(values(marks, "only"))
    rerolls = values(marks, "reroll")
    conduct: dict[str, Any] = {"dice": policy} if policy else {}
    if rolls and policy == "never":  # "не тратить кубики на урон"
        return {"rerolls": dict.fromkeys(rolls, False)}
    if rolls or (rerolls and not policy):
        wanted = "no" not in rerolls
        conduct["rerolls"] = dict.fromkeys(("miss", "damage"), not wanted) if only and wanted else {}
        conduct["rerolls"] |= dict.fromkeys(rolls or ("miss", "damage"), wanted)
        if only and wanted and values(marks, "cubes", "spend"):  # and so none on attacks
            conduct["dice"] = "never"
    elif not policy and values(marks, "cubes", "spend"):
        raise Refusal("how-to-spend")
    return conduct
