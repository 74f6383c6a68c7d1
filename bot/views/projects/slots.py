"""The buttons of a recipe: its slots, what each may hold, and the ways to change its patterns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from bot.chat.message import Button, capital
from bot.views.context import ViewContext, in_language
from content.language.patterns import Option, Slot, catalogue
from content.language.recipes import STOCK, Part, Recipe, option_of

AT = "at"
"""In an order, it parts a recipe from what is to be done with it."""
_FIRST_OFFERS = 3


@dataclass(frozen=True)
class Bench:
    """A recipe in the making, and the editor's key of the draft that it is for."""

    key: str
    recipe: Recipe

    def order(self, action: str = "", recipe: Recipe | None = None) -> str:
        words = ["revise", self.key, "rule", str(recipe or self.recipe), f"{AT} {action}" if action else ""]
        return " ".join(filter(None, words))


def name_of(ctx: ViewContext, named: Slot | Option) -> str:
    return in_language(ctx.say, {"ru": named.ru, "en": named.en})


def _thing(ctx: ViewContext, of: str, id: str) -> str:
    if of == "trait":
        return ctx.effect(id)
    return ctx.weapon(id) if "weapon" in of and id in ctx.rules.weapons else ctx.kind(id)


def value_label(ctx: ViewContext, slot: str, value: str) -> str:
    labels = []
    for option, blank in (option_of(slot, each) for each in value.split(",")):
        if option.of:
            blank = ", ".join(_thing(ctx, option.of, id) for id in blank.split("+"))
        else:
            blank = blank.replace("d", ctx.say("slot-die"))
        labels.append(name_of(ctx, option).replace("_", blank.replace("-", "−", blank.startswith("-"))))
    return ", ".join(labels)


def _blanks(ctx: ViewContext, option: Option) -> Iterable[str]:
    """Those that the army has come first."""
    rules = ctx.shown_rules()
    minions = [id for id, it in rules.creatures.items() if it.role == "minion"]
    minions = list(dict.fromkeys([*(it.species for it in ctx.campaign.army), *minions]))
    tags = ["undead", *sorted({tag for id in minions for tag in rules.creatures[id].tags} - {"thrower"})]
    enemies = [id for id, it in rules.known_creatures.items() if it.role == "enemy"]
    arms = [id for id in ("sword", "bow", "club", "spear") if id in rules.weapons]
    lists = {
        "species": minions,
        "minion": ["undead", *minions, *tags],
        "kind": ["undead", "human", "beast", "knightly", *tags, *enemies],
        "weapon": [*arms, *(id for id, it in rules.known_weapons.items() if not it.natural)],
        "any_weapon": [
            *(id for id, it in rules.known_weapons.items() if it.natural),
            *arms,
            *rules.known_weapons,
        ],
        "trait": [id for id, it in rules.known_traits.items() if not it.subject],
    }
    return dict.fromkeys(lists[option.of]) if option.of else option.offers


def offers(ctx: ViewContext, part: Part, name: str) -> list[str]:
    """What else the slot may hold. A long list's tail comes last, so that the first page has some of each."""
    slot, now = catalogue().slots[name], part.value(name)
    found = [
        (bool(option.of) and place >= _FIRST_OFFERS, f"{key}:{blank}" if blank else key)
        for key, option in slot.options.items()
        if option.ru and not (option.passive and "when" in part.pattern.slots)
        if name != "whom" or option.hostile != part.pattern.friendly or key == "self"
        for place, blank in enumerate(_blanks(ctx, option) or [""])
    ]
    listed = [value for _, value in sorted(found, key=lambda each: each[0]) if value != now]
    values = list(dict.fromkeys([*(it for it in slot.first if it in listed), *listed]))
    if not slot.many or now == slot.default:
        return values
    held = now.split(",")
    toggled = (
        [each for each in [*held, value] if each != value or value not in held] for value in values[1:]
    )
    return [slot.default, *(",".join(each) for each in toggled)]


def _open_slots(part: Part) -> Iterator[str]:
    idle = {"die": part.key("roll") != "faces", "cap": part.key("per") == "none"}
    return (slot for slot in part.pattern.slots if not idle.get(slot))


def _slot_label(ctx: ViewContext, name: str, value: str) -> str:
    slot, shown = catalogue().slots[name], value_label(ctx, name, value)
    if value == slot.default and slot.reach not in ("bound", "block"):
        return f"{name_of(ctx, slot)}…"
    return f"{name_of(ctx, slot)}: {shown[:1].lower()}{shown[1:].replace(': ', ' ')}"


def slot_buttons(ctx: ViewContext, bench: Bench) -> list[Button]:
    """Each part's first slots come before any part's last."""
    parts = bench.recipe.parts

    def button(place: int, slot: str) -> Button:
        number = f"{place + 1}· " if parts[1:] else ""
        label = _slot_label(ctx, slot, parts[place].value(slot))
        return ctx.labelled(f"{number}{capital(label)}", bench.order(f"{place} {slot}"))

    each = [[button(place, slot) for slot in _open_slots(part)] for place, part in enumerate(parts)]
    return [it for row in zip_longest(*each) for it in row if it]


def mending_buttons(ctx: ViewContext, bench: Bench, room: int) -> list[Button]:
    """No more than there is `room` for."""
    recipe = bench.recipe
    other = bench.order("parts" if recipe.parts[1:] else "0", None if recipe.parts else Recipe())
    tools = [
        ctx.button("other-pattern", other),
        ctx.button("add-pattern", bench.order(f"{len(recipe.parts)}")),
    ]
    if recipe.base.startswith(STOCK) and not recipe.parts:
        tools.insert(0, ctx.button("stock-as-own", bench.order("take")))
    slots, room = slot_buttons(ctx, bench), room - len(tools)
    return (
        [*slots[: max(0, room - 1)], ctx.button("all-slots", bench.order("slots")), *tools]
        if slots
        else tools
    )
