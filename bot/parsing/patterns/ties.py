"""Decides which of an idea's cues are about which of its signs."""

from enum import IntEnum

from bot.parsing.patterns.clues import BONUSES, Clue, Clues
from content.language.patterns import catalogue, compiled

_SHARED_AHEAD = ("who", "made", "often", "price", "die")
"""The slots that, once said, hold for the rules that follow."""
_EASILY_TOLD = ("when", "only", "against")
"""The slots whose cues also turn up in mere story."""
_MISHAPS = ("death", "ally_dies", "defeat", "struck", "miss")
"""What players complain of before they come to the point."""
_FAR = 120
"""In characters."""


class Tie(IntEnum):
    """Where a cue stands to a sign that it may be about, the closest first."""

    CLAUSE = 1
    AHEAD = 2
    """Earlier in the sentence."""
    BEHIND = 3
    """Later in the sentence, in a clause with no rule of its own."""
    NEIGHBOUR = 4
    """In the clause of another rule."""
    CARRIED_OVER = 5
    """In the sentence of another rule."""
    NAME = 6
    AFTERWORD = 7
    PREAMBLE = 8
    LOOSE = 9


def cues_of(clues: Clues, sign: Clue) -> list[Clue]:
    """The cues that may be about this sign, the likeliest first. Hints come last."""
    tied = [(it, tie) for it in clues.cues if (tie := _tie(clues, sign, it))]
    tied.sort(key=lambda each: (each[0].is_hint, each[1], abs(each[0].start - sign.start)))
    return [cue for cue, _ in tied]


def _tie(clues: Clues, sign: Clue, cue: Clue) -> Tie | None:
    if cue.start < clues.body:
        return Tie.NAME
    beside = [it for it in clues.signs if clues.sentence(it) == clues.sentence(cue)]
    if clues.sentence(cue) == clues.sentence(sign):
        return _InSentence(clues, sign, cue, beside).tie()
    if not beside:
        return _from_free_sentence(clues, sign, cue)
    is_carried = cue.name == "made" or (cue.name in ("who", "die") and cue.start < sign.start)
    return Tie.CARRIED_OVER if is_carried else None


class _InSentence:
    """A cue and a sign of one sentence, which may have other signs."""

    def __init__(self, clues: Clues, sign: Clue, cue: Clue, signs: list[Clue]) -> None:
        self.clues, self.sign, self.cue = clues, sign, cue
        self.reach = catalogue().slots[cue.name].reach
        self.before = [it for it in signs if it.start <= cue.start]
        self.after = [it for it in signs if it.start > cue.start]
        self.own = [it for it in signs if clues.clause(it) == clues.clause(cue)]
        """The signs of the cue's own clause."""

    def tie(self) -> Tie | None:
        if self.cue.name in ("roll", "die") and self.clues.is_contrasted(self.sign, self.cue):
            return None  # the roll is the drawback's
        if self.sign in self.own:
            return None if self._is_anothers() else Tie.CLAUSE
        if self.cue.start < self.sign.start:
            return Tie.AHEAD if self._reaches_forward() else None
        if self.own:
            return Tie.NEIGHBOUR if self._reaches_back() else None
        return self._trailing()

    def _is_anothers(self) -> bool:
        """Whether, in the sign's own clause, another sign has the better claim."""
        cue, sign = self.cue, self.sign
        if cue.start < sign.start:
            return self.reach == "near" and any(it in self.own for it in self.before)
        if cue.name in ("when", "roll"):
            return cue.start > sign.start and any(it in self.own for it in self.after)
        between = [it for it in self.before if it.start > sign.start]
        if " и " in self.clues.text[sign.end : cue.start]:  # "2 damage and for a round cannot move"
            between += [it for it in self.after if it in self.own]
        return cue.name == "lasts" and any({it.name, sign.name} - {*BONUSES} for it in between)

    def _reaches_forward(self) -> bool:
        """As "on a hit" does in "on a hit, 1 damage and a stun"."""
        cue, sign = self.cue, self.sign
        if cue.name in _SHARED_AHEAD:
            return True
        if self.own and self.own[0] in self.before:
            return False  # it follows a rule of its own
        if self.before and self._closes_a_rule:
            return bool(compiled("там | тогда | при этом").search(self.clues.text, cue.end, sign.start))
        first = next(iter(self.after), sign)
        if first == sign or not self.clues.is_contrasted(first, sign):
            return True
        # The sign is set against an earlier one, and shares only the frame of the two.
        is_standing_bonus = cue.name == "when" and sign.name in BONUSES and first.name not in BONUSES
        is_another_topic = " , а " in self.clues.text[first.end : sign.start]
        return self.reach != "near" and cue.name != "roll" and not (is_standing_bonus or is_another_topic)

    @property
    def _closes_a_rule(self) -> bool:
        """As the condition does in "+1 armour, while wounded, but -1 damage"."""
        if self.cue.name not in ("only", "against") or not (self.before and self.after):
            return False
        is_apart = self.clues.is_contrasted
        return is_apart(self.cue, self.after[0]) and not is_apart(self.before[-1], self.cue)

    def _reaches_back(self) -> bool:
        """As "for two rounds" does in "+1 damage, +1 armour for two rounds"."""
        cue, are_bonuses = self.cue, self.sign.name in BONUSES and self.own[0].name in BONUSES
        if cue.name == "rounds":
            return are_bonuses and not (self.after or self.clues.is_contrasted(self.sign, cue))
        return self.reach == "wide" and cue.name != "who" and (are_bonuses or cue.name != "lasts")

    def _trailing(self) -> Tie | None:
        cue, sign, last = self.cue, self.sign, [self.sign, *self.before][-1]
        if self.reach == "wide" and (cue.name != "lasts" or last == sign or sign.name in BONUSES):
            if cue.name != "who":
                return Tie.BEHIND
            return None if " , а " in self.clues.text[sign.end : cue.start] else Tie.AFTERWORD
        is_last = (not self.after or self._closes_a_rule) and self.clues.clause(last) == self.clues.clause(
            sign
        )
        return Tie.BEHIND if is_last else None


def _from_free_sentence(clues: Clues, sign: Clue, cue: Clue) -> Tie | None:
    """A sentence with no rule of its own speaks of the rule before it, or else of the one after."""
    low, high = sorted((clues.sentence(sign), clues.sentence(cue)))
    is_nearest = not any(low < clues.sentence(it) < high for it in clues.signs)
    if not (is_nearest or cue.name in (*_SHARED_AHEAD, "when")) or _is_story(clues, sign, cue):
        return None
    if cue.start < sign.start:
        return Tie.PREAMBLE
    return Tie.LOOSE if cue.name == "who" else Tie.AFTERWORD


def _is_story(clues: Clues, sign: Clue, cue: Clue) -> bool:
    """Whether a cue in a sentence with no rule is only told, as in "we lost again yesterday"."""
    is_ruling = bool(compiled("<ruling>").search(clues.sentence_text(cue)))
    if cue.name in ("roll", "die") and cue.start > sign.start:  # the roll is a drawback's
        return clues.sentence_text(cue).startswith((" но ", " зато ", " правда "))
    if cue.name == "whom":
        return cue.start > sign.start + _FAR
    if cue.name == "lasts" and cue.start < sign.start:  # "I brewed it for forty days"
        return "TURN" in clues.text[cue.start : cue.end] and not is_ruling
    if cue.name == "who":
        return _is_bystander(clues, sign, cue, is_ruling=is_ruling)
    is_needed = cue.value == "action" or (sign.name not in BONUSES and cue.value not in _MISHAPS)
    if cue.name == "against" and cue.is_hint:
        return clues.sentence(cue) != clues.sentence(sign) - 1
    return cue.name in _EASILY_TOLD and not (is_ruling or (cue.name == "when" and is_needed))


def _is_bystander(clues: Clues, sign: Clue, cue: Clue, *, is_ruling: bool) -> bool:
    """Whether those whom the cue names are not the ones that the rule is for."""
    lead = clues.text[: cue.start]
    if cue.value.startswith("kin"):
        if cue.start > sign.start:
            return not lead.endswith(("только ", "для ", "only "))
        if clues.craft == "doctrine" and clues.sentence(sign) - clues.sentence(cue) > 1:
            return True
        if compiled("<make> (всем | for all)").search(clues.text):
            return True
    return not (clues.craft in ("forge", "enchant") or lead.endswith((". ", "ALLIES ")) or is_ruling)
