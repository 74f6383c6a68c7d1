"""Writes the pieces of keyword form that one part of a recipe stands for."""

import re
from collections.abc import Iterable
from string import Template
from typing import NamedTuple

from bot.parsing.patterns import stat_lines
from bot.parsing.patterns.faces import on_faces
from content.language.patterns import Option
from content.language.recipes import EITHER, Part, option_of
from engine.campaign.projects.state import SEAT_OF
from engine.effects.effect import Effect

BROOD = "brood"
_NOTHING = Option()
_OF_A_KIND = ("kind", "one_of", "lords")
_SELECTED = (
    "allies",
    "best",
    "ally",
    "anyone",
    "hurt",
    "kindred",
    "our_front",
    "our_some",
    "weakest_ally",
    "feeders",
    "our_picked",
)
_BY_THE_TARGET = ("beside", "behind", "around")
_MOURNED = ("ally_dies", "lord_dies")
_DEFERRED = ("rounds", "only")
_SPENT_AT = ("action", "own_turn", "before", "instead")
_LANDED = ("hit", "third_hit", "instead", "kill")
_DYING = ("death", *_MOURNED)
_OUTCOMES = ("victory", "defeat", "after battle")
_MIRRORED = {"enemy": "ally", "enemies": "allies", "ally": "enemy", "allies": "enemies"}
STOCK = "1 from stock"
AT_HOME = r"(use|event|turn start|turn end|every \d+ turns|at once|hired|sacrificed)\b"
"""The moments outside battle."""


class Step(NamedTuple):
    """What one part does."""

    text: str
    to: str = ""
    """Whom it picks."""
    wrap: str = "$steps"
    """The roll to hit and the spread over a rank, which like steps share."""
    faces: str = ""
    conditions: tuple[str, ...] = ()


def _wound(status: str, names: str, amount: str) -> str:
    """A status by which its bearer enters the turn's next battle hurt."""
    head = f"status: #{status} {names}, lasts until the day ends, stacks"
    return f"{head}\nwhen: before battle; then: deal self damage equal to {amount}, remove #{status}"


class PartWriter:
    """Writes one part."""

    def __init__(self, part: Part, base: Effect, status: str, earlier: str = "") -> None:
        self.part, self.pattern, self.base, self.status = part, part.pattern, base, status
        self.earlier = earlier or status
        """The status of the part before it."""
        self.also: list[PartWriter] = []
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
                joint = ", " if slot == "hated" else " and " if " not " in text else " or "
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
        return self.option("made").spent and (is_nobodys or self.part.key("when") in _SPENT_AT)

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
    def _owes_blood(self) -> bool:
        return self.is_at_home and self.part.key("price") == "hp"

    @property
    def is_deferred(self) -> bool:
        """Whether it lays a bonus ahead of the fighting, so that its conditions are the bonus's."""
        is_ahead = self.when.public and self.part.key("when") != "round"
        return bool(self.pattern.status and self.part.key("stat") and is_ahead)

    @property
    def is_own_deed(self) -> bool:
        """Whether each holder does it, and not the Dungeon once for all."""
        is_in_battle = self.part.key("when") in ("round", "round_end", "before")
        is_particular = (self.has_who and self.whom.hostile) or self.part.key("made") in ("single", "few")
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

    @property
    def against_role(self) -> str:
        """Whom `against` is about: a party of the blow, the chosen, the battle's `enemies`, or nobody."""
        key = self.part.key("whom")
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

    def selector(self) -> str:
        against = self.against("$x") if self.against_role == "chosen" else ""
        if self.pattern.to:
            to = self.filled(self.pattern.to).removesuffix(" and ")
            is_named = self.part.key("who") == "kin" or not self.is_own_deed
            kinds = [self.who.test * (is_named and self.part.key("who") not in ("lord", "lords")), against]
            where = " and ".join(filter(None, [self.pattern.where, *kinds])) if self.pattern.camp else ""
            return f"{to} where {where.replace('$x', 'chosen')}" if where else to
        whom, key = self.whom, self.part.key("whom")
        to, tests = whom.to, [whom.where, against]
        if key == "foe" and not self.foe:
            to = "nearest enemy"
        elif key == "self" and not self.is_own_deed:
            to, key = "all allies", "allies"
        if key in _SELECTED and (not self.is_own_deed or self.part.key("when") in _MOURNED):
            tests += [self.who.test, "chosen holds this" if self.base.kind == "doctrine" else ""]
        elif key in _OF_A_KIND and not (
            self.is_own_deed or self._is_told_twice or self.part.key("who") == "lord"
        ):
            tests.append(self.who.test)
        where = " and ".join(filter(None, tests)).replace("$x", "chosen")
        return self._seen(f"{to} where {where}" if to and where else to)

    def _seen(self, text: str) -> str:
        """As the rule's holder sees the sides. To an enemy who springs a trap, our enemies are allies."""
        if self.when.holder != "enemies":
            return text
        return re.sub(r"\b(enemy|enemies|ally|allies)\b(?! in own)", lambda it: _MIRRORED[it[0]], text)

    def conditions(self) -> list[str]:
        is_theirs = self.is_own_deed and self.is_held
        idle = [*(_DEFERRED if self.is_deferred else ()), *(() if is_theirs else ["who"])]
        found = [*map(self._seen, self._ifs(slot for slot in self.pattern.slots if slot not in idle))]
        role: str = "target" if self.part.key("when") == "foe_attacks" else self.pattern.who_is
        if role in ("target", "attacker"):
            found.append(self._who_test().replace("$x", role))
        if self.pattern.if_ and ("$element" not in self.pattern.if_ or self.option("element").text):
            found.insert(0, self.filled(self.pattern.if_))
        if is_theirs and (self.base.kind == "doctrine" or not self.is_fitted) and not self.who.if_:
            found.append(self.who.test.replace("$x", "self"))
        if (role := self.against_role) == "enemies" and not self._counts_enemies():
            found.append(
                (test := self.against("chosen")) and f"number of enemies who fought ({test}) at least 1"
            )
        elif role not in ("", "chosen", "enemies"):
            found.append(self.against(role))
        if self.part.key("die") in ("damage", "hit"):
            found.append(on_faces(self.option("die").text, self.faces(own=False)))
        return [self._about_who(each) for each in found if each]

    def _who_test(self) -> str:
        mark = f"$x bears #{self.status}" if self.is_marked else ""
        return " and ".join(filter(None, [mark, "" if mark and self.is_fitted else self.who.test]))

    def _about_who(self, text: str) -> str:
        """With `$who` as the test that `chosen` is one of those whom the rule is for."""
        usual = "chosen holds this" if self.base.kind in ("doctrine", "trait") else "chosen is not Lord"
        return text.replace("$who", self._who_test().replace("$x", "chosen") or usual)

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
        """What its rule is, apart from its step. `holder` is the whole effect's."""
        price, crew, ammo = self.option("price"), self.option("crew").cost, self.option("ammo")
        crew = crew and crew + self.option("hands").text
        if self._owes_blood:
            lord = SEAT_OF.get(self.base.kind, "")
            price = Option(after=f"for all allies where Lord {lord} (apply #blood_price to chosen)")
        own = self.bearers if self.is_own_deed else ""
        if self.is_gift or (self.when.public and self.is_own_deed and self.base.kind != "trait"):
            own = own or holder
        own = self.pattern.holder.replace("$lord", SEAT_OF.get(self.base.kind, "")) or self.when.holder or own
        is_chosen = self.part.key("when") == "action" or (
            price.cost and not self.when.public and self.is_held
        )
        is_dear = self.part.key("price") in ("fear", "power", "knowledge", "gold")
        return {
            "when": "before battle" if self.is_gift else self.pattern.when or self.when.when,
            "for": own,
            "limit": self.option("often").limit,
            "cost": ", ".join(filter(None, [price.cost, crew, ammo.cost, STOCK * self.is_spent])),
            "optional": ("only on order" if is_dear else "yes") if is_chosen else "",
            "die": self.option("die").text if self.faces() else "",
            "after": ", ".join(filter(None, [price.after, ammo.after])),
            "each": "yes" if self.part.key("die") == "each" else "",
        }

    def item(self) -> str:
        return "" if self.who.passive else self.option("made").line

    def idle_slot(self) -> str:
        """One that is set, and that the other slots leave with nothing to be about."""
        if self.who.passive and self.option("made").line:
            return "made"
        goes_unsaid = {
            "who": self._is_told_twice or (self.part.key("who") == "lord" and self.part.key("when") == "use"),
            "aim": self.part.key("when") in _LANDED and self.whom.hostile,
        }
        for slot, blank in (("who", "own"), ("against", "any"), ("aim", "sure")):
            if self.part.key(slot) not in ("", blank) and not goes_unsaid.get(slot):
                without = PartWriter(self.part.having({slot: blank}), self.base, self.status, self.earlier)
                if without._gist() == self._gist():
                    return slot
        return ""

    @property
    def _is_told_twice(self) -> bool:
        """Whether `whom` already names those in `who`."""
        return bool(self.whom.where) and self.who.test == f"$x is {self.whom.where}"

    def _gist(self) -> tuple[object, ...]:
        is_held = self.is_own_deed and (self.is_held or self.is_marked)
        return is_held and self.part.value("who"), self.step(), self.filled(self.pattern.lines)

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
            whose=self._for + (f"if: {self.who.test.replace('$x', 'self')}; " if self.who.test else ""),
            status=f"#{self.status}",
            earlier=f"#{self.earlier}",
            declared=f"#{self.status} {names}",
            named=f"#{BROOD} ru «{BROOD}»",
            with_traits=f", traits {texts['traits']}" if texts.get("traits") else "",
            **{"for": f" for {texts['lasts']}" if is_rolled else ""},
        )
        return self._about_who(filled)

    @property
    def _for(self) -> str:
        return f"for: {self.bearers}; " if self.bearers else ""

    def _counts_enemies(self) -> bool:
        return "enemies who fought (" in self.option("per").text

    def counted(self) -> str:
        each_of, batch = self.option("per").text, self.option("batch").text
        if self.against_role == "enemies" and self._counts_enemies() and (test := self.against("chosen")):
            each_of = f"{each_of.removesuffix(')')} and {test})"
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
        if self.needs_status:
            own = self._as_status(own)
        if self.is_put_off:
            own = _wound(self.status, "ru «рана» en «wound»", self.option("amount").text)
        if self._owes_blood:
            amount = f"least of ({self.option('price').cost.split()[0]}, HP − 1)"
            own += "\n\n" + _wound("blood_price", "ru «плата кровью» en «blood price»", amount)
        if self.is_marked:
            own += f"\n\nfor: carriers; when: before battle; then: apply #{self.status} to self"
            own += f"\n\nstatus: #{self.status} ru «при предмете» en «equipped»"
        if self.option("wait").text:
            deed = self._deed()
            own = f"word: #{self.status} ru «срок» en «due date»\n\n"
            own += f"when: event #{self.status}; {f'to: {deed.to}; ' * bool(deed.to)}then: {deed.text}"
        extra = (it.lines for slot in self.pattern.slots for it in self.options(slot) if it.lines)
        paragraphs = (paragraph for lines in extra for paragraph in lines.strip().split("\n\n"))
        # What keeps count of a fighter's own deeds is held by the same fighters.
        return [own.strip(), *(re.sub(r"^(?=when: (after a hit|hired))", self._for, it) for it in paragraphs)]

    def _as_status(self, gift: str) -> str:
        """A status cannot hold a temperament, so that is a step."""
        if self.part.key("temper"):
            return ""
        return f"{self.filled('status: $declared')}, {gift.replace(':', '')}"

    def _status_names(self) -> dict[str, str]:
        serial = self.status.removeprefix(self.part.id)
        names = self.pattern.status or self.pattern.title or self.pattern.name
        return {
            language: f"{name.lower() if not self.pattern.status else name} {serial}".strip()
            for language, name in names.items()
        }

    def step(self) -> Step:
        if turns := self.option("wait").text:
            step = Step(f"schedule #{self.status} in {turns} turns", faces=self.faces())
        else:
            step = self._deed()
        return step._replace(conditions=tuple(self.conditions()))

    def _deed(self) -> Step:
        if self.is_gift:
            return Step(
                self.filled("self now $temper" if self.part.key("temper") else "apply $status to self")
            )
        to = self.selector()
        it = "chosen" if to else self.foe if self.part.key("whom") == "foe" else "self"
        text = self.filled("apply $status to $it" if self.is_put_off else self.pattern.then, it)
        if not self.rolls_for_each:
            return Step(text, to, self._wrap(it), self.faces())
        test = on_faces(self.option("die").text, self.part.value("roll").partition(":")[2])
        times, cap = self.counted(), self.option("cap").text
        times = f"least of ({cap}, {times})" if cap and times else times
        loop = f"for {to}" if to else f"repeat ({times}) times"
        return Step(f"{loop} (if {test} then ({text}){self.option('failure').text})")

    @property
    def rank_word(self) -> str:
        """What a remembered rank is called."""
        names = option_of("whom", "row")[0].called
        return f"“{next((name for it, name in names.items() if it in self.base.name), '')}”"

    def _wrap(self, it: str) -> str:
        rank = " and ".join(filter(None, [f"= {self.rank_word}", self.against("chosen")]))
        wrap = (
            self._seen(self.whom.wrap).replace("= $called", rank).replace("$called", self.rank_word)
            or "$steps"
        )
        can_miss = (
            self.whom.hostile and not self.when.holder and self.part.key("when") not in (*_LANDED, *_DYING)
        )
        aim = self.option("aim").wrap.replace("chosen", it) if can_miss else ""
        return aim.replace("$steps", wrap) or wrap
