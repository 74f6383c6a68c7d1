"""Writes the pieces of keyword form that one part of a recipe stands for."""

import re
from collections.abc import Iterable
from string import Template

from bot.parsing.patterns import stat_lines
from bot.parsing.patterns.faces import on_faces
from content.language.patterns import Option
from content.language.recipes import EITHER, Part, option_of
from engine.campaign.projects.state import SEAT_OF
from engine.effects.effect import Effect

BROOD = "brood"
_NOTHING = Option()
_SELECTED = ("allies", "best", "ally", "anyone", "hurt", "kindred", "our_front", "our_some", "weakest_ally")
_BY_THE_TARGET = ("beside", "behind")
_MOURNED = ("ally_dies", "lord_dies")
_DEFERRED = ("rounds", "only")
_SPENT_AT = ("action", "own_turn", "before", "foe_attacks", "foe_enters")


class PartWriter:
    """Writes one part."""

    def __init__(self, part: Part, base: Effect, status: str, earlier: str = "") -> None:
        self.part, self.pattern, self.base, self.status = part, part.pattern, base, status
        self.earlier = earlier or status
        """The status of the part before it."""
        self.also: list[PartWriter] = []
        """Further bonuses of its status."""
        self._options: dict[str, list[Option]] = {}
        self.when, self.who, self.whom = (self.option(slot) for slot in ("when", "who", "whom"))
        self.foe = self.pattern.foe or self.when.foe or ("" if self.when.when else self.option("stat").foe)
        if self.pattern.friendly and self.part.key("stat") and self.part.key("when") in _MOURNED:
            self.foe = ""  # whom it is against is for the bonus to ask

    def options(self, slot: str) -> list[Option]:
        if slot not in self._options:
            values = self.part.value(slot).split(",") if slot in self.pattern.slots else ()
            self._options[slot] = [self._with_blank(slot, *option_of(slot, it)) for it in values]
        return self._options[slot]

    def option(self, slot: str) -> Option:
        return next(iter(self.options(slot)), _NOTHING)

    def _with_blank(self, slot: str, option: Option, blank: str) -> Option:
        seat = SEAT_OF.get(self.base.kind, "")
        texts = {key: it for key, it in option if isinstance(it, str) and "$" in it}
        filled = {key: it.replace("$_", blank).replace("$lord", seat) for key, it in texts.items()}
        if option.of and "+" in blank:  # several kinds, which no one holder is
            for key, text in texts.items():
                joint = " and " if " not " in text else " or "
                filled[key] = joint.join(text.replace("$_", each) for each in blank.split("+"))
            if "holder" in texts:
                filled |= {"holder": "", "if_": filled["test"].replace("$x", "self")}
        return option.model_copy(update=filled) if filled else option

    def against(self, role: str) -> str:
        return self._joined("against", (it.test for it in self.options("against"))).replace("$x", role)

    def _joined(self, slot: str, tests: Iterable[str]) -> str:
        found = [it for it in tests if it]
        if found[1:] and EITHER in self.part.value(slot).split(","):
            return " or ".join(f"({it})" for it in found)
        return " and ".join(found)

    def _ifs(self, slots: Iterable[str]) -> list[str]:
        return [self._joined(slot, (it.if_ for it in self.options(slot))) for slot in slots]

    @property
    def is_held(self) -> bool:
        """Whether those whom `who` names are the ones who do it."""
        return self.pattern.who_is == "self" and not self.when.holder

    @property
    def is_deferred(self) -> bool:
        """Whether it lays a bonus ahead of the fighting, so that its conditions are the bonus's."""
        is_ahead = self.when.public and self.part.key("when") != "round"
        return bool(self.pattern.status and self.part.key("stat") and is_ahead)

    @property
    def is_own_deed(self) -> bool:
        """Whether each holder does it, and not the Dungeon once for all."""
        is_in_battle = self.part.key("when") in ("round", "round_end", "before")
        is_particular = (self.who.holder and self.whom.hostile) or self.part.key("made") == "single"
        is_selfish = self.part.key("whom") in ("self", "rank") and not self.option("price").cost
        return (
            not self.when.public
            or self.part.key("when") == "survived"
            or (
                is_selfish
                and bool(self.option("made").line)
                and self.part.key("when") in ("after", "victory")
            )
            or self.base.kind == "trait"
            or (is_in_battle and bool(is_particular or is_selfish))
        )

    @property
    def holder(self) -> str:
        """A doctrine is its followers' whatever their kind, and a trait its bearer's."""
        is_narrowed = self.base.kind in ("doctrine", "trait") and not self.who.passive
        is_idle = is_narrowed or not self.is_own_deed or not self.is_held or self.item()
        return "" if is_idle else self.who.holder

    def selector(self) -> str:
        if self.pattern.to:
            to = self.filled(self.pattern.to).removesuffix(" and ")
            kinds = [self.who.test * (self.part.key("who") == "kin"), self.against("$x")]
            where = " and ".join(filter(None, [self.pattern.where, *kinds])) if self.pattern.camp else ""
            return f"{to} where {where.replace('$x', 'chosen')}" if where else to
        whom, key = self.whom, self.part.key("whom")
        to, tests = whom.to, [whom.where]
        if key == "foe" and not self.foe:
            to = "nearest enemy"
        elif key == "self" and not self.is_own_deed:
            to, key = "all allies", "allies"
        if whom.hostile:
            tests.append("" if key in _BY_THE_TARGET else self.against("$x"))
        elif key in _SELECTED and (not self.is_own_deed or self.part.key("when") in _MOURNED):
            tests += [self.who.test, "chosen holds this" if self.base.kind == "doctrine" else ""]
        where = " and ".join(filter(None, tests)).replace("$x", "chosen")
        return f"{to} where {where}" if to and where else to

    def conditions(self) -> list[str]:
        idle = [
            *(_DEFERRED if self.is_deferred else ()),
            *(() if self.is_own_deed and self.is_held else ["who"]),
        ]
        slots = (slot for slot in self.pattern.slots if slot not in idle)
        found = self._ifs(slots)
        if self.pattern.who_is in ("target", "attacker"):
            found.append(self.who.test.replace("$x", self.pattern.who_is))
        if self.pattern.if_ and ("$element" not in self.pattern.if_ or self.option("element").text):
            found.insert(0, self.filled(self.pattern.if_))
        if self.is_own_deed and self.is_held and self.base.kind == "doctrine" and not self.who.if_:
            found.append(self.who.test.replace("$x", "self"))
        if self.foe and (
            self.part.key("whom") in _BY_THE_TARGET or not (self.whom.hostile and self.selector())
        ):
            found.append(self.against(self.foe))
        if self.part.key("die") in ("damage", "hit"):
            found.append(on_faces(self.option("die").text, self.faces(own=False)))
        return [self._about_who(each) for each in found if each]

    def _about_who(self, text: str) -> str:
        """With `$who` as the test that `chosen` is one of those whom the rule is for."""
        usual = "chosen holds this" if self.base.kind in ("doctrine", "trait") else "chosen is not Lord"
        return text.replace("$who", self.who.test.replace("$x", "chosen") or usual)

    def bonus_frame(self) -> str:
        """What opens the rule of a status's bonus."""
        found = self._ifs(_DEFERRED if self.is_deferred else ())
        if self.pattern.friendly and not self.foe and self.option("stat").foe:
            found.append(self.against(self.option("stat").foe))
        tests = self._about_who(" and ".join(filter(None, found)))
        return f"if: {tests}" if tests else "when: always"

    def faces(self, *, own: bool = True) -> str:
        is_rolled = self.part.key("roll") == "faces" and own == (self.part.key("die") in ("own", "each"))
        is_rolled = is_rolled and not self.rolls_for_each
        return self.part.value("roll").partition(":")[2] if is_rolled else ""

    def frame(self, holder: str) -> dict[str, str]:
        """`holder` is the whole effect's."""
        price, made = self.option("price"), self.option("made")
        crew, ammo = self.option("crew").cost, self.option("ammo")
        crew = crew and crew + self.option("hands").text
        is_spent = made.spent and self.part.key("when") in _SPENT_AT
        own = self.holder if self.holder != holder else ""
        if self.when.public and self.is_own_deed and self.base.kind != "trait":
            usual = "carriers" if made.line else "followers" if self.base.kind == "doctrine" else "army"
            own = self.holder or holder or usual
        own = self.pattern.holder.replace("$lord", SEAT_OF.get(self.base.kind, "")) or self.when.holder or own
        is_chosen = self.part.key("when") == "action" or (
            price.cost and not self.when.public and self.is_held
        )
        is_dear = self.part.key("price") in ("fear", "power", "knowledge", "gold")
        return {
            "when": self.pattern.when or self.when.when,
            "for": own,
            "if": " and ".join(self.conditions()),
            "limit": self.option("often").limit,
            "cost": ", ".join(filter(None, [price.cost, crew, ammo.cost, "1 from stock" * is_spent])),
            "optional": ("only on order" if is_dear else "yes") if is_chosen else "",
            "die": self.option("die").text if self.faces() else "",
            "aim": self.option("aim").wrap if self.whom.hostile and not self.foe else "",
            "after": price.after or ammo.after,
            "each": "yes" if self.part.key("die") == "each" else "",
        }

    def item(self) -> str:
        line, test = "" if self.who.passive else self.option("made").line, self.who.test.replace("$x", "self")
        return f"{line}, fits if {test}" if line and test and self.base.kind != "doctrine" else line

    def filled(self, template: str, it: str = "") -> str:
        texts = {slot: self.option(slot).text for slot in self.pattern.slots}
        if texts.get("traits"):
            each = (option_of("traits", value)[1] for value in self.part.value("traits").split(","))
            texts["traits"] = " and ".join(f"#{id}" for id in each)
        if self.pattern.block:
            texts |= stat_lines.texts(self.part, texts)
        if each_of := self.counted() if not self.rolls_for_each else "":
            slot = "by" if "by" in texts else "amount"
            sign, size = re.findall(r"([+-]?)(.*)", texts[slot])[0]
            total = each_of if size == "1" else f"{size} × {each_of}"
            texts[slot] = f"{sign} least of ({texts['cap']}, {total})" if texts["cap"] else f"{sign} {total}"
        if texts.get("by", "").isdecimal():
            texts["by"] = f"+{texts['by']}"
        is_rolled = "d" in texts.get("lasts", "") and texts["lasts"][0].isdigit()
        names = " ".join(f"{language} «{name}»" for language, name in self._status_names().items())
        texts = {slot: text.replace("$it", it) for slot, text in texts.items()} | {"who": "$who"}
        texts["against"] = self.against("chosen")
        filled = Template(template).substitute(
            texts | ({"lasts": "1"} if is_rolled else {}),
            it=it,
            bonus_frame=self.bonus_frame() if "$bonus_frame" in template else "",
            of_element=f"; if: damage type is {texts['element']}" if texts.get("element") else "",
            whose=f"if: {self.who.test.replace('$x', 'self')}; " if self.who.test else "",
            status=f"#{self.status}",
            earlier=f"#{self.earlier}",
            declared=f"#{self.status} {names}",
            named=f"#{BROOD} ru «{BROOD}»",
            with_traits=f", traits {texts['traits']}" if texts.get("traits") else "",
            **{"for": f" for {texts['lasts']}" if is_rolled else ""},
        )
        return self._about_who(filled)

    def counted(self) -> str:
        each_of, batch = self.option("per").text, self.option("batch").text
        return f"({each_of} / {batch})" if each_of and batch else each_of

    @property
    def rolls_for_each(self) -> bool:
        is_many = self.part.key("per") not in ("", "none") or self.part.key("heads") == "all"
        is_many = is_many or bool(self.option("failure").text)
        return self.pattern.camp and is_many and self.part.key("roll") == "faces"

    def lines(self) -> list[str]:
        """The paragraphs that it declares."""
        own = ", ".join(
            [self.filled(self.pattern.lines).strip(), *(it.filled("$stat $by") for it in self.also)]
        )
        if ends := self.option("ends").text:
            own += f"\n{self.filled(ends).strip()}"
        if self.option("wait").text:
            _, to, deed = self._deed()
            own = f"word: #{self.status} ru «срок» en «due date»\n\n"
            own += f"when: event #{self.status}; {f'to: {to}; ' * bool(to)}then: {deed}"
        extra = (it.lines for slot in self.pattern.slots for it in self.options(slot) if it.lines)
        return [own, *(paragraph for lines in extra for paragraph in lines.strip().split("\n\n"))]

    def _status_names(self) -> dict[str, str]:
        serial = self.status.removeprefix(self.part.id)
        return {
            language: f"{name} {serial}".strip() for language, name in (self.pattern.status or {}).items()
        }

    def step(self) -> tuple[str, str, str]:
        if turns := self.option("wait").text:
            return self.faces(), "", f"schedule #{self.status} in {turns} turns"
        return self._deed()

    def _deed(self) -> tuple[str, str, str]:
        to = self.selector()
        it = "chosen" if to else self.foe if self.part.key("whom") == "foe" else "self"
        step = self.filled(self.pattern.then, it)
        if wrap := self.whom.wrap:
            called = next((name for it, name in self.whom.called.items() if it in self.base.name), "")
            step = Template(wrap).substitute(steps=step, called=f"“{called}”")
        if not self.rolls_for_each:
            return self.faces(), to, step
        test = on_faces(self.option("die").text, self.part.value("roll").partition(":")[2])
        loop = f"for {to}" if to else f"repeat ({self.counted()}) times"
        return "", "", f"{loop} (if {test} then ({step}){self.option('failure').text})"
