"""Reader of the named leaders in a list of enemies: "6 ополченцев, рыцарь сэр Годфри".

A list is read in folded text, which would spoil a name. So each champion is taken out first, and leaves a
numbered stand-in, which becomes a band in its wave and is swapped back at the end.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from bot.chat.message import Message
from bot.orders.arguments import named, people
from bot.orders.order import Asking, Request
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.morphology import is_genitive, is_instrumental, is_known
from bot.parsing.reinforcements import phrase
from bot.parsing.text import fold, gist, tokens, words, words_in
from bot.views.context import ViewContext
from content.language import proper_names
from engine.campaign.state import Band, Force
from engine.campaign.story.skirmishes import FightNow
from engine.campaign.tasks.ventures import SetEnemy
from engine.campaign.war.raids import Raid
from engine.refusal import Refusal

_STAND_IN = re.compile(r"champion ?#(\d+)")
_CAPITALISED = r"[A-ZА-ЯЁ][^\W\d_]+(?:[-'’][^\W\d_]+)*"
_WORD = re.compile(r"[^\W\d_]+|\d+|\S")
_APPOSITION = re.compile(r"\s*(?:\(|the )")
_LONGEST_SPECIES = 3
"""In words."""


@dataclass(frozen=True)
class _Champion:
    name: str
    species: str | None
    """None for one of the same kind as the band that it leads."""
    level: int | None = None
    is_counted: bool = False
    """It is one of the band before it, and does not come on top."""

    def spelled(self) -> str:
        level = f" level {self.level}" if self.level else ""
        role = "among them" if self.is_counted else f"{self.species}{level}" if self.species else "led by"
        return f"{role} «{self.name}»"


@cache
def _names() -> re.Pattern[str]:
    titles, particles = ("|".join(words(group)) for group in ("name_titles", "name_particles"))
    title, word = rf"(?i:{titles.replace('е', '[её]')})", _CAPITALISED
    return re.compile(
        rf"[«\"“](?P<quoted>[^»\"”!?,;:\n]{{1,200}})[»\"”]"
        rf"|\b(?:(?P<title>{title}) +[^\W\d_]+(?:[-'’][^\W\d_]+)*|{word})"
        rf"(?: +(?:(?:{particles}) +)?{word}){{0,6}}"
    )


def with_champions(request: Request, read: Callable[[Request], Reading]) -> Reading:
    """Reads an order that sets an enemy, with its champions in their places."""
    text, found = taken_out(request.ctx, request.arguments)
    if not found:
        return read(request)
    try:
        reading = read(replace(request, arguments=text))
    except Asking as asking:
        asking.question = _spelled_out(asking.question, found)
        raise
    match reading:
        case Raid():
            return reading.model_copy(update={"waves": tuple(put_back(it, found) for it in reading.waves)})
        case SetEnemy(enemy=Force() as enemy) | FightNow(enemy=Force() as enemy):
            return reading.model_copy(update={"enemy": put_back(enemy, found)})
    return _spelled_out(reading, found) if isinstance(reading, Message) else reading


def _spelled_out(question: Message, found: list[_Champion]) -> Message:
    """A question about the rest of the list keeps the champions in its answers."""

    def spelled(order: str) -> str:
        return _STAND_IN.sub(lambda it: found[int(it[1])].spelled(), order)

    rows = tuple(
        tuple(it.model_copy(update={"order": spelled(it.order)}) for it in row) for row in question.rows
    )
    asked = question.question and question.question.model_copy(
        update={"order": spelled(question.question.order)}
    )
    return question.model_copy(update={"rows": rows, "question": asked})


def taken_out(ctx: ViewContext, text: str) -> tuple[str, list[_Champion]]:
    """The text with a stand-in for each new champion, and those champions."""
    if typed := _STAND_IN.search(fold(text)):
        raise Refusal("champion-of-what", name=typed[0])
    found: list[_Champion] = []
    place = 0
    while name := _names().search(text, place):
        if read := _champion_at(ctx, text[: name.start()], name, text[name.end() :]):
            champion, before, after = read
            head = f"{before}, champion #{len(found)} ,"
            found.append(champion)
            text, place = head + after, len(head)
        else:
            place = name.start() + len(name[0].split()[0])
    return text, found


def unnamed(ctx: ViewContext, text: str) -> str:
    """The list with each new champion as a plain one of its species."""
    text, found = taken_out(ctx, text)
    if stranger := next((it for it in found if not (it.species or it.is_counted)), None):
        raise Refusal("champion-of-what", name=stranger.name)
    plain = ["" if it.is_counted else f"1 {it.species} level {it.level or 1}" for it in found]
    return _STAND_IN.sub(lambda it: plain[int(it[1])], text)


def _is_known_enemy(ctx: ViewContext, said: list[str], species: str | None, after: str) -> bool:
    """Whether the words name an enemy who has a name already, and do not describe that one anew."""
    if after.lstrip().startswith("(") and _species_after(ctx, after)[1]:
        return False
    known, length = named.leading(ctx, said)
    return bool(known and known.kind == "enemy" and length == len(said) and species in (None, known.species))


def _champion_at(
    ctx: ViewContext, before: str, found: re.Match[str], after: str
) -> tuple[_Champion, str, str] | None:
    """The champion, if these words name one, and the text on either side that is not about it."""
    name, is_marked = (found["quoted"] or found[0]).strip(), bool(found["title"])
    said, creatures = words_in(name), names.creatures(ctx.rules)
    if not said or named.is_term(ctx.rules, name) or (not found["quoted"] and creatures.exactly(said[:1])):
        return None
    before, is_called = _without(before, "called")
    # In "Аня лучник" and "рыцарь Морвенне" the name says whom the enemy attacks.
    is_ours = people.named_first(said, ctx.campaign.known())[0] or named.leading_lord(ctx, said)
    if is_ours and not (is_called or found["quoted"]):
        return None
    rest, species, level, kind = _species_before(ctx, before)
    count = numbers.in_digits(words_in(rest)[-1:]) if rest.rstrip()[-1:].isalnum() else []
    is_one = species and not names.is_plural(kind, ctx.rules.creatures[species].name)
    is_one = is_one and not (count and numbers.is_number(count[0]) and count[0] != "1")
    if not level and _is_known_enemy(ctx, said, species, after):
        return None
    is_personal = (
        is_marked or is_called or bool(found["quoted"] and is_one) or proper_names.is_personal(said[0])
    )
    case: proper_names.Case = "nomn"
    if species and is_one:
        if not (is_personal or _may_be_a_name(name)):
            return None
        plain = [words_in(noun.one) for noun in ctx.rules.creatures[species].name.values()]
        case = "nomn" if kind in plain else "ablt" if is_instrumental(kind[-1]) else "accs"
        before = rest.rstrip().rpartition(" ")[0] if count == ["1"] else rest
        level, after = (level, after) if level else _level_after(after)
        before, is_counted = _without(_without(before, "leader")[0], "among")
    else:
        (before, leads), is_many = _without(before, "leader"), bool(species)
        before, is_counted = _without(before, "among")
        rest, species, level = _species_after(ctx, after) if not is_many else (after, None, None)
        if not (
            is_marked
            or leads
            or is_counted
            or (is_personal and (is_many or (species and _APPOSITION.match(after))))
        ):
            return None
        case = (
            "ablt"
            if is_instrumental(said[0]) or leads.endswith((" с", " со"))
            else "gent"
            if is_many or leads.startswith("под")
            else case
        )
        after, is_counted = rest, is_counted or ("among" if is_many else "")
    name = name if found["quoted"] or is_called else proper_names.undeclined(name, case)
    if is_marked and name.islower():
        title, _, own = name.partition(" ")
        name = f"{title} {own.capitalize()}"
    return _Champion(name, species, level, bool(is_counted)), before, after


def _may_be_a_name(name: str) -> bool:
    """As "Железный Лоб" may after "рыцарь", and neither "Смерти" nor "Тайно"."""
    word = words_in(name)[0]
    is_ours = any(phrase("raid", kind).match(fold(name)) for kind in ("wave", "hidden", "hunt", "death"))
    return name[1:] != name[1:].upper() and not (is_ours or (is_known(word) and is_genitive(word)))


def _without(before: str, kind: str) -> tuple[str, str]:
    """Takes a phrase such as "во главе с" off the end of a text, and returns it too."""
    spans = list(_WORD.finditer(before.rstrip(" —–-:")))[-_LONGEST_SPECIES:]
    for at, span in enumerate(spans):
        if phrase("champions", kind).fullmatch(said := " ".join(fold(it[0]) for it in spans[at:])):
            return before[: span.start()], said
    return before, ""


def _level_in(said: list[str]) -> int | None:
    """Of the two words "3 уровня" or "level 3"."""
    rest = [numbers.ordinals().get(word) or word for word in said if word not in words("level")]
    return (
        int(rest[0])
        if len(said) == 2 and len(rest) == 1 and str(rest[0])[:4].isdecimal() and len(str(rest[0])) < 5
        else None
    )


def _level_after(text: str) -> tuple[int | None, str]:
    found = re.match(r"\s*\(?\s*(\w+)\.?\s+(\w+)\.?\s*\)?", text)
    level = _level_in([fold(found[1]), fold(found[2])]) if found else None
    return level, text[found.end() :] if found and level else text


def _species_before(ctx: ViewContext, text: str) -> tuple[str, str | None, int | None, list[str]]:
    """Cuts a species and its level off a text's end. Returns the rest, those two, and the species' words."""
    spans = [it for it in _WORD.finditer(text.rstrip(" —–-")) if it[0] not in "_-"]
    if level := _level_in([fold(it[0]) for it in spans[-2:]]):
        spans = spans[:-2]
    for at in range(max(0, len(spans) - _LONGEST_SPECIES), len(spans)):
        said = [fold(it[0]) for it in spans[at:]]
        if len(meant := names.creatures(ctx.rules).exactly(said)) == 1:
            return text[: spans[at].start()], meant[0], level, said
    return text, None, None, []


def _species_after(ctx: ViewContext, text: str) -> tuple[str, str | None, int | None]:
    """The same for "(рыцарь 3 уровня)" after a name."""
    found = re.match(r"\s*(?:[,(—–-]\s*)?(?:the |a )?([^,;()\n]+)\)?", text)
    if found:
        rest, species, level, said = _species_before(ctx, found[1])
        if species and not gist(rest) and not names.is_plural(said, ctx.rules.creatures[species].name):
            return text[found.end() :], species, level
    level, text = _level_after(text)
    return text, None, level


def stand_ins(ctx: ViewContext, text: str, *, hidden: bool) -> tuple[list[Band], str, str]:
    """The champions' bands in a list, the rest of the list, and the champions as a button would name them.

    One that is announced already may come again by its name alone.
    """
    bands = [Band(species="", count=1, hidden=hidden, name=it[1]) for it in _STAND_IN.finditer(text)]
    spelled = [it[0] for it in _STAND_IN.finditer(text)]
    text = _STAND_IN.sub(",", text)
    again, rest = named.take(ctx, tokens(text), ("enemy",))
    forces = (*ctx.campaign.raid, *(each.enemy for each in ctx.campaign.ventures if each.enemy))
    present = {band.name: band for force in forces for band in force.bands}
    for name in (each.name for each in again if each.name in present):
        bands.append(present[name].model_copy(update={"hidden": hidden}))
        spelled.append(name)
    return bands, " ".join(rest) if again else text, "".join(f", {each}" for each in spelled)


def put_back(force: Force, found: list[_Champion]) -> Force:
    bands = list(force.bands)
    for place, band in enumerate(bands):
        if band.species:
            continue
        champion = found[int(band.name)]
        kin = [
            at
            for at, it in enumerate(bands)
            if it.species and it.count and not it.name and champion.species in (None, it.species)
        ]
        led = next((at for at in reversed(kin) if at < place), kin[0] if kin else None)
        if led is None and not champion.species:
            raise Refusal("champion-of-what", name=champion.name)
        like = bands[led] if led is not None and (champion.is_counted or not champion.species) else None
        if like and led is not None and champion.is_counted:
            bands[led] = like.model_copy(update={"count": like.count - 1})
        level = champion.level or (like.level if like else 1)
        fields = {
            "species": like.species if like else champion.species,
            "level": level,
            "name": champion.name,
        }
        bands[place] = band.model_copy(update=fields)
    return force.model_copy(update={"bands": tuple(band for band in bands if band.count)})
