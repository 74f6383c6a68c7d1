"""Verbs that mean another order here and now than the one that they are declared for."""

from dataclasses import replace

from bot.orders import names, numbers, people
from bot.orders.catalogue import BY_NAME
from bot.orders.speech import Phrase
from bot.orders.text import gist, tokens, words
from bot.views.scene import Scene

_IN_BATTLE = {"attack": "attack", "flee": "flee", "go": "step"}
"""A crawl's orders, and their words among the arguments of a battle's action."""


def in_battle(phrase: Phrase, scene: Scene) -> Phrase:
    """While a battle waits, a Lord's "/атака" is an action in it."""
    if not (phrase.order and phrase.order.name in _IN_BATTLE and scene.seats):
        return phrase
    return replace(
        phrase, order=BY_NAME["act"], arguments=f"{_IN_BATTLE[phrase.order.name]} {phrase.arguments}"
    )


def as_swap(phrase: Phrase, scene: Scene) -> Phrase:
    """ "Заменить крысу" is about no player, and "нанять гоблина вместо крысы" is more than a hire."""
    name = phrase.order.name if phrase.order else None
    if (name == "replace" and _replaces_a_thing(phrase, scene)) or (
        name == "hire" and words("instead") & set(tokens(phrase.arguments))
    ):
        return replace(phrase, order=BY_NAME["swap"])
    return phrase


def _replaces_a_thing(phrase: Phrase, scene: Scene) -> bool:
    """A player may well be called Goblin, so people come first."""
    idle = words("padding", "all", "asking", "negation")
    said = numbers.in_digits(gist(phrase.arguments))
    said = [word for word in said if word not in idle and not numbers.is_number(word)]
    players = people.lexicon(scene.campaign.seated().values())
    if names.seats().exactly(said[:1]) or players.exactly(said[:1]):
        return False
    rules = scene.rules
    things = (names.creatures(rules), names.lexicon_of(rules.weapons), names.lexicon_of(rules.traits))
    return any(lexicon.take(said)[0].values for lexicon in things)
