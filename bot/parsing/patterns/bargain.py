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
    blank_in,
    key_in,
    says,
    span_of,
)
from bot.parsing.patterns.clues import Clue, Clues
from bot.parsing.patterns.sums import Sums
from bot.parsing.patterns.ties import cues_of
from content.language.patterns import Pattern, compiled
from content.language.recipes import Part


class Bargain:
    """What the words put in the slots of one pattern that acts in camp."""

    def __init__(self, clues: Clues, sign: Clue, pattern: Pattern, said: Mapping[str, str]) -> None:
        self._clues, self._sign, self._pattern, self._said = clues, sign, pattern, dict(said)
        self._near = cues_of(clues, sign)

    def completed(self, earlier: tuple[Clue, Part] | None) -> dict[str, str]:
        said, slots = self._said, self._pattern.slots
        self._part_faces(earlier)
        self._find_moment(earlier)
        Sums(self._clues, self._sign, self._pattern, said, self._near).settle()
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
