"""A battle's transcript: its whole log in words, with every roll.

An entry is worded by the text `roll-<kind>`, which is given the entry's fields, with names for ids.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.chat.message import Line, title
from bot.views.battle.context import BANNERS, BattleContext
from bot.views.context import SIGNS, plain, signed
from engine.battle.campaign_entries import Altered, Gained
from engine.battle.log import (
    Abridged,
    DamageRoll,
    DiceGiven,
    DieSpent,
    Ended,
    Entry,
    Fired,
    HitRoll,
    Roll,
    RoundBegan,
)
from engine.battle.outcome import Post
from engine.battle.reports.story_data import Figure, figures
from engine.effects.effect import split_trait
from engine.effects.modifiers import Modifier, Stat
from engine.motivation import Currency

_FIGHTER_FIELDS = ("target", "by", "corpse", "captive")
_MOST_PHRASES = 8
"""On one line. An effect that strikes a whole army goes on to the next."""


def rolls(ctx: BattleContext, posts: Iterable[Post], log: Sequence[Entry]) -> list[Line]:
    """A battle's transcript: its whole log in words.

    `posts` has everyone who came, fallen or not: an outcome's `opening` or a snapshot's `fighters`.
    """
    transcript = _Transcript(ctx, figures(posts, log))
    for entry in log:
        transcript.add(entry)
    transcript.end_line()
    return [Line(text=ctx.say("roll-legend")), *transcript.lines]


@dataclass
class _Deed:
    """The line being written: an attack or an effect, and what comes of it."""

    head: str
    subject: str | None
    """Whom the last phrase was about. The next need not name them again."""
    effect: str | None = None
    attacker: str | None = None
    phrases: list[str] = field(default_factory=list)


class _Transcript:
    def __init__(self, ctx: BattleContext, cast: Mapping[str, Figure]) -> None:
        self.lines: list[Line] = []
        self._ctx, self._say = ctx, ctx.say
        self._figures = cast
        self._names = {id: ctx.numbered(figure) for id, figure in self._figures.items()}
        self._deed: _Deed | None = None
        self._abridged = False
        self._unexplained: list[DieSpent] = []

    def add(self, entry: Entry) -> None:
        match entry:
            case RoundBegan() | Ended():
                self.end_line()
                self.lines += [Line(text=""), title(self._phrase(entry))]
            case Abridged():
                if not self._abridged:
                    self.end_line()
                    self.lines.append(title(self._say("roll-abridged")))
                self._abridged = True
            case DieSpent():
                # It belongs with what it bought, which comes next.
                self._unexplained.append(entry)
            case HitRoll():
                self._attack(entry)
            case DamageRoll():
                if not (self._deed and self._deed.attacker == entry.who):
                    self._begin_attack(entry.who, entry.target)
                self._write(self._damage(entry))
            case Fired():
                self._begin(_Deed(self._head(entry.who, entry.effect), entry.who, entry.effect))
            case _:
                self._consequence(entry)

    def end_line(self) -> None:
        self._begin(None)
        for die in self._unexplained:
            self.lines.append(Line(text=f"{self._head(die.who)}: {self._die(die)}"))
        self._unexplained.clear()

    def _begin(self, deed: _Deed | None) -> None:
        if old := self._deed:
            self.lines.append(Line(text=f"{old.head}: {'; '.join(old.phrases)}" if old.phrases else old.head))
        self._deed = deed

    def _begin_attack(self, who: str, target: str, effect: str | None = None) -> None:
        self._begin(_Deed(f"{self._head(who, effect)} → {self._names[target]}", target, effect, attacker=who))

    def _head(self, who: str, effect: str | None = None) -> str:
        name = f"{BANNERS[self._figures[who].side]} {self._names[who]}"
        return f"{name} ✨ {self._ctx.effect(effect)}" if effect else name

    def _write(self, phrase: str) -> None:
        assert self._deed
        dice = "".join(f" [{self._die(die)}]" for die in self._unexplained)
        self._unexplained.clear()
        self._deed.phrases.append(phrase + dice)

    def _die(self, die: DieSpent) -> str:
        if die.effect:
            return self._say("roll-die-lent", on=die.on, effect=self._ctx.effect(die.effect))
        return self._phrase(die)

    def _attack(self, entry: HitRoll) -> None:
        deed = self._deed
        if entry.effect and deed and not deed.phrases and deed.effect == entry.effect:
            self._deed = None  # This line names the effect itself.
        self._begin_attack(entry.who, entry.target, entry.effect)
        roll = self._roll(entry.roll)
        if why := self._modifiers(entry.modifiers, "hit"):
            roll += f" ({why}) = {plain(entry.roll.natural + entry.bonus)}"
        why = self._modifiers(entry.modifiers, "armor")
        armor = f"{plain(entry.armor)} ({why})" if why else plain(entry.armor)
        occasion = "action" if entry.effect else entry.occasion
        self._write(self._say("roll-hit_roll", roll=roll, armor=armor, hit=int(entry.hit), occasion=occasion))

    def _damage(self, entry: DamageRoll) -> str:
        roll, why = self._roll(entry.roll), self._modifiers(entry.modifiers, "damage")
        return self._say("roll-damage_roll", roll=f"{roll} ({why}) = {entry.damage}" if why else roll)

    def _consequence(self, entry: Entry) -> None:
        who: str | None = getattr(entry, "who", None)
        effect: str | None = getattr(entry, "effect", None)
        phrase, deed = self._phrase(entry), self._deed
        if who is None:
            if deed and not deed.phrases and effect and deed.effect == effect:
                self._deed = None  # This line names the effect itself.
            self._begin(_Deed(f"{BANNERS.get(dict(entry).get('side', ''), '▫️')} {phrase}", None))
            return
        struck = deed and deed.attacker and not effect and getattr(entry, "by", None) == deed.attacker
        caused = deed and effect and effect == deed.effect and self._is_part_of(deed, entry)
        if deed and (struck or caused) and len(deed.phrases) < _MOST_PHRASES:
            self._write(phrase if who == deed.subject else f"{self._names[who]} {phrase}")
            deed.subject = who
        else:
            self._begin(_Deed(self._head(who, effect), who, effect))
            self._write(phrase)

    @staticmethod
    def _is_part_of(deed: _Deed, entry: Entry) -> bool:
        """Tearing a web or shedding a status shares an effect with whatever laid it, but is a deed apart."""
        if entry.kind == "snare_struck":
            return False
        return getattr(entry, "who", None) == deed.subject or entry.kind != "status_lost"

    def _phrase(self, entry: Entry) -> str:
        facts: dict[str, str | int] = {}
        for name, value in entry:
            if isinstance(value, Roll):
                facts[name] = self._roll(value)
            elif isinstance(value, int):
                facts[name] = int(value)
            elif isinstance(value, str):
                facts[name] = self._named(name, value)
            elif value is None:
                facts[name] = 0
        if isinstance(entry, Gained):
            named = ", ".join(self._named("currency", currency) for currency in entry.currencies)
            facts |= {"currencies": named, "turns": entry.turns or 0}
        if isinstance(entry, Gained | DiceGiven | Altered):
            facts["amount"] = signed(entry.amount)
        return self._say(f"roll-{entry.kind}", **facts)

    def _named(self, field: str, value: str) -> str:
        if field in _FIGHTER_FIELDS:
            return self._names.get(value, value)
        if field == "effect":
            return self._ctx.effect(value)
        if field == "trait":
            return self._ctx.effect(split_trait(value)[0])
        if field == "species":
            return self._ctx.species(value)
        if field == "currency":
            return SIGNS[Currency(value)]
        return self._ctx.status(value) if field == "status" else value

    def _roll(self, roll: Roll) -> str:
        shown = str(roll.natural) if roll.discarded is None else f"{roll.discarded}↻{roll.natural}"
        return self._say("roll-dice", sides=roll.sides, shown=shown)

    def _modifiers(self, modifiers: Sequence[Modifier], stat: Stat) -> str:
        shown = []
        for (effect, _, operation, value), stacks in Counter(
            it for it in modifiers if it.stat == stat
        ).items():
            if operation == "add":
                amount = signed(value * stacks)
            else:
                amount = plain(value if operation in ("set", "floor", "cap") else value**stacks)
            name = self._ctx.effect(effect)
            shown.append(self._say("roll-modifier", operation=operation, value=amount, effect=name))
        cap = self._ctx.rules.battle.bonus_cap
        if (
            stat != "armor"
            and sum(it.value for it in modifiers if (it.stat, it.operation) == (stat, "add")) > cap
        ):
            shown.append(self._say("roll-bonus-capped", cap=cap))
        return ", ".join(shown)
