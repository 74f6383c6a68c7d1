"""One part of a recipe with its slots' options looked up, and what follows from them."""

import re
from collections.abc import Iterable

from content.language.patterns import Option
from content.language.recipes import EITHER, Part, option_of
from engine.campaign.projects.state import SEAT_OF
from engine.effects.effect import Effect

_NOTHING = Option()
MOURNED = ("ally_dies", "lord_dies")
DEFERRED = ("rounds", "only")
_BY_THE_TARGET = ("beside", "behind", "around")
_SPENT_AT = ("action", "own_turn", "before", "instead")
LANDED = ("hit", "third_hit", "instead", "kill")
_OUTCOMES = ("victory", "defeat", "after battle")
AT_HOME = r"(use|event|turn start|turn end|every \d+ turns|at once|hired|sacrificed)\b"
"""The moments outside battle."""


class ResolvedPart:
    """A recipe's part as it stands in one effect: its options, its status, and whose deed it is."""

    def __init__(self, part: Part, base: Effect, status: str, earlier: str = "") -> None:
        self.source, self.pattern, self.base, self.status = part, part.pattern, base, status
        self.earlier = earlier
        """The status of the part before it. A first part that asks for it makes no rule."""
        self.also: list[ResolvedPart] = []
        """Further bonuses of its status."""
        self.bearers = ""
        """Whose its rules are, if not the effect's holder's."""
        self.is_fitted = True
        """Whether its item goes to none but those whom `who` names."""
        self.needs_status = False
        """Whether its gift is for others than the effect's holder, and so is laid on them before a battle."""
        self._options: dict[str, list[Option]] = {}
        self.when, self.who, self.whom = (self.option(slot) for slot in ("when", "who", "whom"))
        self.foe = self.pattern.foe or self.when.foe or ("" if self.when.when else self.option("stat").foe)
        if self.pattern.friendly and self.key("stat") and self.key("when") in MOURNED:
            self.foe = ""  # whom it is against is for the bonus to ask

    def key(self, slot: str) -> str:
        return self.source.key(slot)

    def value(self, slot: str) -> str:
        return self.source.value(slot)

    def options(self, slot: str) -> list[Option]:
        if slot not in self._options:
            values = self.value(slot).split(",") if slot in self.pattern.slots else ()
            self._options[slot] = [self._with_blank(slot, *option_of(slot, it)) for it in values]
        return self._options[slot]

    def option(self, slot: str) -> Option:
        return next(iter(self.options(slot)), _NOTHING)

    def _with_blank(self, slot: str, option: Option, blank: str) -> Option:
        seat = SEAT_OF.get(self.base.kind, "")
        texts = {key: it for key, it in option if isinstance(it, str) and "$" in it}
        filled = {
            key: it.replace("$_", blank).replace("$lord", seat).replace("$earlier", f"#{self.earlier}")
            for key, it in texts.items()
        }
        if option.of and "+" in blank:  # several kinds, which no one holder is
            for key, text in texts.items():
                joint = ", " if slot == "hated" else " and " if " not " in text else " or "
                filled[key] = joint.join(text.replace("$_", each) for each in blank.split("+"))
            if "holder" in texts:
                filled |= {"holder": "", "if_": filled["test"].replace("$x", "self")}
        return option.model_copy(update=filled) if filled else option

    def against(self, role: str) -> str:
        return self._joined("against", (it.test for it in self.options("against"))).replace("$x", role)

    def _joined(self, slot: str, tests: Iterable[str]) -> str:
        found = [it for it in tests if it]
        if found[1:] and EITHER in self.value(slot).split(","):
            return " or ".join(f"({it})" for it in found)
        return " and ".join(found)

    def ifs(self, slots: Iterable[str]) -> list[str]:
        return [self._joined(slot, (it.if_ for it in self.options(slot))) for slot in slots]

    @property
    def is_held(self) -> bool:
        """Whether those whom `who` names are the ones who do it."""
        return self.pattern.who_is == "self" and not self.when.holder

    @property
    def has_who(self) -> bool:
        return bool(self.who.holder or self.who.test)

    @property
    def is_gift(self) -> bool:
        """Whether it gives its holder something with no rule."""
        return not (self.pattern.then or self.pattern.block)

    @property
    def is_spent(self) -> bool:
        """Whether each deed uses up one of its items. Otherwise they are gear."""
        is_nobodys = bool(self.when.holder) or not self.is_own_deed
        return self.option("made").spent and (is_nobodys or self.key("when") in _SPENT_AT)

    @property
    def is_marked(self) -> bool:
        """Whether its item's carriers are not the doers, and are told by a status."""
        return bool(self.item()) and self.pattern.who_is != "self"

    @property
    def is_at_home(self) -> bool:
        """Nobody has wounds there, so harm to our own and a price in HP wait for the next battle."""
        return bool(re.match(AT_HOME, self.when.when))

    @property
    def is_put_off(self) -> bool:
        return self.is_at_home and self.pattern.friendly and self.pattern.then.startswith("deal ")

    @property
    def owes_blood(self) -> bool:
        return self.is_at_home and self.key("price") == "hp"

    @property
    def is_deferred(self) -> bool:
        """Whether it lays a bonus ahead of the fighting, so that its conditions are the bonus's."""
        is_ahead = self.when.public and self.key("when") != "round"
        return is_ahead and "$bonus_frame" in self.pattern.lines

    @property
    def is_own_deed(self) -> bool:
        """Whether each holder does it, and not the Dungeon once for all."""
        is_in_battle = self.key("when") in ("round", "round_end", "before")
        is_particular = (self.has_who and self.whom.hostile) or self.key("made") in ("single", "few")
        is_selfish = self.key("whom") in ("self", "rank") and not self.option("price").cost
        return (
            not self.when.public
            or self.key("when") == "survived"
            or (is_selfish and bool(self.option("made").line) and self.key("when") in ("after", "victory"))
            or self.base.kind == "trait"
            or (is_in_battle and bool(is_particular or is_selfish))
        )

    @property
    def holder(self) -> str:
        """A doctrine is its followers' whatever their kind, and a trait its bearer's."""
        is_narrowed = self.base.kind in ("doctrine", "trait") and not self.who.passive
        is_idle = is_narrowed or not self.is_own_deed or not self.is_held or self.item()
        return "" if is_idle else self.who.holder

    @property
    def against_role(self) -> str:
        """Whom `against` is about: a party of the blow, the chosen, the battle's `enemies`, or nobody."""
        key = self.key("whom")
        if self.whom.hostile:
            return self.foe if key in _BY_THE_TARGET or (key == "foe" and self.foe) else "chosen"
        if (self.pattern.to and "$against" in self.pattern.to) or "prisoners" in self.pattern.to:
            return "chosen"
        if self.pattern.to.endswith("fallen allies"):
            return "chosen"
        if self.pattern.to.endswith("enemies who fought") or (key and not self.pattern.friendly):
            return "self" if key == "self" and self.is_own_deed else "chosen"
        if self.foe or self.option("stat").foe:
            return self.foe
        if self.when.when in _OUTCOMES:
            return "enemies"
        return "" if not key else "self" if key == "self" and self.is_own_deed else "chosen"

    def who_test(self) -> str:
        mark = f"$x bears #{self.status}" if self.is_marked else ""
        return " and ".join(filter(None, [mark, "" if mark and self.is_fitted else self.who.test]))

    def about_who(self, text: str) -> str:
        """With `$who` as the test that `chosen` is one of those whom the rule is for."""
        usual = "chosen holds this" if self.base.kind in ("doctrine", "trait") else "chosen is not Lord"
        return text.replace("$who", self.who_test().replace("$x", "chosen") or usual)

    def faces(self, *, own: bool = True) -> str:
        is_rolled = self.key("roll") == "faces" and own == (self.key("die") in ("own", "each"))
        is_rolled = is_rolled and not self.rolls_for_each
        return self.value("roll").partition(":")[2] if is_rolled else ""

    def item(self) -> str:
        return "" if self.who.passive else self.option("made").line

    @property
    def is_told_twice(self) -> bool:
        """Whether `whom` already names those in `who`."""
        return bool(self.whom.where) and self.who.test == f"$x is {self.whom.where}"

    @property
    def for_field(self) -> str:
        return f"for: {self.bearers}; " if self.bearers else ""

    def counts_enemies(self) -> bool:
        return "enemies who fought (" in self.option("per").text

    @property
    def rolls_for_each(self) -> bool:
        is_many = self.key("per") not in ("", "none") or self.key("heads") == "all"
        is_many = is_many or bool(self.option("failure").text)
        return self.pattern.camp and is_many and self.key("roll") in ("faces", "chance")
