"""Finding the passages of a post's prose that tell of the Lord's own moves. The rest is story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.orders.arguments import people
from bot.orders.routing.posts import mentions
from bot.parsing import names, numbers
from bot.parsing.clauses import Clause, forms_of, signs
from bot.parsing.morphology import doer, forms, is_past, is_subject, is_thing
from bot.parsing.text import words
from bot.views.context import ViewContext

STRATEGIC = ("doctrine", "forge", "craft", "stock", "drill", "train")
TACTICAL = ("board", "fight", "combat", "crawl", "going")
_DESCRIBED = ("doctrine", "forge", "craft", "going", "board")
"""What follows these, to the end of the paragraph, goes on describing them."""
_SHORT = 4
"""In words."""


@dataclass
class Passage:
    """Neighbouring clauses that tell of one thing."""

    kind: str | None
    """A kind of the vocabulary's `post_cues`, or `stock`, `board` or `ready`. None for story."""
    clauses: list[Clause]
    source: str

    @property
    def text(self) -> str:
        told = [each for each in self.clauses if not set(each.said) <= words("post_joints")]
        return self.source[self.clauses[0].start : (told or self.clauses)[-1].end]


def passages(text: str, clauses: Sequence[Clause], ctx: ViewContext) -> list[Passage]:
    found: list[Passage] = []
    for clause, kind in zip(clauses, _kinds(clauses, ctx), strict=True):
        last = found[-1] if found else None
        if kind is None and _may_open_a_list(last, clause) and _is_bare_list(clause, ctx):
            kind = "recruit"
        if last and _goes_on(last, clause, kind):
            last.clauses.append(clause)
        else:
            found.append(Passage(kind, [clause], text))
    return found


def _may_open_a_list(last: Passage | None, clause: Clause) -> bool:
    if last is None or last.clauses[-1].sentence != clause.sentence:
        return not (last and last.text.endswith(":"))
    return last.kind in ("train", "ready")


def _is_bare_list(clause: Clause, ctx: ViewContext) -> bool:
    """As "+2 зомби" and "мне ещё двух бесов" are."""
    said = numbers.in_digits(clause.said)
    species = mentions.named_in(said, names.creatures(ctx.rules))
    named = {at for _, start, end in species for at in range(start, end)}
    rest = [word.lstrip("+") for at, word in enumerate(said) if at not in named and word != "+"]
    idle = words("intent", "padding", "post_joints", "post_wishes")
    return (
        not clause.is_doubtful
        and bool(mentions.species_in(said, ctx, hireable=True))
        and any(map(numbers.is_number, rest))
        and all(numbers.is_number(word) or word in idle or not word.isalnum() for word in rest)
    )


def _goes_on(last: Passage, clause: Clause, kind: str | None) -> bool:
    same_sentence = last.clauses[-1].sentence == clause.sentence
    if last.kind in _DESCRIBED and (
        kind is None or (kind not in ("hire", "ready") and _in_a_rule(last, clause))
    ):
        return same_sentence or last.clauses[-1].line == clause.line or last.text.endswith(":")
    return kind is None and same_sentence and last.kind != "ready"


def _in_a_rule(last: Passage, clause: Clause) -> bool:
    """In "доктрина: кто ранен, идёт в тыл" nobody is going anywhere."""
    same_sentence = last.clauses[-1].sentence == clause.sentence
    return last.kind in STRATEGIC and ":" in last.text and same_sentence and "speaker" not in clause.doers


def _kinds(clauses: Sequence[Clause], ctx: ViewContext) -> Iterator[str | None]:
    sentence, about_another = -1, False
    for clause in clauses:
        if clause.sentence != sentence:
            sentence, about_another = clause.sentence, False
        speaks = "speaker" in clause.doers or not {"я", "сам", "сама", "i"}.isdisjoint(clause.said)
        about_another = not speaks and (about_another or is_about_another(clause, ctx))
        kind = None if clause.is_doubtful else kind_of(clause, ctx)
        is_own = not (
            about_another or clause.spoken or (clause.doers == {"others"} and "мы" not in clause.said)
        )
        # A hire waits for a tap anyway, and Lords do bark them at the servants.
        yield kind if is_own or (kind == "hire" and not about_another) else None


def is_about_another(clause: Clause, ctx: ViewContext) -> bool:
    """Whether a minion, an enemy or another Lord is named before its verb."""
    verb = next((place for place, word in enumerate(clause.said) if doer(word) in ("someone", "others")), 0)
    others = people.lexicon(each for each in ctx.campaign.seated().values() if each != ctx.reader)
    return any(
        is_subject(word) and not {"с", "со"} & set(clause.said[:place])
        for place, word in enumerate(clause.said[:verb])
        if others.exactly([word])
        or (names.creatures(ctx.rules).exactly([word]) and not names.seats().exactly([word]))
    )


def kind_of(clause: Clause, ctx: ViewContext) -> str | None:
    if _says_ready(clause):
        return "ready"
    cues = [kind for kind, leading in signs("post_cues", clause.forms) if _holds(kind, leading, clause, ctx)]
    first = next(iter(cues), None)
    if first not in ("hire", "dismiss", "troops", "cult", "doctrine") and mentions.stock_in(clause.text, ctx):
        return "stock"
    sets_out = first in ("going", "combat", "crawl", "recruit", None) and (first or clause.doers - {"others"})
    if sets_out and first != "recruit" and mentions.offer_in(clause.text, ctx, surely=first is None):
        return "board"
    return "going" if first is None and _is_sequel(clause) else first


def _is_sequel(clause: Clause) -> bool:
    """Whether it tells what the Lord does next, as "затем выкупает наковальню" does."""
    opening = clause.said[:3]
    acts = any(doer(word) in ("speaker", "someone") and not is_past(word) for word in clause.said)
    return acts and bool(words("post_sequels") & set(opening)) and clause.forms.isdisjoint(words("post_home"))


def _holds(kind: str, leading: frozenset[str], clause: Clause, ctx: ViewContext) -> bool:
    """Whether a cue's words mean the move here."""
    at = next(place for place, word in enumerate(clause.said) if forms(word) & leading)
    after = clause.said[at + 1 :]
    # "Иду нанимать орков" is an errand.
    is_errand = any(kind == "going" for kind, _ in signs("post_cues", forms_of(clause.said[:at])))
    match kind:
        case "hire" | "dismiss":
            return not is_errand
        case "recruit":
            return not is_errand and bool(mentions.species_in(after[: _SHORT + 1], ctx, hireable=True))
        case "troops":
            return bool(mentions.species_in(clause.said, ctx) or clause.forms & words("post_minions"))
        case "drill":
            return bool(
                mentions.species_in(after[:_SHORT], ctx) or forms_of(after[:_SHORT]) & words("post_minions")
            )
        case "combat" | "crawl":
            return len(clause.said) <= _SHORT or (
                kind == "combat" and mentions.names_raiders(clause.said, ctx)
            )
        case "going":
            return forms_of(after[:_SHORT]).isdisjoint(words("post_home"))
    return True


def _says_ready(clause: Clause) -> bool:
    """ "Морвенна готова" and "ход окончен" do, while "котёл готов" and "готов на всё ради власти" do not."""
    said = set(clause.said)
    ends = words("post_ending") & said and (
        said & {"ход", "хода", "turn", "я", "меня", "этом"} or len(said) == 1
    )
    if not (ends or words("post_ready") & said):
        return False
    idle = words("post_ready", "post_ending", "post_ready_filler", "post_joints", "courtesy", "intent")
    mark = next(place for place, word in enumerate(clause.said) if word in words("post_ready", "post_ending"))
    subject = [word for word in clause.said[:mark] if word not in idle]
    is_named = len(subject) <= 2 and not any(is_thing(word) or doer(word) for word in subject)
    return is_named and set(clause.said[mark:]) <= idle
