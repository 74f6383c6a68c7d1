"""Tracks the current subject from phrase to phrase."""

import re
from collections.abc import Sequence

from bot.parsing.prose.matching.words import Word
from bot.parsing.prose.sense.parts import Deed, Unclear, Who, mentions

_OBLIQUE = re.compile(r"(?!(?:у|по|в|на) )(?:\S+ )?(?:\w{2,}(?:[ая]м|[ое]в|ей|[ая]ми|[ая]х|у|ю)|нежити)\b")


class Subjects:
    """Tracks whom a passage is speaking of, to resolve pronouns and omitted subjects."""

    def __init__(self, antecedent: Who | None) -> None:
        self._antecedent = antecedent
        """Of the passage before. None if that was not read."""
        self.current: Who | None = None
        self.mentioned: Who | None = None
        """Somebody else whom a pronoun might mean."""
        self.waiting: Who | None = None
        """Named, and yet to do anything."""
        self.trailed = False
        """This sentence puts its subjects after their deeds."""
        self._oblique = False

    def meant(self, who: Who) -> Who:
        if who.others:
            raise Unclear
        if who.each and who.is_bare and who.number == "one" and (counted := self.mentioned):
            # "While three stand in the first rank, each…" is each of those, unless they may be the enemy's.
            if counted.kinds or counted.side == "theirs" or counted.is_opponent:
                raise Unclear("whom")
            return counted
        if who.each and who.is_bare and who.number == "one" and (last := self.current or self._antecedent):
            # "Spiders regenerate, but each needs more" is each spider.
            return last if last.kinds and not _is_foreign(last) else who
        if who.ref == "that":
            return self.mentioned or Who(ref="target", number="one")
        if who.ref != "it":
            return who
        meant = self.current or self.mentioned or self._antecedent
        if meant is None or (self.current and self.mentioned):
            raise Unclear("whom")
        return meant

    def turn_to(self, who: Who) -> Who:
        self.current, self.mentioned = self.meant(who), None
        return self.current

    def name(self, who: Who, words: Sequence[Word]) -> None:
        self.waiting = self.turn_to(who)
        self._oblique = bool(_OBLIQUE.match(" ".join(word.text for word in words)))

    def release(self) -> Who | None:
        """The one who is waiting, unless that is only the project itself: "the poison lasts a round"."""
        who, self.waiting = self.waiting, None
        return None if who is None or who.ref == "thing" else who

    def trail(self, who: Who, deeds: Sequence[Deed]) -> None:
        """For a subject after its deeds. In "+1 к урону нежити" it may as well be their victim."""
        for deed in deeds:
            if (
                deed.verb == "does"
                or deed.to
                or deed.listed
                or who.is_opponent
                or (who.kinds and who.is_single)
            ):
                raise Unclear
            if deed.against and who.where and who.model_copy(update={"where": []}).is_bare:
                raise Unclear  # "+2 по людям верхом"
            deed.who = self.meant(who)
            deed.hostile |= any(change["modify"] in ("hit", "damage") for change in deed.changes)
        self.trailed = True

    def assign(self, deed: Deed, last: Deed | None, *, subject_follows: bool) -> None:
        """`last` is the deed before it in its sentence."""
        waiting, self.waiting = self.waiting, None
        # "Нежити наносят двойной урон" is what others do to the undead.
        if waiting and ((deed.verb == "does" and self._oblique) or (deed.who and waiting.ref != "we")):
            raise Unclear
        if deed.who:
            deed.who = self.turn_to(deed.who)
        elif last and last.to and not (waiting or deed.verb or deed.to):
            # More bonuses go to the same one, but in "hits an enemy, then skips a turn" the hitter skips.
            is_given = mentions([deed.do, deed.gifts], "give_dice", "xp", "deals", "immune_to")
            is_bonus = bool(deed.changes or deed.is_nobodys or is_given)
            if not (is_bonus or last.who):
                raise Unclear("whom")
            deed.who, deed.to = last.who, last.to if is_bonus else None
        elif not (waiting or last) and self.current and _is_foreign(self.current):
            # In "if the target is wounded, +1 damage" the bonus is not the target's.
            if not (deed.is_nobodys or (self.current.ref == "target" and deed.verb != "gets")):
                raise Unclear
        elif waiting or not self.trailed:
            deed.who = self.current
        elif not subject_follows:
            raise Unclear
        if deed.two_edged and (to := deed.recipient) and (to.is_opponent or to.side == "theirs"):
            raise Unclear
        if deed.with_it and deed.who:
            deed.who = deed.who.model_copy(update={"ref": "own"})
        if deed.at == "aiming" and deed.to and deed.to.ref == "target" and last and last.against:
            deed.to = last.against
        if deed.to:
            self.mentioned = deed.to = self.meant(deed.to)


def _is_foreign(who: Who) -> bool:
    return who.is_opponent or who.side == "theirs" or who.ref == "ally"
