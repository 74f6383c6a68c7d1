"""Reads a sheet's projects and stock. An own project is read as any invention is: as a rule, or as a note."""

import re
from collections.abc import Mapping, Sequence

from bot.chat.message import capital
from bot.orders.master.sheet.figures import take_count
from bot.orders.master.sheet.findings import Findings, items_of
from bot.orders.master.sheet.outline import Row
from bot.orders.order import Asking
from bot.orders.projects import drafting
from bot.orders.projects.reading import read_draft
from bot.parsing import names
from bot.parsing.projects.forge_step import ANY_WEAPON, read_forge_step
from bot.parsing.text import words_in
from bot.views.master.sheet import labels
from bot.views.projects.forge import named_step
from bot.views.projects.wording import samples
from engine.campaign.master.sheet.model import Work
from engine.campaign.projects.limits import is_plain_step
from engine.campaign.projects.notes import finished
from engine.campaign.projects.state import Draft
from engine.effects.effect import Craft, Effect
from engine.refusal import Refusal

_DESCRIBED = re.compile(r"([^():]{1,80}?)\s*(?:\((.*)\)\.?|(?::|\s[-–—]\s)(.*))", re.DOTALL)


def read_works(found: Findings, craft: Craft, rows: Sequence[Row]) -> tuple[Work, ...]:
    in_force = found.ctx.campaign.projects.in_force
    left = [id for id, project in in_force.items() if project.effect.kind == craft]
    known = {
        labels.key(label): id
        for printer in reversed(found.printers)
        for id, name in labels.project_names(printer).items()
        if id in left
        for label in (name, labels.project_label(name, in_force[id]))
    }
    items = items_of(rows, known, lambda before, piece: _continues(found, craft, known, before, piece))
    ids, others = [], []
    for item in items:
        if (id := known.get(labels.key(item.text))) and id in left:
            left.remove(id)
            ids.append(id)
        else:
            others.append(item)
    for line, text in others:
        with found.at(line):
            ids.append(_bundled(found, craft, text, left) or own_project(found, craft, text, left))
            left = [id for id in left if id != ids[-1]]
    effects = _effects(found)
    return tuple(Work(id=id, name=effects[id].name) for id in dict.fromkeys(ids))


def _effects(found: Findings) -> dict[str, Effect]:
    rules = found.ctx.rules
    return rules.stock | rules.in_force | {id: draft.effect for id, draft in found.drafts.items()}


def _continues(found: Findings, craft: Craft, known: Mapping[str, str], before: str, piece: str) -> bool:
    """Whether a comma stands inside one project's words."""
    rules = found.ctx.rules
    if craft == "forge" and not _DESCRIBED.fullmatch(before) and _is_step(found, before):
        return (piece[0] in "+-−" and not _is_step(found, piece)) or piece.split()[0] in ("но", "but")
    bundled = names.lexicon_of(rules.stock)
    is_whole = any(labels.key(it) in known or bundled.exactly(words_in(it)) for it in (before, piece))
    is_next = piece[0].isupper() or piece[0] in '«"“' or (craft == "forge" and _is_step(found, piece))
    return not (is_whole or before.endswith(")") or (is_next and ":" not in before))


def _is_step(found: Findings, text: str) -> bool:
    return read_forge_step(text, found.ctx.rules) is not None


def _name_and_words(text: str) -> tuple[str, str]:
    parts = _DESCRIBED.fullmatch(text)
    return (parts[1].strip(), (parts[2] or parts[3] or "").strip()) if parts else (text.strip(" ."), "")


def _bundled(found: Findings, craft: Craft, text: str, left: Sequence[str]) -> str | None:
    """A stock project, whatever is said beside its name, or an example that stands bare."""
    ctx, (name, said) = found.ctx, _name_and_words(text)
    lexicon, spelled = names.lexicon_of(samples(ctx)), words_in(name)
    if _namesake(found, name, [id for id in left if id not in ctx.rules.stock]):
        return None
    exact = lexicon.exactly(spelled)
    close = () if said or craft == "forge" else lexicon.match(spelled).values
    fitting = [id for id in exact or close if samples(ctx)[id].kind == craft]
    if exact and not fitting and not said and (kind := samples(ctx)[exact[0]].kind) != "trait":
        raise Refusal("sheet-other-craft", text=name, part=labels.part_name(ctx, kind))
    if len(fitting) != 1 or (said and fitting[0] not in ctx.rules.stock):
        return None
    effect = samples(ctx)[fitting[0]]
    if said:
        found.remarks.append(ctx.say("sheet-stock-rules", name=ctx.title(effect.name)))
    return fitting[0] if fitting[0] in ctx.rules.stock else _filed(found, Draft(effect=effect), left)


def _namesake(found: Findings, name: str, ids: Sequence[str]) -> str | None:
    printed = [labels.project_names(printer) for printer in found.printers]
    return next((id for id in ids if any(labels.key(it[id]) == labels.key(name) for it in printed)), None)


def own_project(found: Findings, craft: Craft, text: str, left: Sequence[str]) -> str:
    """The id of one of those `left` that the text tells of, rewritten or not, or else of a new project."""
    ctx, (name, said) = found.ctx, _name_and_words(text)
    id = _namesake(found, name, left)
    if id and labels.key(said) in ("", labels.key(ctx.campaign.projects.in_force[id].words)):
        return id
    told = (it for it in left if labels.key(ctx.campaign.projects.in_force[it].words) == labels.key(text))
    if same := next(told, None):
        return same
    if len(found.drafts) >= (most := ctx.rules.projects.most_in_force):
        raise Refusal("too-many-effects", most=most)
    draft = _draft(found, craft, text)
    if id is None:
        return _filed(found, draft, left)
    if not _are_alike(finished(draft), ctx.rules.in_force[id]):
        found.drafts[id] = draft
    return id


def _filed(found: Findings, draft: Draft, left: Sequence[str]) -> str:
    """A sheet that is sent twice finds its projects in force, whatever it calls a plain step of the forge."""
    ctx, new = found.ctx, finished(draft)
    for id in left:
        old = ctx.rules.in_force[id]
        if _are_alike(new, old) and (is_plain_step(new) or ctx.title(new.name) == ctx.title(old.name)):
            return id
    number = ctx.campaign.projects.last_plan + 1 + len(found.drafts.keys() - ctx.rules.in_force.keys())
    found.drafts[f"p{number}"] = draft
    return f"p{number}"


def _are_alike(one: Effect, other: Effect) -> bool:
    return one.model_dump(exclude={"name"}) == other.model_dump(exclude={"name"})


def _draft(found: Findings, craft: Craft, text: str) -> Draft:
    ctx, (name, said) = found.ctx, _name_and_words(text)
    whole = f"{name}: {said}" if said else name
    step = read_forge_step(whole, ctx.rules) if craft == "forge" else None
    if step and step.gains and step.what != ANY_WEAPON and not (step.has_story or step.title):
        return Draft(effect=named_step(ctx, step.what, step.gains), words=whole)
    try:
        draft = read_draft(ctx, drafting.blank(ctx, craft), whole, craft)
    except Asking as asking:
        why = [line.text for line in asking.question.lines[:-1]]
        raise Refusal("sheet-rule", text=name, more=" ".join(why)) from None
    guess = draft.guess if found.takes_guesses else None
    draft = (
        draft.with_rules(guess.effect, guess.unread) if guess else draft.model_copy(update={"guess": None})
    )
    # In "мечи: +1 к урону" and "гоблины (все) лечатся" there is no name.
    if said and not name[0].islower() and len(name) <= ctx.rules.projects.longest_name:
        draft = draft.model_copy(update={"effect": drafting.named(ctx, draft.effect, capital(name))})
    if guess:
        found.guessed.append(ctx.title(draft.effect.name))
    return draft


def read_stock(found: Findings, rows: Sequence[Row]) -> dict[str, int]:
    effects, held = _effects(found), found.ctx.rules.in_force
    known = {
        labels.key(name): id
        for printer in reversed(found.printers)
        for id, name in labels.project_names(printer).items()
        if held[id].item
    }
    stock: dict[str, int] = {}
    for line, text in items_of(rows, (), lambda before, piece: _is_label(f"{before}, {piece}", known)):
        with found.at(line):
            count, name = (1, text) if labels.key(text) in known else take_count(text)
            id = known.get(labels.key(name)) or _item(found, effects, name)
            stock[id] = stock.get(id, 0) + (1 if count is None else count)
    return stock


def _is_label(text: str, known: Mapping[str, str]) -> bool:
    """Whether the counted words, commas and all, begin some item's name."""
    return any(it.startswith(labels.key(text.partition("×")[2]) or "\n") for it in known)


def _item(found: Findings, effects: Mapping[str, Effect], name: str) -> str:
    items = names.lexicon_of({id: effect for id, effect in effects.items() if effect.item})
    if id := items.match(words_in(name)).only or names.lexicon_of(effects).match(words_in(name)).only:
        return id
    near = items.nearest(words_in(name), least=0.7)
    raise Refusal("sheet-item", text=name, near=tuple(found.ctx.title(effects[id].name) for id in near))
