"""The phrases that a project's receipts and cards share."""

import re
from collections.abc import Iterable, Iterator

from bot.chat.message import Button, capital
from bot.views.context import ViewContext, signed
from bot.views.effects import explain, snag_lines
from engine.campaign.projects.limits import Breach
from engine.campaign.projects.state import SEAT_OF, Draft, Plan, Terms
from engine.campaign.projects.trial.review import glance
from engine.campaign.projects.trial.warnings import Caution
from engine.dice import Dice
from engine.effects.effect import Craft, Effect
from engine.motivation import Seat
from engine.species import Counts

SIGNS: dict[Craft, str] = {
    "forge": "⚒",
    "doctrine": "🚩",
    "ritual": "🕯",
    "enchant": "🔮",
    "invent": "⚙️",
    "trait": "✨",
    "ruling": "🎩",
}


def crafts_of(seats: Iterable[Seat]) -> list[Craft]:
    return [craft for seat in seats for craft, owner in SEAT_OF.items() if owner == seat]


def order_of(craft: Craft) -> str:
    return "traits" if craft == "trait" else craft


def craft_button(ctx: ViewContext, craft: Craft) -> Button:
    return ctx.labelled(f"{SIGNS[craft]} {ctx.say('craft-menu', craft=craft)}", order_of(craft))


def samples(ctx: ViewContext) -> dict[str, Effect]:
    """The bundled projects: the stock ones, and then those that need approval."""
    return ctx.rules.stock | ctx.rules.examples


def heading(ctx: ViewContext, effect: Effect) -> str:
    text = ctx.say("project", craft=effect.kind, name=ctx.title(effect.name))
    return f"{SIGNS[effect.kind]} {capital(text)}"


def about(ctx: ViewContext, effect: Effect) -> str | None:
    text = ctx.noun(effect.name).about
    return f"{capital(text)}." if text else None


def may_read(ctx: ViewContext, plan: Plan) -> bool:
    return not plan.private or (ctx.private and (plan.seat in ctx.seats or ctx.is_master))


def proposal(ctx: ViewContext, plan: Plan) -> str:
    """Its number, with its name if that is no secret here."""
    if not may_read(ctx, plan):
        return ctx.say("proposal-secret", number=plan.number or 0)
    return ctx.say("proposal", number=plan.number or 0, name=ctx.title(plan.draft.effect.name))


def awaited_answers(ctx: ViewContext) -> list[Plan]:
    """The reader's proposals that the master has sent back, with terms or without."""
    return [plan for plan in ctx.campaign.projects.returned() if plan.seat in ctx.seats]


def sentences(ctx: ViewContext, effect: Effect) -> list[str]:
    return [f"• {each}" for each in explain(ctx.say, ctx.rules, effect)] if effect.does_anything else []


def synonym_lines(ctx: ViewContext, effect: Effect, words: str) -> list[str]:
    """A rule for crossbows is told as one for bows, which would look like a mistake."""
    said = re.findall(r"\w+", f"{ctx.title(effect.name)} {words}".lower())
    found = [
        (alias, noun.one)
        for noun in (ctx.noun(it.name) for it in ctx.rules.weapons.values() if not it.natural)
        if not any(word.startswith(noun.one[:3]) for word in said)
        for alias in noun.aliases
        if any(word.startswith(alias) for word in said)
    ]
    told = re.findall(r"\w+", " ".join(sentences(ctx, effect))) if found else []
    return [ctx.say("weapon-synonym", said=alias, name=name) for alias, name in found if name in told][:1]


def reading_lines(ctx: ViewContext, draft: Draft) -> Iterator[str]:
    """What will run by itself, and what is left to the master."""
    say, read = ctx.say, sentences(ctx, draft.effect)
    if read:
        yield from (say("reading"), *read, *synonym_lines(ctx, draft.effect, draft.words))
    if read and draft.unread:
        yield ""
    yield from note_lines(ctx, draft)


def note_lines(ctx: ViewContext, draft: Draft) -> list[str]:
    say = ctx.say
    if not draft.unread:
        return []
    is_whole = not draft.effect.does_anything and draft.unread.split() == draft.words.split()
    return [
        say("unread-all") if is_whole else say("unread", text=draft.unread),
        *snag_lines(say, () if draft.guess else draft.snags),
        say("unread-note", when=say(f"note-at-{draft.note_at}")),
    ]


def difference(ctx: ViewContext, old: Effect, new: Effect) -> list[str]:
    before, after = (sentences(ctx, each) for each in (old, new))
    renamed = ctx.title(old.name) != ctx.title(new.name)
    lines = [ctx.say("renamed", old=ctx.title(old.name))] if renamed else []
    if after and not before:
        return [*lines, ctx.say("reading"), *after]
    return [
        *lines,
        *(f"➖{line[1:]}" for line in before if line not in after),
        *(f"➕{line[1:]}" for line in after if line not in before),
    ]


def terms_phrase(ctx: ViewContext, terms: Terms) -> str:
    parts = [
        terms.turns > 1 and ctx.say("terms-turns", turns=terms.turns),
        terms.price and ctx.say("terms-price", price=ctx.amounts(terms.price)),
    ]
    return "; ".join(str(part) for part in parts if part)


def breach_lines(ctx: ViewContext, breaches: Iterable[Breach]) -> list[str]:
    return [
        ctx.say(f"breach-{each.limit}", value=each.value, most=each.most, stat=each.stat or "")
        for each in breaches
    ]


def caution_lines(ctx: ViewContext, cautions: Iterable[Caution]) -> list[str]:
    return [ctx.say(f"caution-{each.about}", limit=each.limit, stat=each.stat or "") for each in cautions]


def own_creatures(ctx: ViewContext, plan: Plan, creatures: Counts) -> list[str]:
    """They may be of the proposal's own species, which the rules do not know yet."""
    own = {f"{plan.id}.{key}": species.name for key, species in plan.draft.effect.species.items()}
    served = {key: count for key, count in creatures.items() if key not in own}
    return [
        *([ctx.creatures(served)] if served else []),
        *(ctx.counted(own[key], count) for key, count in creatures.items() if key in own),
    ]


def consequences(ctx: ViewContext, plan: Plan) -> list[str]:
    """The limits that it breaks, the warnings, and whom it touches."""
    effect, seen = plan.draft.effect, glance(ctx.campaign, ctx.rules, plan, Dice(0))
    lines = [*breach_lines(ctx, seen.breaches), *caution_lines(ctx, seen.cautions)]
    touched = [*own_creatures(ctx, plan, seen.creatures), *map(ctx.seat, seen.lords)]
    if not effect.does_anything:
        return lines
    if touched:
        lines.append(ctx.say("touches", craft=effect.kind, whom=", ".join(touched)))
    elif _is_for_the_army(effect):
        lines.append(ctx.say("touches-nobody"))
    return lines


def _is_for_the_army(effect: Effect) -> bool:
    """Whether it would do nothing unless somebody who now serves held it."""
    holders = [*map(effect.holder_of, effect.clauses), *([effect.held_by] if effect.gives else [])]
    reaches_others = effect.species or "enemies" in holders or "everyone" in holders
    return not reaches_others and any(holder != "dungeon" for holder in holders)


def bonuses(ctx: ViewContext, hit: int, damage: int, armor: int = 0) -> str:
    """The gain comes first, and then what it costs."""
    amounts = sorted({"damage": damage, "hit": hit, "armor": armor}.items(), key=lambda pair: -pair[1])
    return ", ".join(ctx.say("bonus", stat=stat, amount=signed(amount)) for stat, amount in amounts if amount)
