"""Settles what a bargain counts, what caps it, and whether it rolls for each."""

from collections.abc import Sequence

from bot.parsing.patterns.camp import (
    AFTER_BATTLE,
    AT_A_DEATH,
    IN_BULK,
    OF_A_BATTLE,
    blank_in,
    key_in,
    says,
)
from bot.parsing.patterns.clues import Clue, Clues
from content.language.patterns import Pattern, captured, compiled
from engine.motivation import Currency

_STANDING = ("prisoner", "kin", "army", "veteran", "elite", "species", "cleric", "gold", "idle")
_WHILE = ("jailers", "jailed", "present", "host", "horde", "throng", "scarce", "my_lord")
_AS_DICE = {
    str(round(100 * faces / sides)): {"roll": f"faces:{sides - faces + 1}+", "die": f"own:{sides}"}
    for faces, sides in ((1, 6), (2, 6), (3, 6), (1, 4), (1, 10), (2, 10), (3, 10))
}
_LARGEST_PAYMENT = 5
"""A cap so high, on a lasting gain, is taken to be on all the payments together."""


class Sums:
    """The counting slots of one pattern that acts in camp. It changes `said` in place."""

    def __init__(
        self, clues: Clues, sign: Clue, pattern: Pattern, said: dict[str, str], near: Sequence[Clue]
    ) -> None:
        self._clues, self._sign, self._pattern, self._said, self._near = clues, sign, pattern, said, near

    def settle(self) -> None:
        slots = self._pattern.slots
        self._limit_exchange()
        if "batch" in slots and "when" in slots:
            self._count()
            self._cap()
        self._roll_for_each()

    def _key(self, slot: str) -> str:
        return key_in(self._said, slot)

    def _says(self, cue: str) -> bool:
        return says(self._clues, cue)

    def _limit_exchange(self) -> None:
        """ "Up to 6 gold at 2 for 1" is the exchange, three times a turn."""
        said, price = self._said, self._key("price")
        if price not in tuple(Currency) or "per" in said or "currency" not in said:
            return
        if found := compiled("<in_exchange>").search(self._clues.text):
            most, currency = captured(found)["_"], captured(found).get("currency", f"C_{price}")
            each = blank_in(said, "price" if currency == f"C_{price}" else "amount")
            if each.isdecimal() and int(each) and int(most) > int(each) and not self._says("<running>"):
                said |= {"when": "use", "often": f"daily:{int(most) // int(each)}"}
                said.pop("cap", None)

    def _count(self) -> None:
        """Settles what is counted, and at which moment that can be done."""
        said = self._said
        counts = (it.value for it in self._near if it.name == "per" and it.key in OF_A_BATTLE)
        if self._key("when") in AT_A_DEATH and (count := next(counts, None)):
            said.setdefault("per", count)
        if self._key("price") == "victim" and self._says("<captive>") and not self._says("<ours>"):
            said["price"] = said["price"].replace("victim", "prisoner")
        if (
            self._key("when") in ("death", "ally_dies")
            and self._key("often") == "battle"
            and self._says("<cap_of_one>")
        ):
            said["cap"] = said.pop("often").replace("battle", "n")
        if self._key("when") in ("death", "ally_dies") and "cap" in said and "per" not in said:
            said["per"] = f"lost:{blank_in(said, 'who')}" if self._key("who") == "kin" else "fallen"
        if self._key("per") == "tiers" and self._key("when") in AT_A_DEATH and not self._key("price"):
            said["per"] = "spoils" if self._key("when") == "kill" else "grief"
        if self._key("per") == "slain" and "batch" in said and self._says("<running>"):
            said["per"] = said.pop("batch").replace("n:", "tally:")
        if self._key("per") == "taken" and self._says("<while_held>"):
            said["per"] = "prisoner"
        when, per, price = map(self._key, ("when", "per", "price"))
        is_by_head = per in ("prisoner", "kin", "army") or self._says("<a_head>")
        is_standing = per in _STANDING or (self._key("only") in _WHILE and "total" in self._pattern.slots)
        if per == "tiers" or (price in IN_BULK and is_by_head and "roll" not in said):
            self._count_victims(per, price)
        elif per == "prisoner" and when in AFTER_BATTLE:
            said["per"] = "taken"
        elif per in OF_A_BATTLE and when not in AFTER_BATTLE:
            self._count_deaths(per, when)
        elif per in _STANDING and when in ("hired", "sacrificed"):
            del said["per"]
        elif is_standing and not when and not price:  # it is counted anew each turn
            said |= {"when": "turn"} | ({} if {"term", "roll"} & {*said} else {"term": "turns:1"})
        if self._key("per") == "slain_kind":
            said.pop("against", None)
        if self._key("when") == "kill" and self._says("<my_kill>"):
            said["who"] = "lord"

    def _count_victims(self, per: str, price: str) -> None:
        said = self._said
        said |= {"per": "tiers" if per == "tiers" else "victims", "when": "use"}
        said.setdefault("price", "victim:1")
        if price in IN_BULK and (per != "tiers" or self._says("<any_number>")):
            said["price"] = f"kins:{blank_in(said, 'price')}" if price == "kin" else IN_BULK[price]

    def _count_deaths(self, per: str, when: str) -> None:
        """Somebody's own kills are paid for as they come, and so are anyone's if no sum is done on them."""
        said = self._said
        is_someones = self._key("who") not in ("", "enemies") or self._says("<my_kill>")
        is_plain = per == "slain" and not {"batch", "cap", "often", "roll"} & {*said}
        if when == "kill" and (is_someones or is_plain):
            said |= {"against": f"kind:{blank_in(said, 'per')}"} if per == "slain_kind" else {}
            del said["per"]
        else:
            said["when"] = "after"

    def _cap(self) -> None:
        said = self._said
        if self._sign in self._clues.signs[:1] and (
            totals := [it for it in self._clues.cues if it.name == "total"]
        ):
            said.setdefault("total", totals[0].value)
        if self._key("per") in _STANDING and self._key("term") == "turns" and "total" in said:
            said["cap"] = said.pop("total")  # what is counted anew each turn never adds up
        if not (most := blank_in(said, "cap")):
            return
        is_of_one, size = self._says("<cap_of_one>"), blank_in(said, "amount")
        is_lasting = self._key("term") in ("", "ever") and "total" in self._pattern.slots
        if self._key("when") == "kill" and is_of_one:
            said["often"] = f"side:{max(1, int(most) // max(1, int(size) if size.isdecimal() else 1))}"
        elif "per" in said and (is_of_one or not is_lasting or int(most) < _LARGEST_PAYMENT):
            return
        elif not is_of_one:
            said.setdefault("total", said["cap"])
        del said["cap"]

    def _roll_for_each(self) -> None:
        """A chance for each of many is a die for each."""
        said = self._said
        if self._key("roll") == "chance" and ("per" in said or self._key("heads") == "all"):
            said |= _AS_DICE.get(blank_in(said, "roll"), {})
