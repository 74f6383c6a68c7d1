"""The phrases that a project's receipts and cards share."""

from collections.abc import Iterable, Iterator

from bot.views.effects import explain, snag_lines
from bot.views.message import Button
from bot.views.scene import Scene, capital, signed
from engine.campaign.projects.cautions import Caution
from engine.campaign.projects.limits import Breach
from engine.campaign.projects.proposing import SEAT_OF
from engine.campaign.projects.review import glance
from engine.campaign.projects.state import Draft, Plan, Terms
from engine.dice import Dice
from engine.effects.effect import Craft, Effect
from engine.motivation import Seat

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


def craft_button(scene: Scene, craft: Craft) -> Button:
    return scene.labelled(f"{SIGNS[craft]} {scene.say('craft-menu', craft=craft)}", order_of(craft))


def samples(scene: Scene) -> dict[str, Effect]:
    """The bundled projects: the stock ones, and then those that need approval."""
    return scene.rules.stock | scene.rules.examples


def heading(scene: Scene, effect: Effect) -> str:
    text = scene.say("project", craft=effect.kind, name=scene.title(effect.name))
    return f"{SIGNS[effect.kind]} {capital(text)}"


def about(scene: Scene, effect: Effect) -> str | None:
    text = scene.noun(effect.name).about
    return f"{capital(text)}." if text else None


def may_read(scene: Scene, plan: Plan) -> bool:
    return not plan.private or (scene.private and (plan.seat in scene.seats or scene.is_master))


def proposal(scene: Scene, plan: Plan) -> str:
    """Its number, with its name if that is no secret here."""
    if not may_read(scene, plan):
        return scene.say("proposal-secret", number=plan.number or 0)
    return scene.say("proposal", number=plan.number or 0, name=scene.title(plan.draft.effect.name))


def awaited_answers(scene: Scene) -> list[Plan]:
    """The reader's proposals that the master has sent back, with terms or without."""
    return [plan for plan in scene.campaign.projects.returned() if plan.seat in scene.seats]


def sentences(scene: Scene, effect: Effect) -> list[str]:
    return [f"• {each}" for each in explain(scene.say, scene.rules, effect)] if effect.does_anything else []


def reading_lines(scene: Scene, draft: Draft) -> Iterator[str]:
    """What will run by itself, and what is left to the master."""
    say, read = scene.say, sentences(scene, draft.effect)
    if read:
        yield from (say("reading"), *read)
    if read and draft.unread:
        yield ""
    yield from note_lines(scene, draft)


def note_lines(scene: Scene, draft: Draft) -> list[str]:
    say = scene.say
    if not draft.unread:
        return []
    is_whole = not draft.effect.does_anything and draft.unread.split() == draft.words.split()
    return [
        say("unread-all") if is_whole else say("unread", text=draft.unread),
        *snag_lines(say, draft.snags),
        say("unread-note", when=say(f"note-at-{draft.note_at}")),
    ]


def difference(scene: Scene, old: Effect, new: Effect) -> list[str]:
    before, after = (sentences(scene, each) for each in (old, new))
    renamed = scene.title(old.name) != scene.title(new.name)
    return [
        *([scene.say("renamed", old=scene.title(old.name))] if renamed else []),
        *(f"➖{line[1:]}" for line in before if line not in after),
        *(f"➕{line[1:]}" for line in after if line not in before),
    ]


def terms_phrase(scene: Scene, terms: Terms) -> str:
    parts = [
        terms.turns > 1 and scene.say("terms-turns", turns=terms.turns),
        terms.price and scene.say("terms-price", price=scene.amounts(terms.price)),
    ]
    return "; ".join(str(part) for part in parts if part)


def breach_lines(scene: Scene, breaches: Iterable[Breach]) -> list[str]:
    return [
        scene.say(f"breach-{each.limit}", value=each.value, most=each.most, stat=each.stat or "")
        for each in breaches
    ]


def _caution(scene: Scene, effect: Effect, caution: Caution) -> str:
    name = scene.noun(effect.species[caution.species].name).one if caution.species else ""
    return scene.say(f"caution-{caution.about}", limit=caution.limit, stat=caution.stat or "", name=name)


def consequences(scene: Scene, plan: Plan) -> list[str]:
    """The limits that it breaks, the warnings, and whom it touches."""
    effect, seen = plan.draft.effect, glance(scene.campaign, scene.rules, plan, Dice(0))
    lines = [*breach_lines(scene, seen.breaches), *(_caution(scene, effect, each) for each in seen.cautions)]
    own = {f"{plan.id}.{key}": species.name for key, species in effect.species.items()}
    touched = [
        *(
            scene.counted(own.get(key) or scene.rules.creatures[key].name, count)
            for key, count in seen.creatures.items()
        ),
        *map(scene.seat, seen.lords),
    ]
    if not effect.does_anything:
        return lines
    if touched:
        lines.append(scene.say("touches", craft=effect.kind, whom=", ".join(touched)))
    elif _is_for_the_army(effect):
        lines.append(scene.say("touches-nobody"))
    return lines


def _is_for_the_army(effect: Effect) -> bool:
    """Whether it would do nothing unless somebody who now serves held it."""
    holders = [*map(effect.holder_of, effect.clauses), *([effect.held_by] if effect.gives else [])]
    reaches_others = effect.species or "enemies" in holders or "everyone" in holders
    return not reaches_others and any(holder != "dungeon" for holder in holders)


def bonuses(scene: Scene, hit: int, damage: int, armor: int = 0) -> str:
    """The gain comes first, and then what it costs."""
    amounts = sorted({"damage": damage, "hit": hit, "armor": armor}.items(), key=lambda pair: -pair[1])
    return ", ".join(
        scene.say("bonus", stat=stat, amount=signed(amount)) for stat, amount in amounts if amount
    )
