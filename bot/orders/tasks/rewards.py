"""The master's part in a venture: its battle, and its reward ("Аня 2 опыта, +3 золота: рассказ")."""

import re
from typing import Any

from bot.chat.message import capital
from bot.orders.arguments import common, people
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.war.raids import read_force
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, first, scan, values
from bot.parsing.text import is_word, tokens, words, words_in
from bot.views.tasks import reward_menus as views
from bot.views.tasks.ventures import encounter_menu, which_venture
from engine.battle.gear import in_stock
from engine.campaign.command import Role
from engine.campaign.season_content import LARGEST_THREAT, LONGEST_BOON, MOST_XP, Reward
from engine.campaign.tasks import ventures
from engine.campaign.war.mustering import realm
from engine.motivation import Currency, Seat
from engine.refusal import Refusal

_COUNTED = ("xp", "currency", "every", "threat", "prisoners")
_KEYWORDS = {
    "item": "предмет|вещь|трофей|артефакт|item|trophy",
    "desecration": r"осквернен\w*|осквернён\w*|desecrat\w*",
}
_NAMED = {
    kind: re.compile(rf"\b(?:{words})\b:?\s*(«[^»]*»|\"[^\"]*\"|[^,;:]*)", re.IGNORECASE)
    for kind, words in _KEYWORDS.items()
}
_NARRATION = re.compile(rf"(?:\b(?:{'|'.join(_KEYWORDS.values())}):|«[^»]*»|[^:\n])*", re.IGNORECASE)
_REASON = re.compile(
    r"(?<=\S)\s+((?:за|for)\s+(?!good\b|\d+\s+(?:ход|дн|день)|(?:\S+\s+)?(?:turn|day)s?\b)\S.*)",
    re.IGNORECASE,
)
_SPOIL = re.compile(r"(?P<joint>\s*[,;]\s*|\s+(?:и|and)\s+|\s+(?=[+−-]))?(?P<amount>[+−-]?\b\d+\s*\S+)")


def _without_reason(request: Request, spec: str) -> tuple[str, str]:
    """Takes "за смелость" out of a reward, wherever after the Lord's name it stands."""
    found = _REASON.search(spec)
    if not found or people.take_seats(request, tokens(found[1])[1:]):
        return spec, ""
    head, reason, tail = spec[: found.start()], found[1], ""
    for spoil in _SPOIL.finditer(reason):
        if values(scan(spoil["amount"], ["reward"], {"currency": names.currencies()}), *_COUNTED):
            if not spoil["joint"] and any(map(str.isdigit, head)):
                return spec, ""  # "1 опыт за кражу 100 золота" may or may not give the gold
            reason, tail = reason[: spoil.start()], reason[spoil.start("amount") :]
            break
    return f"{head} {tail}", capital(reason.strip(" ,;"))


def _lords(request: Request, said: list[str]) -> list[Seat]:
    """Those named at the start of the words, or else those of the only venture."""
    campaign = request.ctx.campaign
    if said[:1] in (["сцена"], ["сцену"], ["scene"]) and said[1:] and said[1].lstrip("#").isdigit():
        said[:2] = ["#" + said[1].lstrip("#")]
    if said and said[0].startswith("#"):
        return ventures.members(campaign, ventures.find(campaign, numbers.count(said.pop(0)[1:])).number)
    if said and said[0] in words("all"):
        del said[0]
        return list(campaign.seated())
    only = ventures.members(campaign, campaign.ventures[0].number) if len(campaign.ventures) == 1 else []
    return people.take_seats(request, said) or only


@order(
    "reward",
    "награда",
    "наградить, награждаю, награди, award",
    role=Role.MASTER,
    impact=Impact.ADDS,
    own_words="after colon",
)
def reward(request: Request) -> Reading:
    """Buttons add `some` while the reward is still being put together."""
    ctx, text = request.ctx, request.chosen
    head = _NARRATION.match(text)
    assert head
    spec, narration = head[0], text[head.end() + 1 :].strip()
    fields: dict[str, Any] = {}
    for kind, pattern in _NAMED.items():
        if found := pattern.search(spec):
            fields[kind] = {ctx.say.language: found[1].strip(' «»"') or ctx.say(f"unnamed-{kind}")}
            spec = spec[: found.start()] + "," + spec[found.end() :]
    if item := fields.get("item"):
        fields |= _gear(request, ctx.text(item))
    spec, reason = _without_reason(request, spec)
    said = [word for word in tokens(spec) if word not in ("для", "за", "for", "to")]
    if not (seats := _lords(request, said)):
        return views.whom_to_reward(ctx, text.strip())
    marks = common.marks(
        request, ["reward"], " ".join(said), currency=names.currencies(), species=names.creatures(ctx.rules)
    )
    in_venture = any(
        set(ventures.members(ctx.campaign, each.number)) & set(seats) for each in ctx.campaign.ventures
    )
    given = Reward(**{"xp": ctx.rules.campaign.task_xp * in_venture} | fields | _spoils(request, marks))
    story = ": ".join(filter(None, (reason, narration)))
    command = ventures.GiveReward(seats=tuple(seats), reward=given, narration=story)
    if request.choosing or not (values(marks, "number", "species") or fields or narration):
        return views.reward_menu(ctx, command)
    if first(marks, "sure") is None and (warning := views.waste_warning(ctx, command)):
        raise Asking(warning)
    return command


def _gear(request: Request, name: str) -> dict[str, str | None]:
    """An item that a project makes is a real one, and no mere trophy."""
    rules = request.ctx.rules
    made = {id: effect for id, effect in (rules.stock | rules.in_force).items() if effect.item}
    found = names.lexicon_of(made).exactly(words_in(name))
    if not found:
        return {}
    id = next((each for each in found if each in rules.in_force), found[0])
    item, stock = made[id].item, in_stock(realm(request.ctx.campaign, rules), id)
    if item and stock >= item.most:
        raise Refusal("store-is-full", effect=id, most=item.most)
    return {"item": None, "gear": id}


def _spoils(request: Request, marks: list[Scanned]) -> dict[str, Any]:
    found: dict[str, Any] = {"motivation": {}, "unlocks": (), "prisoners": {}}
    marks = [mark for mark in marks if mark.kind not in ("break", "sure")]
    # In "золото +3, опыт 2" each number follows its word.
    if marks and marks[0].kind in ("xp", "currency") and marks[-1].kind == "number":
        marks = _numbers_first(marks)
    amount: int | None = None
    mode = ""
    for place, mark in enumerate(marks):
        following = marks[place + 1] if place + 1 < len(marks) else None
        match mark.kind:
            case "number" if amount is None:
                amount = numbers.whole(mark.value)
                continue
            case "unlock" | "prisoners":
                mode = mark.kind
                continue
            case "threat" if amount is None and following and following.kind == "number":
                marks[place + 1] = mark
                amount = numbers.whole(following.value)
                continue
            case "species" if mode == "unlock" and amount is None:
                found["unlocks"] += (mark.value,)
            case "species" if mode == "prisoners" or (following and following.kind == "prisoners"):
                found["prisoners"][mark.value] = numbers.count(str(1 if amount is None else amount))
            case "currency" | "every" if amount is not None:
                for currency in Currency if mark.kind == "every" else [Currency(mark.value)]:
                    found["motivation"][currency] = found["motivation"].get(currency, 0) + amount
            case "xp" | "turns" | "threat" if amount is not None or mark.kind == "turns":
                found[mark.kind] = _within(mark.kind, 1 if amount is None else amount)
            case _:
                raise common.not_understood(request, [mark.said])
        amount = None
    if amount is not None:
        raise Refusal("number-of-what", number=amount)
    return found


def _numbers_first(marks: list[Scanned]) -> list[Scanned]:
    for place in range(1, len(marks)):
        if marks[place].kind == "number" and marks[place - 1].kind in ("xp", "currency", "threat"):
            marks[place - 1 : place + 1] = marks[place], marks[place - 1]
    return marks


def _within(kind: str, amount: int) -> int:
    least, most = {
        "xp": (0, MOST_XP),
        "turns": (1, LONGEST_BOON),
        "threat": (-LARGEST_THREAT, LARGEST_THREAT),
    }[kind]
    if not least <= amount <= most:
        raise Refusal(f"reward-{kind}-range", least=least, most=most)
    return amount


@order("encounter", "стычка", "схватка, бой в сцене, skirmish", role=Role.MASTER, prose=True)
def encounter(request: Request) -> Reading:
    ctx, campaign = request.ctx, request.ctx.campaign
    if not campaign.ventures:
        raise Refusal("no-ventures")
    said = tokens(request.arguments)
    seats = _lords(request, said)
    numbered = [
        each.number for each in campaign.ventures if set(ventures.members(campaign, each.number)) & set(seats)
    ]
    if len(numbered) != 1:
        return which_venture(ctx, " ".join(said))
    rest = [word for word in said if is_word(word) and word not in ("против", "с", "against", "vs")]
    if not rest:
        return encounter_menu(ctx, numbered[0])
    if set(rest) <= words("no"):
        return ventures.SetEnemy(number=numbered[0], enemy=None)
    text = " ".join(word for word in said if word in rest or not is_word(word))
    return ventures.SetEnemy(number=numbered[0], enemy=read_force(request, text))
