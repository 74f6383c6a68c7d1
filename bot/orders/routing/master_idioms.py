"""Recogniser for a master's line that amounts to an order without opening with its verb."""

import re
from collections.abc import Iterator
from functools import cache

from bot.orders.arguments import asides, people
from bot.orders.master import campaign, desk, edits, grants
from bot.orders.routing.split import gives_order
from bot.orders.tasks import spoils
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.reinforcements import phrase
from bot.parsing.scanner import Scanned, values
from bot.parsing.text import fold, stem, words, words_in
from bot.views.context import ViewContext
from content.vocabulary import vocabulary
from engine.campaign.projects.state import Plan

_LONGEST_LINE = 300
_LONGEST_OPENING = 12
"""In words. An order that has not shown itself by then is talk."""
_PUNCTUATION = " ,;.!:\n—–"
_VERBS = ("gain", "loss")
_CLAUSE = re.compile(r"[^,;.!:\n—–]+")


def as_masters(text: str, ctx: ViewContext) -> str | None:
    """The order, as a button would carry it, that a master's whole line plainly means just now."""
    if not (ctx.is_master and ctx.campaign.live) or "?" in text or len(text) > _LONGEST_LINE:
        return None
    text = text.strip().lstrip("/!")
    stems = set(map(stem, words_in(text)[:_LONGEST_OPENING]))
    return (
        (_verdict(ctx, text) if ctx.campaign.projects.pending() else None)
        or (_about_raid(ctx, text) if ctx.campaign.raid else None)
        or _set_line(ctx, text)
        or next((it for group, read in _READERS if stems & _cues(group) and (it := read(ctx, text))), None)
    )


@cache
def _lexicon(group: str) -> Lexicon[str]:
    return Lexicon(vocabulary().phrases[group])


@cache
def _cues(group: str) -> frozenset[str]:
    """Stems without one of which a line cannot be in the group's words. They spare most talk a full scan."""
    kinds = (each for kind, each in vocabulary().phrases[group].items() if kind not in ("filler", "idle"))
    currencies = vocabulary().currencies.values() if group in ("grant", "reward") else ()
    return frozenset(stem(word) for each in (*kinds, *currencies) for it in each for word in words_in(it))


def _plain(text: str) -> list[str]:
    return [
        word for word in words_in(text) if word not in words("intent", "courtesy") or word in words("okay")
    ]


def _set_line(ctx: ViewContext, text: str) -> str | None:
    said = [word for word in words_in(text) if word not in words("courtesy", "all")]
    meant = next(iter(_lexicon("masters_lines").exactly(said)), None) if said[1:] else None
    if meant is None or (meant == "begin") != (ctx.campaign.state == "setup"):
        return None
    return f"undo {said[-1]}" if meant == "undo" else meant


def _verdict(ctx: ViewContext, text: str) -> str | None:
    """ "Не пропущу, слишком сильно", "заявка 2 годится", "вторую переделай: дорого"."""
    for verdict_text, comment in _verdict_and_comment(text):
        said = [word for word in _plain(verdict_text) if word not in words("proposal", "this")]
        for subject, verdict in _cuts(said[:_LONGEST_OPENING]):
            kinds = _lexicon("verdicts").as_written(verdict)
            if not kinds or (kinds[0].startswith("weak") and not subject):
                continue
            name, meant = kinds[0].split()[-1], _proposals(ctx, subject)
            joint = ": " if comment[:1].isdigit() and name != "approve" else " "
            if len(meant) == 1:
                return f"{name} {meant[0].number}{joint}{comment}".strip()
            if meant and not subject and comment[:1].isalpha():
                return f"{name} {comment}"  # its reader asks which
    return None


def _verdict_and_comment(text: str) -> Iterator[tuple[str, str]]:
    """The verdict opens the line, or else closes it."""
    clauses = list(_CLAUSE.finditer(text))
    for clause in clauses[:2]:
        yield text[: clause.end()], text[clause.end() :].lstrip(_PUNCTUATION)
    if clauses[1:] and not gives_order(text):
        before = text[: clauses[-1].start()].rstrip(_PUNCTUATION)
        yield clauses[-1][0], "" if set(words_in(before)) <= words("okay", "yes", "no") else before


def _cuts(said: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Every way to take the words for a subject and a verdict, the longest verdict first."""
    for length in range(min(len(said), _lexicon("verdicts").longest), 0, -1):
        yield said[length:], said[:length]
        yield said[:-length], said[-length:]


def _proposals(ctx: ViewContext, subject: list[str]) -> list[Plan]:
    pending, lords = ctx.campaign.projects.pending(), ctx.campaign.lords
    if not subject:
        return pending
    number = " ".join(str(numbers.ordinals().get(word, word.lstrip("#"))) for word in subject)
    named = names.lexicon_of({plan.id: plan.draft.effect for plan in pending}).exactly(subject)
    authors = people.lexicon(ctx.campaign.seated().values()).exactly(subject)
    return [
        plan
        for plan in pending
        if str(plan.number) == number or plan.id in named or lords[plan.seat].player in authors
    ]


def _about_raid(ctx: ViewContext, text: str) -> str | None:
    """ "Никакого набега не будет", "замени в набеге жрецов на лучников"."""
    folded = fold(text)
    if phrase("raid_changes", "raid").search(folded):
        wording = asides.Wording(("calling_off",))
        parts = asides.split(ctx, text, wording)
        found = [mark for mark in asides.outline(ctx, parts.order, wording) if mark.kind != "break"]
        is_named = phrase("raid_changes", "raid").search(fold(parts.order))
        if {mark.kind for mark in found} == {"off"} and is_named and asides.may_keep(ctx, parts, wording):
            return f"raid {found[0].said}"
    if any(phrase("raid_changes", kind).search(folded) for kind in ("instead", "swap")):
        wording = asides.Wording(("raid_changes",), {"species": names.creatures(ctx.rules)})
        found = asides.outline(ctx, text, wording)
        coming = {band.species for wave in ctx.known_raid() for band in wave.bands}
        species = values(found, "species")
        if species[1:] and coming & set(species) and not values(found, "unread", "hash"):
            return f"raid {text}"
    return None


def _own_marks(ctx: ViewContext, text: str, wording: asides.Wording) -> list[Scanned]:
    """The marks of the line up to its aside. Empty unless all of it is in the wording or clearly an aside."""
    parts = asides.split(ctx, text.partition(":")[0], wording)
    found = asides.outline(ctx, parts.order, wording)
    is_plain = asides.may_keep(ctx, parts, wording) and all(mark.exact for mark in found)
    return [mark for mark in found if mark.kind != "break"] if is_plain else []


def _reward(ctx: ViewContext, text: str) -> str | None:
    """ "Вера получает 1 опыт и 2 страха", "Аня ничего не получает"."""
    found = _own_marks(ctx, text, spoils.wording(ctx))
    is_counted = values(found, "number") and values(found, *spoils.COUNTED)
    return (
        f"reward {text}"
        if values(found, "hash", "seat")
        and (is_counted or any(it.kind == "nothing" and " " in it.said for it in found))
        else None
    )


def _grant(ctx: ViewContext, text: str) -> str | None:
    """ "Минус 3 золота", "добавь всем по 5 страха на 2 хода"."""
    wording = grants.wording()._replace(groups=("grant", "masters_verbs"))
    found = _own_marks(ctx, text, wording)
    counts, kinds = values(found, "number"), values(found, "currency", "every")
    has_direction = values(found, "gain", "loss") or any(count[0] in "+-" for count in counts)
    if not (counts and kinds and (has_direction or words("bonus") & set(words_in(text)))) or values(
        found, "hash"
    ):
        return None
    said = [mark.value if mark.kind == "number" else mark.said for mark in found if mark.kind not in _VERBS]
    is_loss = values(found, "loss") or all(it.value[0] == "-" for it in _amounts(found))
    return " ".join(
        ["revoke" if is_loss else "grant", *(it.lstrip("+-" if is_loss else "+") for it in said if it)]
    )


def _amounts(found: list[Scanned]) -> list[Scanned]:
    following = [*(mark.kind for mark in found[1:]), ""]
    return [
        mark for mark, then in zip(found, following, strict=True) if mark.kind == "number" and then != "turns"
    ]


def _edit(ctx: ViewContext, text: str) -> str | None:
    """ "Вере +1 уровень за пост", "подними угрозу на 2"."""
    found = _own_marks(ctx, text, edits.wording(ctx))
    what, whom = values(found, "what"), values(found, "hash", "seat", "species")
    is_change = values(found, "gain", "loss") or any(it[0] in "+-" for it in values(found, "number"))
    has_value = is_change or values(found, "number", "ordinal")
    is_whole = (
        (what in (["threat"], ["heart"]) and has_value)
        or (what == ["level"] and has_value and (values(found, "hash", "seat") or (whom and is_change)))
        or (what == ["unlocked"] and values(found, "species"))
        # In a battle a Lord is healed by an action.
        or (values(found, "healed") and whom and not ctx.campaign.battle)
    )
    return f"edit {text}" if is_whole else None


def _replace(ctx: ViewContext, text: str) -> str | None:
    """ "Оля играет вместо Пети"."""
    found = _own_marks(ctx, text, desk.wording("replace"))
    is_instead = any(mark.kind == "instead" and mark.said not in words("because") for mark in found)
    return f"replace {text}" if is_instead and len(values(found, "hash", "seat", "regent")) == 2 else None


def _unseating(ctx: ViewContext, text: str) -> str | None:
    """ "Выгони Петю", "отдай вора Оле", "Оля больше не соведущая"."""
    found = _own_marks(ctx, text, desk.wording("unseating"))
    said = {mark.kind: mark.said for mark in found}
    name = next((it.name for it in ctx.campaign.known() if [str(it.id)] == values(found, "hash")), None)
    match sorted(mark.kind for mark in found) if name else []:
        case ["goes", "hash"]:
            return f"replace {name}"
        case ["gives", "hash", "seat"]:
            return f"replace {said['seat']} {name}"
        case ["dismissed", "hash"]:
            return f"comaster {ctx.say('word-dismiss')} {name}"
    return None


def _attack(ctx: ViewContext, text: str) -> str | None:
    """ "Пошли на них 5 рыцарей", "на Веру нападают 2 рыцаря"."""
    found = _own_marks(ctx, text, asides.Wording(("attack",), {"species": names.creatures(ctx.rules)}))
    if ctx.campaign.battle or not all(values(found, kind) for kind in ("attack", "number", "species")):
        return None
    whom = [it.name for it in ctx.campaign.known() if str(it.id) in values(found, "hash")]
    force = [mark.said for mark in found if mark.kind not in ("attack", "hash")]
    return " ".join(["encounter" if whom else "raid", *whom, *force])


def _handover(ctx: ViewContext, text: str) -> str | None:
    """ "Дальше игру ведёт Вера"."""
    said = words_in(text)
    heirs = {
        each for at in range(len(said)) for each in people.named_first(said[at:], ctx.campaign.known())[0]
    }
    heirs -= {ctx.reader}
    # As names, the group's words win over a person who is called "Мастер".
    found = _own_marks(ctx, text, asides.Wording(("succession",), {"title": _lexicon("succession")}))
    is_plain = sorted(mark.kind for mark in found) == ["hash", "master"] and set(said) & words("henceforth")
    return f"handover {heirs.pop().name}" if is_plain and len(heirs) == 1 else None


def _setting(ctx: ViewContext, text: str) -> str | None:
    """ "Выключи смерть лордов", "бои теперь вживую"."""
    found = _own_marks(ctx, text, campaign.SETTINGS)
    kinds = [mark.kind for mark in found]
    # "2 хода" and "пауза" alone are about something else.
    is_named = "switch" in kinds or "battle" in kinds or bool(set(words_in(text)) & words("settings_subject"))
    return f"settings {text}" if is_named and campaign.setting_in(found) else None


_READERS = (
    ("reward", _reward),
    ("grant", _grant),
    ("edit", _edit),
    ("replace", _replace),
    ("unseating", _unseating),
    ("attack", _attack),
    ("succession", _handover),
    ("settings", _setting),
)
