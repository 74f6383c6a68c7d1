"""Reads a model's answer as the rule of an idea."""

from bot.parsing.answers import declines, effect_for, rule_in
from bot.runtime.translator.model import Declined, Unreadable
from bot.views.effects import flaw_text
from content.texts import voice
from engine.campaign.projects.notes import finished
from engine.campaign.projects.proposing import check_effect
from engine.campaign.projects.state import Draft, Guess
from engine.effects.effect import Craft, Effect
from engine.naming import Noun
from engine.refusal import Refusal
from engine.rulebook import Rulebook


def draft_of(craft: Craft, idea: str) -> Draft:
    """An idea that belongs to no campaign, such as a recorded one."""
    return Draft(effect=Effect(name={"ru": Noun(one="—")}, kind=craft), words=idea, unread=idea)


def read_rule(answer: str, rules: Rulebook, draft: Draft) -> Guess:
    keywords, left_over = rule_in(answer)
    if not keywords:
        raise Declined if declines(answer) else Unreadable("It has no line in the keyword form.")
    if len(left_over) > rules.projects.longest_text:
        raise Unreadable("What is left over must be quoted from the idea.")
    try:
        effect = effect_for(draft, keywords, rules)
        check_effect(rules, effect)
        check_effect(rules, finished(draft.with_rules(effect, left_over)))
    except Refusal as refusal:
        why = flaw_text(voice("en"), refusal) if refusal.code == "bad-effect" else "The rule does nothing."
        raise Unreadable(why) from None
    return Guess(effect=effect, unread=left_over)
