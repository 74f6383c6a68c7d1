"""Reading what a post orders beside its two moves: hires, dismissals, troops, the cult's name and "ready"."""

import re
from collections.abc import Iterator
from itertools import takewhile

from bot.orders.arguments import named
from bot.orders.routing.posts import mentions
from bot.orders.routing.posts.escorts import is_more_company
from bot.orders.routing.posts.passages import Passage
from bot.orders.routing.posts.step import Step, works
from bot.orders.routing.situation import Situation
from bot.parsing import names, numbers
from bot.parsing.clauses import Clause, clauses
from bot.parsing.morphology import doer, in_nominative, is_genitive, is_known, is_plural
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from bot.views.menus import handle

ORDER_OF = {"hire": "hire", "recruit": "hire", "dismiss": "dismiss", "troops": "troops"}

_CAPITALISED = r"[A-ZА-ЯЁ][\w-]*"
_CULT = re.compile(
    r"(?i:культ\w*|cult|вер[аыуе]|церк\w+|паств\w+|сект\w+|мы)\b(?P<gap>[^«\"“A-ZА-ЯЁ.]{0,60})"
    rf"(?:[«\"“](?P<quoted>[^»\"”]+)|(?P<capitals>{_CAPITALISED}(?: (?:of |the |и )*{_CAPITALISED})*))"
)
_LONGEST_EPITHETS = 2


def list_step(order: str, parts: list[Clause], said: str, situation: Situation, *, stated: bool) -> Step:
    """An order that takes a list of creatures, picked out of the story around it."""
    ctx = situation.ctx
    if stated and works(whole := f"{order} {said}", situation):
        return Step(order, said, whole, stated)
    if stated and works(head := f"{order} {_without_remarks(parts, ctx)}", situation):
        return Step(order, said, head, stated)
    listed = [
        item
        for clause in parts
        if clause.asks or not clause.is_doubtful
        for item in _counted(clause.said, ctx)
    ]
    if not listed or any(_names_a_stranger(clause, ctx) for clause in parts):
        return Step(order, said, f"{order} {said if stated else _after_the_verb(parts)}", stated)
    return Step(order, said, f"{order} {', '.join(listed)}")


def _without_remarks(parts: list[Clause], ctx: ViewContext) -> str:
    """Of "орк, 1 шт., будет вышибалой", the list: the clauses up to the first with no creature or number."""
    listed = takewhile(lambda it: mentions.species_in(it.said, ctx) or any(map(_is_quantity, it.said)), parts)
    kept = list(listed)
    rest = [word for each in parts[len(kept) :] for word in numbers.in_digits(each.said)]
    is_remark = not (any(map(_is_quantity, rest)) or mentions.species_in(rest, ctx, hireable=True))
    return ", ".join(each.text for each in kept) if is_remark else ""


def troops_step(said: str, parts: list[list[str]], ctx: ViewContext) -> Step:
    """The troops that the words of these clauses name. A plural with no number is all of them."""
    listed = [
        item
        for each in parts
        for item in _counted([it for it in each if it not in words("post_wishing")], ctx)
    ]
    counted = (
        it if _is_quantity(it.split()[0]) or not is_plural(it.split()[-1]) else f"всех {it}" for it in listed
    )
    order = ", ".join(counted)
    return Step("troops", said, f"troops {order}", stated=True)


def _counted(said: list[str], ctx: ViewContext) -> Iterator[str]:
    """Each name, and each species that opens the clause, follows its verb, or has a number before it."""
    said = list(said)
    for bearer, start, end in reversed(list(named.found_in(ctx, said))):
        if bearer.id and not _sets_aside(said[max(0, start - 1) : start]):
            yield handle(bearer.id)
        said[start:end] = [","]
    said, last = numbers.in_digits(said), 0
    for species, start, end in mentions.named_in(said, names.creatures(ctx.rules), small=True):
        before = said[max(last, start - 1 - _LONGEST_EPITHETS) : start]
        count = next((word for word in reversed(before) if _is_quantity(word)), None)
        after = [word for word in said[end : end + 2] if word not in words("padding", "post_newcomers")]
        if count is None and after and _is_quantity(after[0]) and not mentions.species_in(said[end:], ctx):
            count = after[0]
        lead = [word for word in said[last:start] if word not in ("на", "в")]
        if not _sets_aside(lead[-_LONGEST_EPITHETS - 1 :] if count else lead):
            name = said[start:end] if names.creatures(ctx.rules).exactly(said[start:end]) else [species]
            yield " ".join([count or "", *name]).strip()
        last = end


def _sets_aside(lead: list[str]) -> bool:
    """Whether the words before a species keep it off the list, as "для" does and "с собой" does not."""
    pairs = zip(lead, [*lead[1:], ""], strict=False)
    return any(
        word in words("remark", "accompanying", "instead")
        and after not in words("post_pronouns", "post_escorting")
        for word, after in pairs
    )


def _is_quantity(word: str) -> bool:
    return numbers.is_number(word) or word in words("all", "some")


def _names_a_stranger(clause: Clause, ctx: ViewContext) -> bool:
    """Whether it counts something that is no creature of ours, as "и двух фениксов" does."""
    said = [word for word in numbers.in_digits(clause.said) if word not in words("post_joints", "intent")]
    return bool(said) and numbers.is_number(said[0]) and len(said) <= 3 and not mentions.species_in(said, ctx)


def _after_the_verb(parts: list[Clause]) -> str:
    said = parts[0].said
    verb = next(
        (place for place, word in enumerate(said) if doer(word) or word.startswith(("найм", "hir"))), -1
    )
    return " ".join([*said[verb + 1 :], *(each.text for each in parts[1:])])


def swap_steps(passage: Passage, situation: Situation) -> list[Step]:
    """The dismissal and the hire that "двух крыс меняю на орка" stands for."""
    said = passage.clauses[0].said
    sides = {"dismiss": said[: said.index("на")], "hire": said[said.index("на") + 1 :]}
    return [
        Step(order, passage.text, f"{order} {', '.join(_counted(side, situation.ctx))}")
        for order, side in sides.items()
    ]


def side_step(passage: Passage, situation: Situation, *, stated: bool) -> Step | None:
    """The step of a passage that is neither of the two moves. None if it turns out to be story."""
    text = passage.text
    if passage.kind == "ready":
        return Step("ready", text, "ready", stated)
    if passage.kind == "cult":
        return _cult_step(
            passage.source[passage.with_its_lead().clauses[0].start :].partition("\n")[0],
            text,
            situation,
            stated,
        )
    order = ORDER_OF[passage.kind or ""]
    if order == "troops" and mentions.species_in(words_in(text), situation.ctx):
        return troops_step(text, [it.said for it in passage.clauses if not it.is_doubtful], situation.ctx)
    # "Беру" and "всех" may well be about those who serve already.
    is_sure = passage.kind != "recruit" and words("all").isdisjoint(words_in(text))
    if stated and works(whole := f"{order} {_after_the_verb(passage.clauses)}", situation):
        return Step(order, text, whole, stated=is_sure)
    if order == "troops":
        return Step(order, text, "troops all")
    parts = passage.clauses
    refers_back = bool(words("post_them") & set(parts[0].said))
    earlier = [
        it
        for it in clauses(passage.source[: parts[0].start])
        if it.sentence >= parts[0].sentence - refers_back
        and mentions.species_in(it.said, situation.ctx, hireable=True)
    ]
    if mentions.species_in(words_in(text), situation.ctx):
        # As in "гоблина и двух крыс примите".
        short = (it for it in earlier if len(it.said) <= _LONGEST_EPITHETS and not it.doers)
        parts = [it for it in short if not is_more_company(it, situation.ctx)] + parts
    elif earlier or not stated:
        # As in "два багбира, которых он нанимает".
        parts = [it for it in earlier if any(map(_is_quantity, numbers.in_digits(it.said)))][-1:]
        if earlier and not parts:
            return Step(order, text, order)  # to ask whom
    if not parts:
        return None
    return list_step(order, parts, text, situation, stated=False)


def _cult_step(line: str, said: str, situation: Situation, stated: bool) -> Step | None:
    """The name is in quotes or in capitals, after the word for the cult."""
    found = _CULT.search(line)
    if found is None:
        return None
    name = found["quoted"] or in_nominative(found["capitals"], "ablt")
    # "Культ Безмолвной Луны" needs its first word, and «Пепельный Хор» does not.
    is_next = found["gap"].strip(" :") in ("", "of", "of the")
    if found["capitals"] and is_next and (name.isascii() or is_genitive(words_in(name)[0])):
        name = f"Cult {found['gap'].strip()} {name}" if name.isascii() else f"Культ {name}"
    was = situation.ctx.campaign.projects.cult
    if was and words_in(was)[1:] == words_in(name)[1:]:
        return None
    return Step("cult", said, f"cult {name}", stated, guessed=bool(was) and not stated)


def headed_step(heading: str, text: str, situation: Situation) -> Step | None:
    """What stands under the heading of an order, such as "Найм: 2 зомби"."""
    if heading == "ready":
        is_ready = words("negation", "no").isdisjoint(words_in(text)[:3])
        return Step("ready", text, "ready", stated=True) if is_ready else None
    if heading == "cult" and (step := _cult_step(f"культ {text}", text, situation, stated=True)):
        return step
    if heading in ORDER_OF:
        verb, _, rest = text.partition(" ")
        text = rest if doer(verb.lower()) and is_known(verb.lower()) and rest else text
        return list_step(heading, clauses(text), text, situation, stated=True)
    return Step(heading, text, f"{heading} {text}", stated=True)
