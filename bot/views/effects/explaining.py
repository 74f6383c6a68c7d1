"""Renders an effect as plain sentences, for a player who has read no manual."""

from collections.abc import Iterator, Sequence

from bot.chat.message import capital
from bot.views.effects.derived_fields import flattened
from bot.views.effects.frames import Field, Frame, Stand
from bot.views.effects.narrator import Narrator
from bot.views.effects.prose import Phrase, joined, written
from bot.views.effects.retelling import retold
from bot.views.effects.retelling.idioms import Aftermath
from content.language.keywords import Word
from content.language.shapes import shapes
from content.language.templates import Path
from content.texts import Voice
from engine.effects.clause import Clause
from engine.effects.effect import Effect, Gifts
from engine.effects.holders import Holder, Kin, TheCreature, TheLord
from engine.effects.triggers import Trigger
from engine.rulebook import Rulebook
from engine.species import Species


def explain(say: Voice, rules: Rulebook, effect: Effect) -> list[str]:
    """A line for each clause, and for each thing that the effect gives or declares."""
    return [capital(written(line, as_prose=True)) for line in Explainer(say, rules, effect).lines()]


class Explainer(Narrator):
    """Renders a whole effect as plain sentences."""

    def __init__(self, say: Voice, rules: Rulebook, effect: Effect) -> None:
        super().__init__(say, rules, effect)
        self.effect = retold(effect)

    def lines(self) -> Iterator[Phrase]:
        effect, stand = self.effect, self.stand_of(self.effect.held_by)
        usual = self._usual_holder()
        if usual not in ("bearers", "dungeon") and stand.cast["self"] != self.noun("engine"):
            yield self.line("held", stand, holder=self._holder(usual, stand))
        if gifts := self._gifts(effect, stand):
            yield self.line("gifts", stand, gifts=gifts)
        if effect.subject:
            kinds = joined([self.bare("kind", kind) for kind in effect.subject], ", ")
            yield self.line("subject", stand, it=kinds, hates=effect.hates_subject)
        yield from self._clauses(effect.clauses, usual)
        yield from map(self._status, effect.statuses)
        for id, species in effect.species.items():
            stand = self.stand_of(Kin(species=id))
            told, gifts = self.part(species, stand), self._gifts(species, stand)
            yield self.line("species", stand, name=self.bare("species", id), it=told, gifts=gifts)
        if effect.item:
            yield self.line("item", stand, it=self.part(effect.item, self.stand_of("army")))
        for id, counter in effect.counters.items():
            yield self.line(
                "counter", stand, name=self.quoted("counter", id, stand), it=self.part(counter, stand)
            )

    def stands_out(self, path: Path, frame: Frame) -> bool:
        """What a creature of the army serves for is told even if it is the default."""
        if isinstance(frame.part, Species) and path == ("prefers",) and frame.part.role in ("minion", "made"):
            return True
        return super().stands_out(path, frame)

    def _usual_holder(self) -> Holder:
        """The one to name at the top. If every clause is somebody else's, there is none."""
        effect = self.effect
        is_used = effect.gives or effect.held_by in map(effect.holder_of, effect.clauses)
        return effect.held_by if is_used else "dungeon"

    def stand_of(self, holder: Holder, when: Trigger = "always", noun: str | None = None) -> Stand:
        cast = {role: self.noun(role) for role in ("attacker", "victim", "chosen", "source")}
        own = self.noun(noun) if noun else self._noun_of(holder)
        return Stand(when, cast=cast | {"self": own}, is_foe=holder == "enemies")

    def _noun_of(self, holder: Holder) -> Word:
        match holder:
            case TheLord():
                return self.choice("seat", holder.lord)
            case Kin() if (own := self.effect.species.get(holder.species)) and own.role == "object":
                return self.noun("engine")
            case Kin() | TheCreature():
                return self.noun("creature")
        return self.noun("dungeon" if holder == "dungeon" else "foe" if holder == "enemies" else "fighter")

    def _holder(self, holder: Holder, stand: Stand) -> Phrase:
        return self.value(Field(holder, shapes(Effect)["holder"]), (), Frame(None, stand))

    def _clauses(self, clauses: Sequence[Clause], usual: Holder, noun: str | None = None) -> Iterator[Phrase]:
        for before, clause in zip((None, *clauses), clauses, strict=False):
            holder = usual if noun else self.effect.holder_of(clause)
            stand = self.stand_of(holder, clause.when, noun)
            # Only one clause can take a fighter's action from it.
            is_fallback = (
                before and before.when == clause.when == "compelled" and not (clause.if_ or clause.to)
            )
            cost = joined([self.part(cost, stand) for cost in clause.cost], ", ", self.joint("and"))
            is_only_paid = not (clause.do or clause.to)
            yield self.line(
                "clause",
                stand,
                holder=holder not in (usual, "dungeon") and self._holder(holder, stand),
                occasion=self.line("otherwise", stand) if is_fallback else self._occasion(clause, stand),
                deed=self.line("paying", stand, cost=cost)
                if is_only_paid
                else self.deed(clause.to, clause.do, stand, is_all=True),
                cost=not is_only_paid and cost,
                limit=clause.limit and self.part(clause.limit, stand),
                may=clause.may and self.part(clause.may, self._with_chosen(clause, stand)),
            )

    def _with_chosen(self, clause: Clause, stand: Stand) -> Stand:
        return self.casting(stand, self.group(clause.to.among, stand).noun) if clause.to else stand

    def _occasion(self, clause: Clause, stand: Stand) -> Phrase:
        """The moment and the conditions. One of those may name the moment better: "after a victory"."""
        moment, frame = self.choice("moment", clause.when), Frame(None, stand)
        when, conditions = self.filled(moment.form("plain"), frame), flattened(clause.if_)
        for condition in conditions:
            if better := self.attempt(condition, stand, lambda part: self.wording(part).moment):
                when = better
                conditions.remove(condition)
                break
        # "When it dies," goes on with "and", but "on a hit" with "if".
        is_verbal = when[-1:] == [","]
        return self.line(
            "occasion",
            stand,
            when=when[:-1] if is_verbal and conditions else when,
            is_bare=bool(conditions) and not when,
            is_verbal=is_verbal and bool(conditions),
            conditions=self.conditions(conditions, stand),
            then="plain_then" in moment.forms and self.filled(moment.form("plain_then"), frame),
        )

    def _status(self, id: str) -> Phrase:
        status, stand = self.effect.statuses[id], self.stand_of("bearers", noun="bearer")
        if isinstance(status, Aftermath):
            told = joined(list(self._clauses(status.clauses, "bearers", "fighter")), " ")
            after = self.quoted("status", status.after, stand)
            return self.line("aftermath", stand, name=after, once=status.is_once, it=told)
        lines = [
            self.line("status", stand, name=self.quoted("status", id, stand), it=self.part(status, stand))
        ]
        if gifts := self._gifts(status, stand):
            lines.append(self.line("gifts", stand, gifts=gifts))
        return joined([*lines, *self._clauses(status.clauses, "bearers", "bearer")], " ")

    def _gifts(self, giver: Gifts | Species, stand: Stand) -> Phrase:
        """What it gives with no clause."""
        frame, phrases = Frame(None, stand, {"who": "self"}), []
        for tag in giver.tags:
            if word := self.naming.name("tag", tag).words.get(self.language):
                phrases.append(
                    self.line("gift_tags", stand, it=self.filled(word.form("plain_gift", "plain"), frame))
                )
            else:
                phrases.append(self.line("gift_own_tags", stand, it=self.quoted("tag", tag, stand)))
        for gift in ("traits", "loses", "immune_to"):
            for trait in getattr(giver, gift, ()):
                phrases.append(self.line(f"gift_{gift}", stand, it=self.bare("trait", trait)))
        for gift in ("deals", "temperament"):
            if isinstance(giver, Gifts) and (value := getattr(giver, gift, None)):
                told = self.word(Field(value, shapes(Effect)[gift]), ("with",), frame)
                phrases.append(self.line(f"gift_{gift}", stand, it=told))
        return joined(phrases, ", ", self.joint("and"))
