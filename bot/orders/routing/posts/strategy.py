"""Reading a post's strategic move. One that is no known order is a proposal in the Lord's craft."""

import re

from bot.orders.projects.drafting import AS_WRITTEN
from bot.orders.routing.posts import mentions
from bot.orders.routing.posts.passages import STRATEGIC, kind_of
from bot.orders.routing.posts.step import Step, reading_of, works
from bot.orders.routing.situation import Situation
from bot.parsing import names, numbers
from bot.parsing.clauses import Clause, clauses, without_its_joint
from bot.parsing.morphology import doer, forms
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from bot.views.projects.wording import crafts_of
from engine.campaign.projects.proposing import Propose

BONUS = re.compile(r"(?<!\w)[+−-]\d")
_BEFORE_A_NAME = re.compile(r"([^\W\d_]+)\s*[:—–-]?\s*(?=[«\"“A-ZА-ЯЁ])|([^\W\d_]+):\s*")
_LONGEST_LEAD = 80
_CRAFTS = ("doctrine", "forge", "craft")


def strategy_step(text: str, situation: Situation, *, stated: bool) -> Step:
    ctx = situation.ctx
    cued = {
        kind_of(each, ctx): each for each in reversed(clauses(text)) if not (each.is_doubtful or each.spoken)
    }
    kind = next((each for each in STRATEGIC if each in cued), None)
    if kind is None and BONUS.search(text) and _names_arms(text, ctx):
        kind = "forge"
    idea = _from_its_cue(text, cued[kind], ctx) if kind in cued and kind in _CRAFTS else text
    as_own = _proposal(without_its_joint(idea), kind, situation)
    own_idea = ctx.button("post-own-idea", as_own.replace(" ", f" {AS_WRITTEN} ", 1))
    if stock := mentions.stock_in(text, ctx):
        # Numbers beside a stock project's name may retell its rule, or change it.
        changed = any(map(numbers.is_number, words_in(text)))
        alternatives = (own_idea,) if changed or text.split()[8:] else ()
        return Step("strategy", text, f"project {stock}", stated, guessed=changed, alternatives=alternatives)
    if kind in ("train", "drill") and not BONUS.search(text):
        if kind == "train":
            return Step("strategy", text, "train", stated)
        drill = f"drill {', '.join(mentions.species_in(words_in(text), ctx))}".strip()
        if not _teaches_a_trick(cued["drill"]):
            return Step("strategy", text, drill, stated)
        return Step("strategy", text, as_own, stated, alternatives=(ctx.button("post-drill", drill),))
    if as_own.startswith("project") or works(as_own, situation):
        return Step("strategy", text, as_own, stated)
    return Step("strategy", text, as_own.replace(" ", f" {AS_WRITTEN} ", 1), stated)


def _teaches_a_trick(clause: Clause) -> bool:
    """ "Учу гоблинов петь" is an idea, where "учу гоблинов" raises their level."""
    verbs = [word for word in clause.said if doer(word)]
    is_lesson = clause.forms & {"учить", "обучать", "обучить", "teach"}
    return bool(is_lesson) and (any(doer(word) == "unsaid" for word in verbs[1:]) or "to" in clause.said)


def _names_arms(text: str, ctx: ViewContext) -> bool:
    said = words_in(text)
    return any(mentions.named_in(said, names.lexicon_of(names.arms(ctx.rules)))) or bool(
        words("armor") & set(said)
    )


def _from_its_cue(text: str, cue: Clause, ctx: ViewContext) -> str:
    """Without the story that leads up to an idea, unless that may hold its name or a number."""
    lead, colon, rest = cue.text.partition(": ")
    is_preface = colon and not any(kind_of(each, ctx) for each in clauses(lead))
    before = text[: cue.start]
    if set(before) & set(':«"“') or any(map(numbers.is_number, numbers.in_digits(words_in(before)))):
        return text
    return text[cue.end - len(rest) if is_preface and rest[:1].islower() else cue.start :]


def _proposal(text: str, kind: str | None, situation: Situation) -> str:
    """With `project`, a Lord who has two crafts is asked which."""
    crafts = crafts_of(situation.ctx.seats)
    craft = kind if kind in crafts else crafts[0] if len(crafts) == 1 else "project"
    if craft == "forge":
        return f"forge {text}"
    # In "зачаровываю клыки: +1 к урону" the rule may read once the verb is gone.
    verb, _, rest = (named := _from_its_name(text)).partition(" ")
    if kind and named == text and rest and doer(verb.lower()):
        reading = reading_of(Step("strategy", text, f"{craft} {rest}"), situation)
        named = rest if isinstance(reading, Propose) and not reading.draft.unread else text
    return f"{craft} {named}"


def _from_its_name(text: str) -> str:
    """In "ввожу доктрину «Стена»: …" the project begins at its name."""
    for found in _BEFORE_A_NAME.finditer(text, 0, _LONGEST_LEAD):
        if forms((found[1] or found[2]).lower()) & words("post_craft_nouns") and text[found.end() :]:
            return text[found.end() :]
    return text
