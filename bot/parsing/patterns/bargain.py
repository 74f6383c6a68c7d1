"""Completes the patterns that act outside battle or at its end.

Such an idea is one bargain, however many sentences tell it, and the same words mean other things than in a
fight. "For each slain" is a count after the battle, and "at most 5" may be of one payment or of all.
"""

from collections.abc import Mapping, Sequence

from bot.parsing.patterns.camp import (
    AFTER_BATTLE,
    AT_A_DEATH,
    AT_DAWN,
    AT_DUSK,
    IN_BULK,
    OF_A_BATTLE,
    blank_in,
    key_in,
    says,
    span_of,
)
from bot.parsing.patterns.clues import Clue, Clues
from bot.parsing.patterns.ties import cues_of
from content.language.patterns import Pattern, captured, compiled
from content.language.recipes import Part
from engine.motivation import Currency

_STANDING = ("prisoner", "kin", "army", "veteran", "elite", "species", "cleric", "gold", "idle")
_WHILE = ("jailers", "jailed", "present", "host", "horde", "throng", "scarce", "my_lord")
_AS_DICE = {
    str(round(100 * faces / sides)): {"roll": f"faces:{sides - faces + 1}+", "die": f"own:{sides}"}
    for faces, sides in ((1, 6), (2, 6), (3, 6), (1, 4), (1, 10), (2, 10), (3, 10))
}
_LARGEST_PAYMENT = 5
"""A cap so high, on a lasting gain, is taken to be on all the payments together."""


class Bargain:
    """What the words put in the slots of one pattern that acts in camp."""

    def __init__(self, clues: Clues, sign: Clue, pattern: Pattern, said: Mapping[str, str]) -> None:
        self._clues, self._sign, self._pattern, self._said = clues, sign, pattern, dict(said)
        self._near = cues_of(clues, sign)

    def completed(self, earlier: tuple[Clue, Part] | None) -> dict[str, str]:
        said, slots = self._said, self._pattern.slots
        self._part_faces(earlier)
        self._find_moment(earlier)
        self._limit_exchange()
        if "batch" in slots and "when" in slots:
            self._count()
            self._cap()
        self._roll_for_each()
        self._set_term()
        self._set_delay()
        if "until" in slots:
            self._save_up()
        self._tidy()
        return said

    def _key(self, slot: str) -> str:
        return key_in(self._said, slot)

    def _says(self, cue: str) -> bool:
        return says(self._clues, cue)

    def _find_moment(self, earlier: tuple[Clue, Part] | None) -> None:
        said, pattern, clues = self._said, self._pattern, self._clues
        near = [it for it in self._near if it.name == "when" and not it.is_hint]
        till = compiled("<till>").search(clues.text)
        if till and near and near[0].overlaps(Clue("", *till.span())) and not pattern.follows:
            said.pop("when", None)  # that is when it ends
        if pattern.follows and earlier and "whom" in pattern.slots:  # it is laid on the same one
            frame = (it for it in ("when", "whom", "who", "often", "price") if it in earlier[1].pattern.slots)
            said |= {slot: earlier[1].value(slot) for slot in frame}
            return
        if pattern.follows and earlier and earlier[1].id == "scout":  # it is at risk when it is used
            is_by_battle = earlier[1].key("roll") == "any" and any(it.value == "before" for it in clues.cues)
            said["when"] = "after" if is_by_battle else earlier[1].value("when")
            return
        if pattern.follows and earlier and "roll" not in said:  # its moment is told after the gain
            told = (
                it for it in near if it.start > earlier[0].end and it.key not in ("peace", "turn", "every")
            )
            said["when"] = next((it.read_by(pattern) for it in told), None) or pattern.presets["when"]
            return
        self._narrow([value for it in near if (value := it.read_by(pattern))])
        if earlier and not any(clues.sentence(it) == clues.sentence(self._sign) for it in near):
            self._go_on_from(earlier[1], is_told=bool(near))
        if "left" in pattern.slots and not near and self._key("often") in ("battle", "side", "rounds"):
            said["when"] = "action"
        is_at_will = any(it.name == "when" and it.value == "use" for it in clues.cues) and not pattern.follows
        is_limited = any(it.name == "often" and it.key in ("turn", "turns") for it in self._near)
        is_at_will = is_at_will or (is_limited and self._says("<at_will>"))
        if is_at_will and self._key("when") in ("turn", "every", "use", ""):
            every = blank_in(said, "when")
            if self._key("when") in ("turn", "every") or is_limited:
                said.setdefault("often", f"turns:{every}" if every else "turn")
            said["when"] = "use"

    def _part_faces(self, earlier: tuple[Clue, Part] | None) -> None:
        """Where a mishap comes instead of the gain, the gain has the die's other faces."""
        said, clues = self._said, self._clues
        rolls = sorted((it for it in clues.cues if it.name == "roll"), key=lambda it: it.start)
        if earlier or len(rolls) != 1 or len(clues.signs) < 2 or rolls[0].start < self._sign.start:
            return
        low, _, high = rolls[0].value.removeprefix("faces:").partition("-")
        if low == "1" and self._says("<instead>"):
            die = next((it.value for it in clues.cues if it.name == "die"), "own:6")
            said |= {"roll": f"faces:{int(high or low) + 1}+", "die": die}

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

    def _narrow(self, moments: Sequence[str]) -> None:
        """Takes the narrowest that is named: "each turn, if there was no battle" is a turn of peace."""
        is_counted = any(it.name == "per" for it in self._near) and "per" in self._pattern.slots
        for broad, narrow in (
            (("turn", "turn_end"), ("peace", "every")),
            (("after", "victory"), ("flawless",)),
            (("after", *(AT_A_DEATH if is_counted else ())), AFTER_BATTLE),
        ):
            if self._key("when") in broad:
                found = (it for key in narrow for it in moments if it.partition(":")[0] == key)
                self._said["when"] = next(found, self._said["when"])

    def _go_on_from(self, part: Part, *, is_told: bool) -> None:
        """A later deed with no moment of its own has that of the one before."""
        if "until" in self._pattern.slots:
            if part.key("when") in AT_DUSK and not is_told and self._says("<next_battle>"):
                self._said["when"] = part.value("when")
        elif part.pattern.camp and part.key("when"):
            self._said["when"] = part.value("when")
        elif not is_told and self._key("when") == "before":  # that was only the other's usual moment
            del self._said["when"]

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

    def _set_term(self) -> None:
        """A term counts the present turn, unless that is closing."""
        said, cues = self._said, self._clues.cues
        terms = [it for it in cues if it.name == "term" and it.value == said.get("term")]
        dues = [it.start for it in cues if it.name == "wait" and not any(map(it.overlaps, terms))]
        if terms and all(any(self._sign.start < due < it.start for due in dues) for it in terms):
            del said["term"]  # it is of what falls due later
        if (
            self._says("<loan>")
            and self._sign.name == "gain"
            and any(it.name == "loss" for it in self._clues.signs)
        ):
            said["term"] = "ever"  # its term is the repayment's
        if said.get("term") == "next":
            said["term"] = "turns:2" if self._key("when") in ("", "hired", *AT_DAWN) else "turns:1"

    def _set_delay(self) -> None:
        """A delay is of the deed that it stands by, and of no other."""
        said, clues, sign = self._said, self._clues, self._sign
        is_first = sign in clues.signs[:1]
        waits = (it for it in self._near if it.name == "wait" and clues.sentence(it) == clues.sentence(sign))
        said.pop("wait", None)
        if not (wait := next(waits, None)):
            if not is_first and self._says("<in_the_end>") and (span := span_of(clues)):
                said |= {"wait": span, "term": "ever"}
            return
        others = [it.start for it in clues.signs if it != sign]
        if any(it > wait.start for it in others if wait.start > sign.start or it < sign.start):
            return
        if not any(it.name in ("term", "when") and it.overlaps(wait) for it in clues.cues):
            said["wait"] = wait.value
        elif not is_first and self._key("when") in AT_DAWN:  # as in "and next turn -2"
            said |= {"wait": "turns:1", "term": "turns:1"}

    def _save_up(self) -> None:
        said = self._said
        if most := blank_in(said, "total") or blank_in(said, "cap"):
            said["stored"] = f"{'down' if '-' in said.get('by', '') else 'up'}:{most}"
        is_run = self._key("when") in ("victory", "flawless") and self._says("<a_run>")
        said["until"] = "defeat" if is_run else "battle"
        for slot in ("per", "cap"):
            said.pop(slot, None)

    def _tidy(self) -> None:
        """Drops what the same words would have meant in a fight."""
        said, when = self._said, self._key("when")
        if self._key("only") in ("home", "away") and when not in (*AFTER_BATTLE, *AT_A_DEATH):
            del said["only"]
        clause = self._clues.clause
        if any(
            it.value == said.get("only") and it.key == "tier" and clause(it) != clause(self._sign)
            for it in self._near
        ):
            del said["only"]  # the tier is of those whom another clause names
        if self._pattern.when == "upkeep" and self._says("<old_hands>"):
            said.setdefault("only", "fresh")
        if "kin" in self._pattern.slots and self._key("who") == "kin":
            said.setdefault("kin", said["who"])
        if "only" in said and "kin" in said:  # "while there are fewer than ten of them"
            said["who"] = said["kin"]
        elif "only" not in said and "batch" in self._pattern.slots and when in (*AT_DAWN, *AT_DUSK):
            said.pop("who", None)
        idle = {
            "batch": "per" not in said,
            "lasts": said.get("lasts") != "battle" or "term" in said,
            "stacks": True,
        }
        for slot in (slot for slot, is_idle in idle.items() if is_idle):
            said.pop(slot, None)
