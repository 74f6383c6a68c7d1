"""Telling which kind of move one clause of a post speaks of, by the cues in `content/words/posts.yaml`."""

import re

from bot.orders.arguments import named, people
from bot.orders.routing.posts import mentions
from bot.parsing import names, numbers
from bot.parsing.clauses import Clause, forms_of, signs
from bot.parsing.morphology import doer, is_known, is_past, is_subject, is_thing, part_of_speech
from bot.parsing.text import words
from bot.views.context import ViewContext
from bot.views.projects.wording import crafts_of

BONUS = re.compile(r"(?<!\w)[+−-]\d|\b\d?[dдк]\d+\b|(?i:\b(?:плюс|минус) (?:\d|один|два))")
STRATEGIC = ("stock", "doctrine", "forge", "craft", "drill", "train", "bonus")
TACTICAL = ("board", "fight", "combat", "clash", "crawl", "going")
IDEAS = {"doctrine", "forge", "craft", "bonus"}
FIGHTS = {"fight", "combat", "clash"}
_OUTINGS = ("deed", "going")
_DRAWL = re.compile(r"(\w)\1{2,}")
_SHORT = 4
"""In words."""


def is_bare_list(clause: Clause, ctx: ViewContext) -> bool:
    """Whether the clause lists hires with no verb, as "+2 зомби" and "мне ещё двух бесов в штат" do."""
    idle = words("intent", "padding", "post_joints", "post_wishes")
    said = [word.lstrip("+") for word in numbers.in_digits(clause.said) if word not in idle and word != "+"]
    return (
        not (clause.is_doubtful or clause.doers or "наш" in clause.forms)
        and "PRTS" not in map(part_of_speech, said)
        and any(map(numbers.is_number, said[:1] + said[1:][-1:]))
        and bool(mentions.species_in(said[:3], ctx, hireable=True))
    )


def is_about_another(clause: Clause, ctx: ViewContext) -> bool:
    """Whether a minion, an enemy or another Lord is named before its verb."""
    called = list(named.found_in(ctx, clause.said))
    within = {place for _, start, end in called for place in range(start, end)}
    acts = (
        at for at, word in enumerate(clause.said) if at not in within and doer(word) in ("someone", "others")
    )
    verb = next(acts, 0)
    subjects = [
        bearer
        for bearer, start, end in called
        if end <= verb
        and not {"с", "со"} & set(clause.said[:start])
        and any(named.is_in_case(ctx, bearer, clause.said[at:end], "nomn") for at in range(start, end))
    ]
    if subjects:
        return all(each.seat not in ctx.seats for each in subjects)
    others = people.lexicon(each for each in ctx.campaign.seated().values() if each != ctx.reader)
    return any(
        is_subject(word) and not {"с", "со"} & set(clause.said[:place])
        for place, word in enumerate(clause.said[:verb])
        if place not in within
        if others.exactly([word])
        or (names.creatures(ctx.rules).exactly([word]) and not names.seats().exactly([word]))
    )


def is_housekeeping(clause: Clause) -> bool:
    """Whether it only says what the Lord leaves for now, as "пока не готова" and "найма нет" do."""
    is_denied = not words("negation", "no").isdisjoint(clause.said)
    return is_denied and len(clause.said) <= 2 * _SHORT and bool(clause.forms & words("post_housekeeping"))


def kind_of(clause: Clause, ctx: ViewContext) -> str | None:
    if _says_ready(clause):
        return "ready"
    cues = [kind for kind, leading in signs("post_cues", clause.forms) if _holds(kind, leading, clause, ctx)]
    first = next(iter(cues), None)
    if first not in ("hire", "dismiss", "troops", "doctrine") and (
        mentions.stock_in(clause.text, ctx) or mentions.stock_retold(clause.text, clause.whole, ctx)
    ):
        return "stock"
    if first == "cult" and mentions.stock_in(clause.whole, ctx) and "культе" in clause.said:
        return "stock"
    is_a_list = first in ("hire", "troops") and mentions.species_in(clause.said, ctx)
    if not (first in STRATEGIC or is_a_list) and (
        (len(clause.said) > 1 and _names_a_number(clause))
        or ((first or clause.doers - {"others"}) and mentions.offer_in(clause.text, ctx, surely=True))
    ):
        return "board"
    if first in (None, "bonus") and BONUS.search(clause.text) and not is_bare_list(clause, ctx):
        return "bonus"
    if first == "naming":
        return "cult"
    if first in ("device", "making"):
        return "bonus"
    if first in _OUTINGS or (first is None and _is_away(clause)):
        return "going"
    return first


def _names_a_number(clause: Clause) -> bool:
    if mentions.speaks_of_the_board(clause.said):
        return bool(mentions.number_in(clause.text) or mentions.number_in(clause.whole))
    return mentions.ends_in_an_ordinal(clause.text) and bool(mentions.number_in(clause.text))


def _is_away(clause: Clause) -> bool:
    """Whether the Lord does something among strangers, as in "открываю в таверне подпольные бои"."""
    acts = any(doer(word) in ("speaker", "someone") and not is_past(word) for word in clause.said)
    return acts and bool(clause.forms & words("post_outside"))


def _leaves_home(clause: Clause, after: list[str]) -> bool:
    """Whether a verb of motion has somewhere to go, or something to go for."""
    if clause.forms & words("post_outside"):
        return True
    if forms_of(after[:_SHORT]) & words("post_home"):
        return False
    has_purpose = any(part_of_speech(word) == "INFN" for word in after)
    is_past_walk = any(map(is_past, clause.said))
    return has_purpose or (not is_past_walk and bool(words("post_towards") & set(after[:-1])))


def _holds(kind: str, leading: frozenset[str], clause: Clause, ctx: ViewContext) -> bool:
    """Whether a cue's words mean the move here."""
    at = next(place for place, word in enumerate(clause.said) if forms_of([word]) & leading)
    after = clause.said[at + 1 :]
    near = clause.said[: at + _SHORT + 2] if doer(clause.said[at]) != "someone" else after[: _SHORT + 1]
    # "Иду нанимать орков" is an errand.
    is_errand = any(kind in _OUTINGS for kind, _ in signs("post_cues", forms_of(clause.said[:at])))
    match kind:
        case "hire":
            return not is_errand
        case "dismiss":
            return not is_errand and bool(
                mentions.species_in(clause.said, ctx) or not clause.doers - {"speaker"}
            )
        case "swap":
            return "на" in after and len(mentions.species_in(clause.said, ctx)) > 1
        case "recruit":
            is_told = is_past(clause.said[at])  # as "руку поднял один зомби" is
            return not (is_errand or is_told) and bool(mentions.species_in(near, ctx, hireable=True))
        case "troops":
            return bool(mentions.species_in(clause.said, ctx) or clause.forms & words("post_minions"))
        case "drill":
            return _trains_minions(clause, at, ctx)
        case "fight":
            return not _goes_elsewhere(clause)
        case "combat" | "crawl":
            return len(clause.said) <= _SHORT or (kind == "combat" and _names_the_enemy(clause, ctx))
        case "train":
            return "голова" not in clause.forms
        case "naming":
            is_named = any(word.strip('«"').istitle() for word in clause.text.split()[1:])
            is_open = "ritual" in crafts_of(ctx.seats) and not ctx.campaign.projects.cult
            return is_named and is_open and clause.forms.isdisjoint(words("post_craft_nouns"))
        case "device":
            return not clause.doers or bool(clause.forms & words("post_novel"))
        case "making":
            return clause.text.endswith(":") and bool(clause.doers - {"others"})
        case "forge" | "doctrine":
            return kind in crafts_of(ctx.seats)
        case "clash":
            return _names_the_enemy(clause, ctx) and bool(clause.doers or len(clause.said) <= _SHORT)
        case "going":
            # In "иду с Морвенной" nothing but the preposition comes before the name.
            leads = (set(after[:start]) for start, _ in mentions.outings_joined(after, ctx))
            return _leaves_home(clause, after) or any(lead <= words("accompanying") for lead in leads)
        case "deed":
            return bool(after) or len(clause.said) == 1 or not doer(clause.said[at])
    return True


def _goes_elsewhere(clause: Clause) -> bool:
    """As "сам отправится на поле старой битвы" does, and "сам отправится в бой" does not."""
    pairs = zip(clause.said, clause.said[1:], strict=False)
    ends = [forms_of([word]) for before, word in pairs if before in words("post_towards")]
    is_going = "going" in dict(signs("post_cues", clause.forms))
    return is_going and any(each & words("post_outside") for each in ends)


def _trains_minions(clause: Clause, at: int, ctx: ViewContext) -> bool:
    """Whether the cue's word is about them, as it is not in "тренируюсь" or "тренировка с гоблинами"."""
    word = clause.said[at]
    is_lesson = bool(forms_of([word]) & words("post_lessons"))
    if doer(word) and word.endswith(("ся", "сь")) and not is_lesson:
        return False
    pairs = zip(["", *clause.said], clause.said, strict=False)
    whom = [each for before, each in pairs if is_lesson or before not in ("с", "со", "на")]
    return bool(
        mentions.species_in(whom, ctx) or forms_of([word, *whom]) & words("post_minions", "post_drilled")
    )


def _names_the_enemy(clause: Clause, ctx: ViewContext) -> bool:
    return mentions.names_raiders(clause.said, ctx) or bool(clause.forms & words("post_raiders"))


def _says_ready(clause: Clause) -> bool:
    """ "Морвенна готова" and "ход окончен" do, while "котёл готов" and "готов на всё ради власти" do not."""
    if " ".join(clause.said) in words("post_ready_phrases"):
        return not clause.asks
    said = [_DRAWL.sub(r"\1", word) for word in clause.said]
    ends = words("post_ending") & set(said) and (words("post_ended") & set(said) or len(said) == 1)
    if not (ends or words("post_ready") & set(said)):
        return False
    idle = words("post_ready", "post_ending", "post_ready_filler", "post_joints", "courtesy", "intent")
    mark = next(place for place, word in enumerate(said) if word in words("post_ready", "post_ending"))
    subject, tail = ([word for word in part if word not in idle] for part in (said[:mark], said[mark:]))
    is_named = len(subject) <= 2 and not any(is_thing(word) or doer(word) == "someone" for word in subject)
    # A laugh or a good-night may follow.
    return (
        is_named
        and len(tail) < 2
        and not any(is_known(word) and part_of_speech(word) != "INTJ" for word in tail)
    )
