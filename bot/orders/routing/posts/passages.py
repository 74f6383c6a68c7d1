"""Joining a post's clauses into passages that each tell of one thing: a move, another order, or story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from bot.orders.routing.posts.cues import STRATEGIC, is_about_another, is_bare_list, is_housekeeping, kind_of
from bot.orders.routing.posts.escorts import with_escorts
from bot.parsing.clauses import Clause
from bot.parsing.text import words
from bot.views.context import ViewContext

_DESCRIBED = ("doctrine", "forge", "craft", "bonus", "going")
"""What follows these, to the end of the paragraph, goes on describing them."""


@dataclass
class Passage:
    """Neighbouring clauses that tell of one thing."""

    kind: str | None
    """A kind of the vocabulary's `post_cues`, or `stock`, `board`, `ready` or `aside`. None for story."""
    clauses: list[Clause]
    source: str
    lead: Sequence[Clause] = ()
    """The story just before it on its line."""

    @property
    def spoken(self) -> bool:
        return self.clauses[0].spoken

    def with_its_lead(self, *, sentences: int = 0) -> "Passage":
        """From the start of its sentence, or that many `sentences` earlier, as far as that is story."""
        lead = [each for each in self.lead if each.sentence >= self.clauses[0].sentence - sentences]
        is_labelled = self.kind == "going" and lead and lead[0].text.endswith(":")
        return Passage(self.kind, lead[bool(is_labelled) :] + self.clauses, self.source)

    @property
    def text(self) -> str:
        told = [each for each in self.clauses if not set(each.said) <= words("post_joints")]
        return self.source[self.clauses[0].start : (told or self.clauses)[-1].end]


def passages(text: str, clauses: Sequence[Clause], ctx: ViewContext, *, away: bool = False) -> list[Passage]:
    """Groups clauses into passages of one kind. With `away`, they stand under the tactical move's heading."""
    found: list[Passage] = []
    kinds = with_escorts(clauses, list(_kinds(clauses, ctx)), ctx, away=away)
    for clause, kind in zip(clauses, kinds, strict=True):
        last = found[-1] if found else None
        if kind in (None, "bonus") and _may_open_a_list(last, clause) and is_bare_list(clause, ctx):
            kind = "recruit"
        if last and _goes_on(last, clause, kind):
            last.clauses.append(clause)
        else:
            story = takewhile(lambda each: each.kind is None, reversed(found))
            lead = [it for each in reversed(list(story)) for it in each.clauses if it.line == clause.line]
            found.append(Passage(kind, [clause], text, lead))
    return found


def _may_open_a_list(last: Passage | None, clause: Clause) -> bool:
    """A count of creatures inside an idea, a scene or the story is a part of that."""
    if last is None or last.clauses[-1].sentence != clause.sentence:
        return not (last and last.kind and last.text.endswith(":"))
    return last.kind in ("train", "ready", "stock") or (last.kind is None and last.text.endswith(":"))


def _goes_on(last: Passage, clause: Clause, kind: str | None) -> bool:
    same_sentence = last.clauses[-1].sentence == clause.sentence
    is_purpose = clause.doers == {"unsaid"} or set(clause.said[:1]) & words("post_subordinates")
    if last.kind == "going" and same_sentence and is_purpose and kind not in ("hire", "board"):
        return True
    if last.kind in _DESCRIBED and (
        kind is None
        or (kind == "bonus" and last.kind in STRATEGIC)
        or (kind not in ("hire", "ready", "board", "cult", "aside") and _in_a_rule(last, clause))
    ):
        return same_sentence or last.clauses[-1].line == clause.line or last.text.endswith(":")
    return kind is None and same_sentence and last.kind != "ready"


def _in_a_rule(last: Passage, clause: Clause) -> bool:
    """In "доктрина: кто ранен, идёт в тыл" nobody is going anywhere."""
    is_after_colon = any(it.sentence == clause.sentence and it.text.endswith(":") for it in last.clauses)
    return last.kind in STRATEGIC and is_after_colon and "speaker" not in clause.doers


def _kinds(clauses: Sequence[Clause], ctx: ViewContext) -> Iterator[str | None]:
    sentence, about_another = -1, False
    for clause, after in zip_longest(clauses, clauses[1:]):
        if clause.sentence != sentence:
            sentence, about_another = clause.sentence, False
        speaks = "speaker" in clause.doers or not {"я", "сам", "сама", "i"}.isdisjoint(clause.said)
        # A new name is a new subject.
        about_another = about_another and not any(word.istitle() for word in clause.text.split()[1:])
        about_another = not speaks and (about_another or is_about_another(clause, ctx))
        is_set_phrase = " ".join(clause.said) in words("post_ready_phrases")
        is_taken_back = after and after.sentence == sentence and words("post_retractions") & set(after.said)
        kind = None if (clause.is_doubtful or is_taken_back) and not is_set_phrase else kind_of(clause, ctx)
        if kind is None and is_housekeeping(clause):
            yield "aside"
            continue
        if clause.said == ["все"] and after and after.said[:1] == ["что"]:
            kind = None
        is_theirs = clause.doers - {"unsaid"} == {"others"} and "мы" not in clause.said
        is_theirs = is_theirs and clause.forms.isdisjoint(words("post_requests"))
        is_own = not (about_another or is_theirs or clause.said[0] in words("post_wishing", "post_whoever"))
        # Lords do bark these at the servants, or at the master.
        is_barked = kind in ("hire", "recruit", "board", "ready") and not about_another
        yield kind if is_own or is_barked or kind in ("stock", "cult", "bonus") else None
