"""The buttons of a recipe: its slots, what each may hold, and the ways to change its patterns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import filterfalse, zip_longest

from bot.chat.message import LONGEST_LABEL, Button, capital
from bot.views.context import ViewContext, in_language
from content.language.folders import place_of
from content.language.patterns import Option, Slot, catalogue, slots_in_order
from content.language.recipes import STOCK, Part, Recipe, option_of, read_recipe
from engine.campaign.projects.state import Mends

AT = "at"
"""In an order, it parts a recipe from what is to be done with it."""
_FIRST_OFFERS = 3
_SHARED = ("who", "made", "when", "whom", "often", "price", "term")
"""Parts that agree in one of these slots are likely to go on agreeing."""
_CONDITIONS = ("only", "against", "rounds")
"""Parts with one moment make one rule, and a condition is likely to be meant for all of it."""


@dataclass(frozen=True)
class Spot:
    """A slot of one part of a recipe, or of several at once."""

    places: tuple[int, ...]
    slot: str

    def __str__(self) -> str:
        return f"{'+'.join(map(str, self.places))} {self.slot}"

    def singles(self) -> list["Spot"]:
        return [Spot((place,), self.slot) for place in self.places]


def read_spot(recipe: Recipe, places: str, slot: str) -> Spot | None:
    known = {str(place): place for place, it in enumerate(recipe.parts) if slot in it.pattern.slots}
    said = places.split("+")
    return Spot(tuple(known[it] for it in said), slot) if known.keys() >= set(said) else None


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


def _thing(ctx: ViewContext, of: str, id: str, *, briefly: bool) -> str:
    if of == "trait":
        return ctx.effect(id)
    if briefly and "weapon" not in of and id in ctx.rules.creatures:
        noun = ctx.noun(ctx.rules.creatures[id].name)
        return next((word for word in noun.one.split() if word in noun.aliases), noun.one)
    return ctx.weapon(id) if "weapon" in of and id in ctx.rules.weapons else ctx.kind(id)


def value_label(ctx: ViewContext, slot: str, value: str, *, briefly: bool = False) -> str:
    """With `briefly`, a giant rat is a rat."""
    labels = []
    for option, blank in (option_of(slot, each) for each in value.split(",")):
        if option.of:
            blank = ", ".join(_thing(ctx, option.of, id, briefly=briefly) for id in blank.split("+"))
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


def _may_be_shown(ctx: ViewContext, slot: str, value: str) -> bool:
    """A name must be one that the reader knows of."""
    each = (option_of(slot, it) for it in value.split(","))
    return all(not it.of or set(blank.split("+")) <= {*_blanks(ctx, it)} for it, blank in each)


def offers(ctx: ViewContext, part: Part, name: str, likely: Iterable[str] = ()) -> list[str]:
    """What else it may hold, after the `likely` values. Folders take turns, and long lists end it."""
    slot, now = catalogue().slots[name], part.value(name)

    def is_unusual(key: str, option: Option) -> bool:
        return name == "whom" and key != "self" and option.hostile == part.pattern.friendly

    found = [
        (
            (
                min(place, _FIRST_OFFERS) + _FIRST_OFFERS * is_unusual(key, option),
                bool(option.of),
                place_of(name, key)[1],
            ),
            f"{key}:{blank}" if blank else key,
        )
        for key, option in slot.options.items()
        if option.ru and not (option.passive and "when" in part.pattern.slots)
        for place, blank in enumerate(_blanks(ctx, option) or [""])
    ]
    ranks = {value: rank for rank, value in found if value != now}
    first = (it for it in slot.first if it in ranks and not is_unusual(it, option_of(name, it)[0]))
    values, held = list(dict.fromkeys([*first, *sorted(ranks, key=ranks.__getitem__)])), now.split(",")
    if (slot.joins or slot.many) and now != slot.default:  # each value comes or goes
        fewer = (",".join(it for it in held if it != gone) for gone in held if held[1:])
        keys = {it.partition(":")[0] for it in held} if slot.joins else set()
        others = [it for it in values if it not in (*held, slot.default)]
        values = [
            slot.default,
            *fewer,
            *(it if it.partition(":")[0] in keys else f"{now},{it}" for it in others),
        ]
    return list(dict.fromkeys([*(it for it in likely if _may_be_shown(ctx, name, it)), *values]))


def spots_of(recipe: Recipe) -> list[Spot]:
    """A value that several parts have in common is one spot."""
    found: dict[tuple[str, str | int], list[int]] = {}
    for place, part in enumerate(recipe.parts):
        for slot in filterfalse(part.is_idle, part.pattern.slots):
            is_common = slot in _SHARED or (slot in part.values and catalogue().slots[slot].reach != "bound")
            moment = part.key("when") if slot in _CONDITIONS and not is_common else ""
            is_joint = is_common or moment
            found.setdefault((slot, moment + part.value(slot) if is_joint else place), []).append(place)
    return [Spot(tuple(places), slot) for (slot, _), places in found.items()]


def _holding(ctx: ViewContext, name: str, value: str) -> str:
    """The value's label as it follows other words."""
    shown = value_label(ctx, name, value, briefly=len(value_label(ctx, name, value)) > LONGEST_LABEL // 2)
    keeps_capital = (shown[:2].isupper() and shown[:2].isalpha()) or shown.startswith(ctx.say("slot-lord"))
    return (shown if keeps_capital else shown[:1].lower() + shown[1:]).replace(": ", " ")


def numeral(*places: int) -> str:
    return "".join(chr(ord("①") + place) for place in places)


def _number(recipe: Recipe, places: Sequence[int]) -> str:
    """None is needed for what holds in all the parts."""
    return f"{numeral(*places)} " if len(places) < len(recipe.parts) else ""


def _is_unsaid(name: str, value: str) -> bool:
    """Whether the value only means that the rule has nothing in this slot."""
    slot = catalogue().slots[name]
    return value == slot.default and slot.reach not in ("bound", "block") and name not in ("when", "whom")


def slot_button(ctx: ViewContext, bench: Bench, spot: Spot) -> Button:
    slot, value = catalogue().slots[spot.slot], bench.recipe.parts[spot.places[0]].value(spot.slot)
    label = name_of(ctx, slot) + (
        "…" if _is_unsaid(spot.slot, value) else f": {_holding(ctx, spot.slot, value)}"
    )
    return ctx.labelled(_number(bench.recipe, spot.places) + capital(label), bench.order(str(spot)))


def part_label(ctx: ViewContext, part: Part) -> str:
    """Its pattern's name, and its main figures."""
    bound = [it for it in part.pattern.slots if catalogue().slots[it].reach == "bound"]
    bound.sort(key=lambda it: it != "currency")  # it is not declined, so it cannot follow its number
    figures = " ".join(_holding(ctx, it, part.value(it)) for it in bound)
    return ": ".join(filter(None, [in_language(ctx.say, part.pattern.name), figures]))


def parts_lines(ctx: ViewContext, recipe: Recipe) -> list[str]:
    """A plain bonus is known by its figures."""
    labels = ((it, part_label(ctx, it)) for it in recipe.parts)
    names = [capital(label.partition(": ")[2]) if it.family == "bonus" else label for it, label in labels]
    return [f"{numeral(place)} {name}" for place, name in enumerate(names)] if names[1:] else names


def legend(ctx: ViewContext, recipe: Recipe) -> str | None:
    """Says which part each numeral on a card's buttons stands for."""
    return ctx.say("recipe-parts", parts="; ".join(parts_lines(ctx, recipe))) if recipe.parts[1:] else None


def _fitting(labels: Iterable[str]) -> str:
    """The first that a button has room for, or else the last."""
    *fuller, last = labels
    return next((it for it in fuller if len(it) <= LONGEST_LABEL), last)


def part_action(ctx: ViewContext, key: str, part: Part, place: int) -> str:
    """The label of what is done with a part. For room, its name gives way to its status's, or goes."""
    name, _, figures = part_label(ctx, part).partition(": ")
    names = [name[:1].lower() + name[1:], in_language(ctx.say, part.pattern.status or part.pattern.name)]
    names = [""] if part.family == "bonus" else [*names, ""] if part.key("stat") else names
    told = (", ".join(filter(None, [it, figures])) for it in names)
    return _fitting(ctx.say(key, number=numeral(place), part=it) for it in told)


def drop_button(ctx: ViewContext, bench: Bench, place: int) -> Button:
    label = part_action(ctx, "mend-drop", bench.recipe.parts[place], place)
    return ctx.labelled(label, bench.order(recipe=bench.recipe.with_part(place, None)))


def toggle_label(ctx: ViewContext, slot: str, now: str, value: str) -> str | None:
    """For a slot that holds several values, of which one comes or goes."""
    old, new = set(now.split(",")), set(value.split(","))
    if not (old < new or new < old):
        return None
    return f"{'➕' if old < new else '➖'} {value_label(ctx, slot, ','.join(old ^ new))}"


def _mend_label(ctx: ViewContext, old: Recipe, new: Recipe) -> str:
    changed = [n for n, pair in enumerate(zip_longest(old.parts, new.parts)) if pair[0] != pair[1]]
    if len(new.parts) < len(old.parts):
        return drop_button(ctx, Bench("", old), changed[0]).label
    place, part = changed[0], new.parts[changed[0]]
    if len(new.parts) > len(old.parts):
        is_first = not (old.parts or old.base)
        return f"💡 {part_label(ctx, part)}" if is_first else part_action(ctx, "mend-add", part, place)
    if (was := old.parts[place]).id != part.id:
        return part_action(ctx, "mend-swap-part" if old.parts[1:] else "mend-swap", part, place)
    slot = max(slots_in_order(part.family), key=lambda it: part.value(it) != was.value(it))
    labels = _change_labels(ctx, slot, was.value(slot), part.value(slot))
    return _fitting(f"💡 {_number(old, changed)}{it}" for it in labels)


def _change_labels(ctx: ViewContext, slot: str, old: str, new: str) -> list[str]:
    """The fullest first. What a value gives way to says more of the change than its slot's name does."""
    name = name_of(ctx, catalogue().slots[slot])
    if toggled := toggle_label(ctx, slot, old, new):
        return [f"{name}: {toggled}"]
    was, now = _holding(ctx, slot, old), _holding(ctx, slot, new)
    both = [] if _is_unsaid(slot, old) else [f"{name}: {was} → {now}", f"{capital(was)} → {now}"]
    return [*both, f"{name} → {now}"]


def distinct(buttons: Iterable[Button]) -> list[Button]:
    """The first with each label."""
    found: dict[str, Button] = {}
    for button in buttons:
        found.setdefault(button.label, button)
    return list(found.values())


def mend_buttons(ctx: ViewContext, bench: Bench, mends: Mends) -> list[Button]:
    """Each makes one change at a tap. Of those that would look alike, only the likeliest is offered."""
    recipes = (
        it for text in mends.recipes if (it := read_recipe(text.split())) and it.parts and it != bench.recipe
    )
    return distinct(
        ctx.labelled(_mend_label(ctx, bench.recipe, it), bench.order(recipe=it)) for it in recipes
    )


def mending_buttons(ctx: ViewContext, bench: Bench, mends: Mends, room: int) -> list[Button]:
    """No more than there is `room` for: likely mends, doubtful slots, and the ways to the rest."""
    recipe = bench.recipe
    other = bench.order("parts" if recipe.parts[1:] else "0", None if recipe.parts else Recipe())
    tools = [
        ctx.button("other-pattern", other),
        ctx.button("add-pattern", bench.order(f"{len(recipe.parts)}")),
    ]
    if recipe.base.startswith(STOCK) and not recipe.parts:
        tools.insert(0, ctx.button("stock-as-own", bench.order("take")))
    spots = (spot for it in mends.spots if (spot := read_spot(recipe, *it.split())))
    likely = [*mend_buttons(ctx, bench, mends), *(slot_button(ctx, bench, it) for it in spots)]
    shown = likely[: max(0, room - len(tools) - bool(recipe.parts))]
    return [*shown, *([ctx.button("all-slots", bench.order("slots"))] if recipe.parts else []), *tools]
