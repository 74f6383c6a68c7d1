"""Writes the fields of a part's rule around its step: when, for whom, how often and at what cost."""

from bot.parsing.recipes.resolved_part import ResolvedPart
from content.language.patterns import Option
from engine.campaign.projects.state import SEAT_OF

STOCK = "1 from stock"


def frame_of(part: ResolvedPart, holder: str) -> dict[str, str]:
    """What its rule is, apart from its step. `holder` is the whole effect's."""
    price, crew, ammo = part.option("price"), part.option("crew").cost, part.option("ammo")
    crew = crew and crew + part.option("hands").text
    if part.owes_blood:
        lord = SEAT_OF.get(part.base.kind, "")
        price = Option(after=f"for all allies where Lord {lord} (apply #blood_price to chosen)")
    own = part.bearers if part.is_own_deed else ""
    if part.is_gift or (part.when.public and part.is_own_deed and part.base.kind != "trait"):
        own = own or holder
    own = part.pattern.holder.replace("$lord", SEAT_OF.get(part.base.kind, "")) or part.when.holder or own
    is_chosen = part.key("when") == "action" or (price.cost and not part.when.public and part.is_held)
    is_dear = part.key("price") in ("fear", "power", "knowledge", "gold")
    return {
        "when": "before battle" if part.is_gift else part.pattern.when or part.when.when,
        "for": own,
        "limit": part.option("often").limit,
        "cost": ", ".join(filter(None, [price.cost, crew, ammo.cost, STOCK * part.is_spent])),
        "optional": ("only on order" if is_dear else "yes") if is_chosen else "",
        "die": part.option("die").text if part.faces() else "",
        "after": ", ".join(filter(None, [price.after, ammo.after])),
        "each": "yes" if part.key("die") == "each" else "",
    }
