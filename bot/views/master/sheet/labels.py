"""What a sheet calls each thing. Its reader knows these labels, so what is printed reads back as itself."""

import re
from collections import Counter
from collections.abc import Iterable

from bot.views.context import ViewContext
from engine.campaign.master.sheet.model import Troop
from engine.campaign.projects.limits import is_plain_step
from engine.campaign.projects.state import Project
from engine.campaign.war import mustering
from engine.effects.effect import split_trait
from engine.motivation import Seat

_PUNCTUATION = re.compile(r'[;:()\[\]"\u00ab\u00bb\u201c-\u201e]')
_ALIKE = str.maketrans("ё−–—", "е---")
_LONGEST_WORDS = 120


def plain(text: str) -> str:
    """Somebody's words on one line, without the marks that a sheet is divided by."""
    return " ".join(_PUNCTUATION.sub(" ", text).split())


def key(text: str) -> str:
    """The form in which a sheet's words are compared with a label."""
    return plain(text).casefold().translate(_ALIKE).strip(" .,-•*·")


def part_name(ctx: ViewContext, part: str) -> str:
    return ctx.say(f"seat-{part}") if part in tuple(Seat) else ctx.say("sheet-part", part=part)


def name_label(ctx: ViewContext, name: str | None) -> str:
    return ctx.quoted(plain(name)) if name else ctx.say("sheet-unnamed")


def troop_label(ctx: ViewContext, troop: Troop) -> str:
    is_someone = troop.name and troop.count == 1
    text = plain(ctx.species(troop.species) if is_someone else ctx.creatures({troop.species: troop.count}))
    if troop.name:
        text = f"{text} {name_label(ctx, troop.name)}"
    level = troop.level or 1
    return ctx.say("sheet-troop-level", troop=text, level=level) if level > 1 else text


def pick_label(ctx: ViewContext, pick: str) -> str:
    numbers = ctx.rules.campaign
    if pick in (mustering.HP, mustering.ARMOR):
        return ctx.say(f"pick-{pick}", amount=numbers.pick_hp if pick == mustering.HP else numbers.pick_armor)
    id, subject = split_trait(pick)
    name = plain(re.sub("[.,]", " ", ctx.effect(id)))
    name = name if key(name) else id
    return f"{name} ({', '.join(plain(ctx.kind(each)) for each in subject)})" if subject else name


def project_names(ctx: ViewContext) -> dict[str, str]:
    """The names of the projects in force, by id. Namesakes are numbered."""
    in_force = ctx.campaign.projects.in_force
    return dict(zip(in_force, numbered(ctx.title(it.effect.name) for it in in_force.values()), strict=True))


def numbered(names: Iterable[str]) -> list[str]:
    """The names as a sheet can hold them, no two alike."""
    seen: Counter[str] = Counter()
    labels = []
    for name in map(plain, names):
        label = name = name if key(name) else "?"
        while seen[key(label)]:
            seen[key(name)] += 1
            label = f"{name} №{seen[key(name)]}"
        seen[key(label)] += 1
        labels.append(label)
    return labels


def project_label(name: str, project: Project) -> str:
    """A project's name, with its author's words while they are short and are what it runs on."""
    words = plain(project.words)
    are_telling = key(words) and project.version == 1 and key(name.rstrip("…")) not in key(words)
    is_shown = are_telling and len(words) <= _LONGEST_WORDS and not is_plain_step(project.effect)
    return f"{name} ({words})" if is_shown else name
