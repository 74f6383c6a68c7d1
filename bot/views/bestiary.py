"""Species' cards, prices, and the menus for picking creatures."""

from collections.abc import Callable, Sequence
from math import ceil

from bot.views.message import Button, Line, Message, Question, Row, folded, grid, message, title
from bot.views.scene import SIGNS, Scene, capital
from engine.campaign import hiring
from engine.campaign.state import tally
from engine.effects.effect import split_trait
from engine.species import Counts

_PAGE = 8
_COUNTS = (1, 2, 3, 5, 10)


def spelled(counts: Counts) -> str:
    """In the form that buttons use."""
    return ", ".join(f"{count} {species}" for species, count in counts.items())


def paged(
    scene: Scene, keys: Sequence[str], page: int, order: str, button: Callable[[str], Button], back: str
) -> tuple[Sequence[str], list[Row]]:
    """One page of a list too long for a keyboard, with a button that turns the pages in a ring."""
    pages = max(1, ceil(len(keys) / _PAGE))
    page = (page - 1) % pages + 1
    shown = keys[(page - 1) * _PAGE : page * _PAGE]
    turn = (
        scene.button("more", f"{order} page {page % pages + 1}", page=page, pages=pages)
        if pages > 1
        else None
    )
    return shown, [*grid(map(button, shown)), *grid([turn, scene.button("back", back)])]


def _price_tag(scene: Scene, key: str) -> str:
    species = scene.rules.creatures[key]
    return f"{species.cost} {SIGNS[species.prefers[0]]}" + " 🔒" * (key in scene.campaign.locked)


def _stats(scene: Scene, key: str) -> str:
    species = scene.rules.creatures[key]
    return scene.say("stats", hp=species.hp, armor=species.armor, weapon=scene.weapon(species.weapon))


def _name_button(scene: Scene, order: str) -> Callable[[str], Button]:
    return lambda key: scene.labelled(capital(scene.species(key)), f"{order} {key}")


def hire_menu(scene: Scene, page: int) -> Message:
    creatures = scene.rules.creatures
    keys = sorted(
        (key for key in hiring.hireable(scene.rules) if key not in scene.campaign.locked),
        key=lambda key: (creatures[key].tier, key != "goblin"),
    )
    shown, rows = paged(scene, keys, page, "hire", _name_button(scene, "hire some"), "turn")
    return message(
        title(scene.say("hire-menu")),
        *(
            f"{capital(scene.species(key))} — {_price_tag(scene, key)} · {_stats(scene, key)}"
            for key in shown
        ),
        scene.say("locked-count", count=len(scene.campaign.locked)) if scene.campaign.locked else None,
        "",
        scene.free(),
        rows=rows,
        question=_awaiting(scene, "hire {}"),
        menu_of=scene.reader_id,
    )


def dismiss_menu(scene: Scene, page: int) -> Message:
    army = tally(scene.campaign.army)
    _, rows = paged(scene, list(army), page, "dismiss", _name_button(scene, "dismiss some"), "army")
    return message(
        scene.say("dismiss-menu", army=scene.creatures(army)),
        rows=rows,
        question=_awaiting(scene, "dismiss {}"),
        menu_of=scene.reader_id,
    )


def take_back_menu(scene: Scene, recruits: Counts) -> Message:
    choices = [recruits, *({key: count} for key, count in recruits.items() if len(recruits) > 1)]
    buttons = [
        scene.button("dismiss-these", f"dismiss {spelled(each)}", creatures=scene.creatures(each))
        for each in choices
    ]
    return message(scene.say("take-back-menu"), rows=grid(buttons, 1), menu_of=scene.reader_id)


def _awaiting(scene: Scene, order: str) -> Question | None:
    return Question(person=scene.reader.id, order=order) if scene.reader else None


def how_many(scene: Scene, lines: Sequence[str | Line], order: str, counts: list[int], back: str) -> Message:
    """Asks for the number that `{}` stands for in the order."""
    assert scene.reader
    buttons = [scene.labelled(str(count), order.replace("{}", str(count))) for count in counts]
    return message(
        *lines,
        rows=[*grid(buttons, 5), [scene.button("back", back)]],
        question=Question(person=scene.reader.id, order=order),
        menu_of=scene.reader.id,
    )


def up_to(most: int) -> list[int]:
    return [*[count for count in _COUNTS if count < most][:4], most]


def how_many_to_hire(scene: Scene, key: str, order: str, most: int) -> Message:
    campaign, rules = scene.campaign, scene.rules
    counts = up_to(most)
    prices = []
    for count in counts:
        offer = hiring.quote(campaign, rules, {key: count})
        dear = " ⚠️" if offer.dearest_rate >= rules.campaign.dear_rate else ""
        prices.append(f"{scene.creatures({key: count})}: {scene.amounts(offer.cost)}{dear}")
    head = f"{capital(scene.species(key))} — {scene.noun(rules.creatures[key].name).about}."
    traits = [folded(trait_line(scene, trait)) for trait in rules.creatures[key].traits]
    return how_many(
        scene, [head, *traits, "", *prices, "", scene.say("how-many-to-hire")], order, counts, "hire"
    )


def price_view(scene: Scene, wanted: Counts) -> Message:
    say, campaign, rules = scene.say, scene.campaign, scene.rules
    offer = hiring.quote(campaign, rules, wanted)
    creatures, possible = scene.creatures(wanted), scene.creatures(offer.counts)
    if offer.counts == wanted:
        lines = [say("price", creatures=creatures, cost=scene.amounts(offer.cost))]
    elif len(campaign.army) + len(offer.recruits) >= rules.campaign.largest_army:
        lines = [say("price-no-room", largest=rules.campaign.largest_army)]
    elif offer.counts:
        lines = [say("price-partly", creatures=creatures, possible=possible, cost=scene.amounts(offer.cost))]
    else:
        lines = [say("price-none", creatures=creatures)]
    if offer.dearest_rate >= rules.campaign.dear_rate:
        lines.append(say("price-dear", rate=offer.dearest_rate))
    for key in wanted:
        most = hiring.affordable(campaign, rules, key)
        lines.append(say("price-each", name=capital(scene.species(key)), need=_need(scene, key), most=most))
    if set(wanted) & set(campaign.locked):
        return message(*lines, say("locked"))
    hire = scene.button("hire-these", f"hire {spelled(offer.counts)}", creatures=possible)
    return message(*lines, scene.free(), rows=[[hire if offer.counts else None]])


def _need(scene: Scene, key: str) -> str:
    species = scene.rules.creatures[key]
    return scene.say("need", cost=species.cost, prefers=" › ".join(SIGNS[each] for each in species.prefers))


def bestiary_view(scene: Scene, page: int) -> Message:
    creatures = scene.rules.creatures
    keys = [key for key, species in creatures.items() if species.role != "lord"]
    keys.sort(key=lambda key: (creatures[key].role == "enemy", creatures[key].tier))
    shown, rows = paged(scene, keys, page, "bestiary", _name_button(scene, "bestiary"), "turn")
    lines = []
    for key in shown:
        price = _price_tag(scene, key) if creatures[key].role == "minion" else scene.say("enemy")
        lines.append(f"{capital(scene.species(key))} — {price} · {_stats(scene, key)}")
    return message(title(scene.say("bestiary-title")), *lines, rows=rows, menu_of=scene.reader_id)


def trait_line(scene: Scene, trait: str) -> str:
    about = scene.noun(scene.rules.effects[split_trait(trait)[0]].name).about
    return f"✨ {capital(scene.effect(trait))}" + (f": {about}." if about else "")


def species_card(scene: Scene, key: str) -> Message:
    say, species = scene.say, scene.rules.creatures[key]
    for_hire = species.role == "minion"
    about = scene.noun(species.name).about
    return message(
        title(capital(scene.species(key))),
        f"{capital(about)}." if about else None,
        say("species-body", tier=species.tier, size=species.size, stats=_stats(scene, key)),
        say(f"reach-{scene.rules.weapons[species.weapon].reach}"),
        say(f"temperament-{species.temperament}", discipline=species.discipline),
        *(trait_line(scene, trait) for trait in species.traits),
        capital(_need(scene, key)) if for_hire else None,
        say("locked") if key in scene.campaign.locked else None,
        folded(say("rates-how")) if for_hire else None,
        rows=[
            [scene.button("hire", f"hire some {key}") if for_hire else None, scene.button("back", "bestiary")]
        ],
        menu_of=scene.reader_id,
    )
