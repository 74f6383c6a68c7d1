"""Fills a pattern's templates with the texts of a part's slots."""

import re
from string import Template

from bot.parsing.recipes import stat_lines
from bot.parsing.recipes.resolved_part import DEFERRED, ResolvedPart
from content.language.recipes import option_of

BROOD = "brood"


def fill(part: ResolvedPart, template: str, it: str = "") -> str:
    texts = {slot: part.option(slot).text for slot in part.pattern.slots}
    if texts.get("traits"):
        each = (option_of("traits", value)[1] for value in part.value("traits").split(","))
        texts["traits"] = " and ".join(f"#{id}" for id in each)
    if part.pattern.block:
        texts |= stat_lines.texts(part.source, texts)
    if each_of := counted(part) if not part.rolls_for_each else "":
        slot = "by" if "by" in texts else "amount"
        sign, size = re.findall(r"([+-]?)(.*)", texts[slot])[0]
        total = each_of if size == "1" else f"{size} × {each_of}"
        texts[slot] = f"{sign} least of ({texts['cap']}, {total})" if texts["cap"] else f"{sign} {total}"
    if texts.get("by", "").isdecimal():
        texts["by"] = f"+{texts['by']}"
    is_rolled = "d" in texts.get("lasts", "") and texts["lasts"][0].isdigit()
    names = " ".join(f"{language} «{name}»" for language, name in _status_names(part).items())
    texts = {slot: text.replace("$it", it) for slot, text in texts.items()} | {"who": "$who"}
    texts["against"] = part.against("chosen")
    filled = Template(template).substitute(
        texts | ({"lasts": "1"} if is_rolled else {}),
        it=it,
        bonus_frame=_bonus_frame(part) if "$bonus_frame" in template else "",
        of_element=f"; if: damage type is {texts['element']}" if texts.get("element") else "",
        whose=part.for_field + (f"if: {part.who.test.replace('$x', 'self')}; " if part.who.test else ""),
        status=f"#{part.status}",
        earlier=f"#{part.earlier}",
        declared=f"#{part.status} {names}",
        named=f"#{BROOD} ru «{BROOD}»",
        with_traits=f", traits {texts['traits']}" if texts.get("traits") else "",
        **{"for": f" for {texts['lasts']}" if is_rolled else ""},
    )
    return part.about_who(filled)


def _status_names(part: ResolvedPart) -> dict[str, str]:
    serial = part.status.removeprefix(part.source.id)
    names = part.pattern.status or part.pattern.title or part.pattern.name
    return {
        language: f"{name.lower() if not part.pattern.status else name} {serial}".strip()
        for language, name in names.items()
    }


def _bonus_frame(part: ResolvedPart) -> str:
    """What opens the rule of a status's bonus."""
    found = part.ifs(DEFERRED if part.is_deferred else ())
    if part.pattern.friendly and not part.foe and part.option("stat").foe:
        found.append(part.against(part.option("stat").foe))
    tests = part.about_who(" and ".join(filter(None, found)))
    return f"if: {tests}" if tests else "when: always"


def counted(part: ResolvedPart) -> str:
    each_of, batch = part.option("per").text, part.option("batch").text
    if part.against_role == "enemies" and part.counts_enemies() and (test := part.against("chosen")):
        each_of = f"{each_of.removesuffix(')')} and {test})"
    return f"({each_of} / {batch})" if each_of and batch else each_of
