"""A blank draft of a project, and the changes made to a draft's effect: renaming it and adding to it."""

import re
from typing import Any

from bot.parsing.patterns.naming import AROUND_A_NAME
from bot.parsing.projects.portraits import with_portraits_from
from bot.views.context import ViewContext
from content.emoji import first_emoji, with_portrait_from_name
from engine.campaign.projects.state import Draft
from engine.effects.effect import Craft, Effect
from engine.effects.triggers import Trigger
from engine.effects.validation import read_effect
from engine.naming import Noun
from engine.portraits import Pictured
from engine.refusal import Refusal

A_BONUS = re.compile(r"(?<!\w)[+−-]\d")


def blank(ctx: ViewContext, craft: Craft) -> Draft:
    name = ctx.say("unnamed-project", craft=craft, number=ctx.campaign.projects.last_plan + 1)
    effect = Effect(name={ctx.say.language: Noun(one=name)}, kind=craft)
    return Draft(effect=effect, note_at=_usual_moment(craft))


def _usual_moment(craft: Craft) -> Trigger:
    return "turn_start" if craft == "ritual" else "deployed"


def changed(effect: Effect, **fields: Any) -> Effect:
    """The effect with these fields, less a bundled one's description and other names, now untrue of it."""
    name = {language: Noun(one=noun.one) for language, noun in effect.name.items()}
    return read_effect(dict(effect) | {"name": name} | fields)


def named(ctx: ViewContext, effect: Effect, name: str) -> Effect:
    name, most = " ".join(name.split()).strip(AROUND_A_NAME), ctx.rules.projects.longest_name
    name += "»" * (name.count("«") > name.count("»"))
    if not 0 < len(name) <= most:
        raise Refusal("bad-name", most=most)
    new = {ctx.say.language: Noun(one=name)}
    # A creature that is called by its project's name goes on being so.
    namesakes = {
        key: each.model_copy(update={"name": new, "portrait": first_emoji(name) or each.portrait})
        for key, each in effect.species.items()
        if each.name == with_portrait_from_name(Pictured(name=effect.name)).name
    }
    return with_portraits_from("", changed(effect, name=new, species=effect.species | namesakes))


def without_stale_name(ctx: ViewContext, old: Effect, new: Effect) -> Effect:
    """The new effect, renamed if its name tells its old bonus, as "Swords +2 damage" does."""
    name = ctx.title(new.name)
    stem = A_BONUS.split(name)[0].strip(AROUND_A_NAME + ",")
    if name != ctx.title(old.name) or old.clauses == new.clauses or not A_BONUS.search(name):
        return new
    return named(ctx, new, stem or ctx.title(blank(ctx, new.kind).effect.name))


def joined(base: Effect, extra: Effect) -> Effect:
    """Both effects as one. What the addition does for a holder of its own, it still does for that one."""
    if not base.does_anything:
        return changed(extra, name=base.name)
    apart = extra.held_by != base.held_by and bool(extra.holder or extra.item or extra.species)
    if (apart and extra.gives) or (base.item and extra.item) or base.statuses.keys() & extra.statuses.keys():
        raise Refusal("cannot-join")
    clauses = [
        each.model_copy(update={"holder": extra.holder_of(each)}) if apart else each for each in extra.clauses
    ]
    lists = ("tags", "traits", "loses", "immune_to")
    return changed(
        base,
        holder=base.held_by if apart else base.holder,
        clauses=(*base.clauses, *clauses),
        **{each: tuple(dict.fromkeys(getattr(base, each) + getattr(extra, each))) for each in lists},
        **{
            each: getattr(extra, each) | getattr(base, each)
            for each in ("statuses", "counters", "species", "labels")
        },
        **{each: getattr(extra, each) or getattr(base, each) for each in ("deals", "temperament", "item")},
    )
