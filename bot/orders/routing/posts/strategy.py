"""Reading a post's strategic move. One that is no known order is a proposal in the Lord's craft."""

import re

from bot.chat.message import Button, capital
from bot.orders.projects.guessing import words_of
from bot.orders.routing.posts import mentions
from bot.orders.routing.posts.cues import BONUS, STRATEGIC, kind_of
from bot.orders.routing.posts.step import Step, works
from bot.orders.routing.situation import Situation
from bot.parsing import names
from bot.parsing.clauses import Clause, clauses, forms_of, leading_words, without_its_joint
from bot.parsing.morphology import doer, forms, in_nominative, is_genitive
from bot.parsing.projects.form import AS_WRITTEN
from bot.parsing.projects.wording import trimmed
from bot.parsing.text import fold, words, words_in
from bot.views.context import ViewContext
from bot.views.projects.wording import crafts_of

_QUOTED = re.compile(r"[«\"“]([^«»\"“”.!?\n]{2,60})[»\"”]")
_NAMED = re.compile(
    r"(?P<noun>[^\W\d_]+)(?=(?P<gap> зов[её]тся| называется| под названием|\s*[:,—–-]|)\s+"
    r"(?P<name>[A-ZА-ЯЁ][\w-]*(?: [\w-]+){0,3}(?=\s*(?:[,:.!(\n]|[—–-] |$))"
    r"|[A-ZА-ЯЁ][\w-]*(?: [A-ZА-ЯЁ][\w-]*){0,3}))"
)
_LABEL = re.compile(r"\w+(?: [а-яёa-z]+){0,2}(?::| [—–-]) (?=[а-яёa-z])")
_TITLED = re.compile(r"(?<=[а-яёa-z] )[А-ЯЁA-Z][\w-]+(?: [\w-]+){0,2}: ")
_BONUS_TO = re.compile(r"(?<!\w)[+−-]\d+ *(?:к |ко |to )?(\w*)")
_FIGURE = re.compile(r"\d")
_LONGEST_SUBJECT = 4
_LONGEST_LEAD = 120
_LONGEST_STOCK = 8
"""In words. A longer text that names a stock project may be an idea of the Lord's own."""
_CRAFTS = ("doctrine", "forge", "craft")


def strategy_step(text: str, situation: Situation, *, stated: bool, label: str = "") -> Step:
    """Reads a post's strategic move. `label` is its heading, if that is a word such as "доктрина"."""
    ctx = situation.ctx
    cued = {kind_of(each, ctx): each for each in reversed(clauses(text)) if not each.is_doubtful}
    labelled = next((kind_of(each, ctx) for each in clauses(label)), None)
    kind = labelled if labelled in STRATEGIC else _chosen(text, cued)
    if kind in (None, "bonus") and (kind or _FIGURE.search(text)) and _is_smithing(text, ctx):
        kind = "forge"
    if not (labelled or _gives_a_bonus(text) or _QUOTED.search(text)) and kind in (None, "bonus", "drill"):
        kind = _by_its_gain(text, ctx) or kind
    is_told_first = kind in cued and "bonus" in cued and cued["bonus"].start < cued[kind].start
    idea = _from_its_cue(text, cued[kind]) if kind in cued and kind in _CRAFTS and not is_told_first else text
    as_own = _proposal(without_its_joint(idea), kind, situation)
    other_craft: tuple[Button, ...] = ()
    if as_own.startswith("project ") and (crafts := _likelier_craft(idea, ctx)):
        as_own, other = (_proposal(without_its_joint(idea), each, situation) for each in crafts)
        other_craft = (ctx.button(f"post-as-{crafts[1]}", other),)
    as_written = as_own.replace(" ", f" {AS_WRITTEN} ", 1)
    told = " ".join(each.text for each in clauses(text) if not each.is_doubtful)
    if not (stock := mentions.stock_in(text, ctx)) and (retold := mentions.stock_retold(told, text, ctx)):
        own_idea = ctx.button("post-own-idea", as_written)
        return Step("strategy", text, f"project {retold}", stated, alternatives=(own_idea,))
    if stock:
        # Numbers beside a stock project's name may retell its rule, or change it.
        changed = bool(BONUS.search(text))
        own = (ctx.button("post-own-idea", as_written),) if changed or text.split()[_LONGEST_STOCK:] else ()
        return Step("strategy", text, f"project {stock}", stated, guessed=changed, alternatives=own)
    if kind == "train":
        return Step("strategy", text, "train", stated)
    if kind == "drill":
        lesson = cued.get(kind) or clauses(text)[0]
        named = (mentions.species_in(each, ctx, hireable=True) for each in (lesson.said, words_in(told)))
        pupils: list[str] = next(filter(None, named), [])
        drill = f"drill {', '.join(pupils)}".strip()
        if "train" in cued or _by_its_gain(text, ctx) or not _teaches_a_trick(lesson):
            return Step("strategy", text, drill, stated)
        return Step("strategy", text, as_own, stated, alternatives=(ctx.button("post-drill", drill),))
    is_whole = as_own.startswith("project") or works(as_own, situation)
    others = other_craft or (() if kind or label else (ctx.button("train", "train"),))
    return Step("strategy", text, as_own if is_whole else as_written, stated, alternatives=others)


def _chosen(text: str, cued: dict[str | None, Clause]) -> str | None:
    """Training that gives a bonus is an idea. Otherwise the first move that is told of is the move."""
    kinds = [each for each in STRATEGIC if each in cued]
    if _gives_a_bonus(text):
        return next((each for each in kinds if each not in ("train", "drill")), None)
    return min((each for each in kinds if each != "bonus"), key=lambda each: cued[each].start, default=None)


def _gives_a_bonus(text: str) -> bool:
    return any(
        not word.startswith(tuple(words("post_experience"))) for word in _BONUS_TO.findall(text.lower())
    )


def _by_its_gain(text: str, ctx: ViewContext) -> str | None:
    """A move that is after nothing but a level is a drill if it speaks of minions, and otherwise training."""
    said = words_in(text)
    if not any(word.startswith(tuple(words("post_levels"))) for word in said):
        return None
    has_pupils = mentions.species_in(said, ctx) or forms_of(said) & words("post_minions", "post_drilled")
    return "drill" if has_pupils else "train"


def _teaches_a_trick(clause: Clause) -> bool:
    """ "Учу гоблинов петь" is an idea, where "учу гоблинов" raises their level."""
    verbs = [word for word in clause.said if doer(word)]
    is_lesson = clause.forms & {"учить", "обучать", "обучить", "teach"}
    return bool(is_lesson) and (any(doer(word) == "unsaid" for word in verbs[1:]) or "to" in clause.said)


def names_its_subject(text: str, ctx: ViewContext) -> bool:
    return bool(_QUOTED.search(text)) or ("forge" in crafts_of(ctx.seats) and _is_smithing(text, ctx))


def is_in_passing(clause: Clause, ctx: ViewContext) -> bool:
    """Whether a stock project's one-word name may be only a word, as in "веселье не утихало до утра"."""
    stock = mentions.stock_in(clause.text, ctx)
    if not stock or words_in(ctx.title(ctx.rules.stock[stock].name))[1:] or not clause.said[2:]:
        return False
    return not clause.forms & (words("post_craft_nouns") | _craft_verbs())


def _is_smithing(text: str, ctx: ViewContext, *, arms_only: bool = False) -> bool:
    said = words_in(text)
    if not arms_only and forms_of(said) & words("post_smithing"):
        return True
    return any(mentions.named_in(said, names.lexicon_of(names.arms(ctx.rules)))) or bool(
        words("armor") & set(said)
    )


def _likelier_craft(text: str, ctx: ViewContext) -> tuple[str, str] | None:
    """The Fighter's two, if the text has a rule to go by. One about arms or things is the forge's."""
    if set(crafts_of(ctx.seats)) != {"forge", "doctrine"}:
        return None
    clues = words_of(ctx, "", text, "forge").clues
    if not any(it.standing == "firm" for it in clues.signs):
        return None
    is_a_thing = any(it.name in ("engine", "made") for it in (*clues.signs, *clues.firm_cues))
    return ("forge", "doctrine") if is_a_thing or _is_smithing(text, ctx) else ("doctrine", "forge")


def _from_its_cue(text: str, cue: Clause) -> str:
    """Without the story that leads up to an idea, unless that may hold its name."""
    before = text[: cue.start]
    return text if _QUOTED.search(before) else text[cue.start :]


def _proposal(text: str, kind: str | None, situation: Situation) -> str:
    """With `project`, a Lord who has two crafts is asked which."""
    crafts = crafts_of(situation.ctx.seats)
    label = _LABEL.match(text)
    if label and forms_of(words_in(label[0])) & words("post_craft_nouns"):
        text = text[label.end() :]
    kind = "forge" if kind == "craft" and set(crafts) == {"forge", "doctrine"} else kind
    craft = kind if kind in crafts else crafts[0] if len(crafts) == 1 else "project"
    if craft == "forge":
        work = _from_its_verb(text, keep=True)
        return (
            f"forge {text if _is_smithing(text.removesuffix(work), situation.ctx, arms_only=True) else work}"
        )
    return f"{craft} {_from_its_name(text) or (_from_its_verb(text) if kind in _CRAFTS else text)}"


def _from_its_name(text: str) -> str | None:
    """In "ввожу доктрину «Стена»: …" the project begins at its name."""
    quoted = _QUOTED.search(text, 0, _LONGEST_LEAD)
    if quoted and not BONUS.search(text[: quoted.start()]):
        return f"«{quoted[1]}»: {trimmed(text[quoted.end() :]) or text}"
    for found in _NAMED.finditer(text, 0, _LONGEST_LEAD):
        if forms(found["noun"].lower()) & words("post_craft_nouns"):
            name = in_nominative(in_nominative(found["name"].strip(), "ablt"), "accs")
            # "Обряд Пепельного Крещения" needs its first word.
            is_whole = not is_genitive(words_in(name)[0]) or found["gap"].strip()
            title = name if is_whole else f"{capital(in_nominative(found['noun'].lower(), 'accs'))} {name}"
            return f"«{title}»: {trimmed(text[found.end('name') :]) or text}"
    titled = _TITLED.search(text, 0, _LONGEST_LEAD)
    return text[titled.start() :] if titled and not BONUS.search(text[: titled.start()]) else None


def _from_its_verb(text: str, *, keep: bool = False) -> str:
    """Of "он изобретает дымовую шашку", the idea is "дымовая шашка"."""
    said = text.split(" ")
    for place, word in enumerate(said[:_LONGEST_SUBJECT]):
        if doer(word.lower()) and said[place + 1 :] and forms_of([fold(word)]) & _craft_verbs():
            return " ".join(said[place:]) if keep else in_nominative(" ".join(said[place + 1 :]), "accs")
    return text


def _craft_verbs() -> frozenset[str]:
    return frozenset().union(*(leading_words("post_cues", kind) for kind in _CRAFTS))
