"""Resolves verbs that, in the present situation, mean another order than the one they are declared for."""

from dataclasses import replace

from bot.orders.arguments import people
from bot.orders.arguments.missions import offers_named
from bot.orders.arguments.named import named_seats
from bot.orders.catalogue import BY_NAME
from bot.orders.routing.split import IN_BATTLE, Phrase, gives_order, read_message
from bot.orders.story.addressing import head_and_text
from bot.orders.story.scenes import is_answer
from bot.parsing import names, numbers, reinforcements
from bot.parsing.text import fold, gist, tokens, words, words_in
from bot.views.context import ViewContext

_INTO_A_RAID = ("в", "к", "из", "to", "from", "the")
_CHANGEABLE = ("deadline", "zone", "language", "settings", "weapon", "traits", "formation", "tactics")


def in_battle(phrase: Phrase, ctx: ViewContext) -> Phrase:
    """Reads a Lord's order such as "/атака" as an action in the battle that waits."""
    if not (phrase.order and phrase.order.name in IN_BATTLE and ctx.seats):
        return phrase
    # In "бить жреца, 2 на атаки" the word that was taken for the verb is one of the arguments.
    said = f"{IN_BATTLE[phrase.order.name]} {phrase.arguments}" if gives_order(phrase.text) else phrase.text
    return replace(phrase, order=BY_NAME["act"], arguments=said)


def as_lords(phrase: Phrase, ctx: ViewContext) -> list[Phrase]:
    """A Lord's "/сцена" is their own mission or their answer to an offer, and "/проверка" their roll.

    From a master who plays a Lord too, only words that address nobody are the Lord's own scene.
    """
    name, text = phrase.order.name if phrase.order else None, phrase.arguments
    if name == "check" and ctx.seats and not (ctx.is_master or text):
        return read_message("/attempt", addressed=True)
    if name != "scene" or (ctx.is_master and not (ctx.seats and _is_own_scene(text, ctx))):
        return [phrase]
    if is_answer(text):
        return read_message(f"/partake {text}", addressed=True)
    return read_message(f"/mission {'scene ' * text.isdecimal()}{text}", addressed=True)


def _is_own_scene(text: str, ctx: ViewContext) -> bool:
    said = [word for word in words_in(head_and_text(text)[0]) if word not in words("secretly", "addressing")]
    if not said or said[0].isdecimal() or said[0] in words("striking", "all", "everybody"):
        return False
    return not (people.named_first(said, ctx.campaign.known())[0] or names.seats().exactly(said[:1]))


def as_joining(phrase: Phrase, ctx: ViewContext) -> Phrase:
    """Reads "иду с Олей" and "помогу Оле" as joining a task, and not as a crawl's step or a call for help."""
    name = phrase.order.name if phrase.order else None
    if not (ctx.seats and (name in (None, "go", "help", "join") or (name == "mission" and phrase.lead))):
        return phrase
    company = people.company_in(ctx, words_in(phrase.text))
    if not company or set(company) & set(BY_NAME["crawl"].spellings):
        return phrase
    return Phrase(phrase.text, BY_NAME["mission"], phrase.text)


def as_reinforcing(phrase: Phrase) -> Phrase:
    """Moves the words before a raid's verb into its arguments.

    In "добавь 2 лучников в набег" and "тайный набег" what leads up to the verb is a part of the order.
    """
    if phrase.order is not BY_NAME["raid"]:
        return phrase
    lead = phrase.lead.split()
    if not set(gist(phrase.lead)[:1]) & words("adding", "removing"):
        hush = reinforcements.phrase("raid", "hidden").search(fold(phrase.lead))
        if not (hush and phrase.arguments):
            return phrase
        rest = fold(phrase.lead).replace(hush[0], "", 1).strip()
        return replace(phrase, lead=rest, arguments=f"{hush[0]} {phrase.arguments}")
    kept = " ".join(word for word in lead if word.lower() not in _INTO_A_RAID)
    return replace(phrase, lead="", arguments=f"{kept} {phrase.arguments}".strip())


def as_taking(phrase: Phrase, ctx: ViewContext) -> Phrase:
    """One "takes" a goblin, but also a mission or a stock project."""
    if not (phrase.order and phrase.order.name == "hire"):
        return phrase
    said = gist(phrase.arguments)
    # "Завербовать" and "Всех" are the buttons of the cells.
    if (
        ctx.campaign.prisoners
        and set(tokens(phrase.arguments)) <= words("all")
        and words("recruiting") & set(gist(phrase.text))
    ):
        return replace(phrase, arguments=f"{phrase.arguments} prisoners")
    if (
        not said
        or any(map(numbers.is_number, numbers.in_digits(said)))
        or names.creatures(ctx.rules).take(said)[1]
    ):
        return phrase
    if names.lexicon_of(ctx.rules.stock).exactly(said):
        return replace(phrase, order=BY_NAME["project"])
    return replace(phrase, order=BY_NAME["mission"]) if offers_named(ctx, said) else phrase


def as_swap(phrase: Phrase, ctx: ViewContext) -> Phrase:
    """What is changed decides the order: a player, a rat, or the deadline."""
    name = phrase.order.name if phrase.order else None
    if name == "hire" and words("instead") & set(tokens(phrase.arguments)):
        return replace(phrase, order=BY_NAME["swap"])
    if name not in ("replace", "swap"):
        return phrase
    match read_message(phrase.arguments, addressed=True):
        case [inner] if inner.order and inner.order.name in _CHANGEABLE and gives_order(phrase.arguments):
            return replace(inner, text=phrase.text)
    return replace(phrase, order=BY_NAME["swap"]) if _replaces_a_thing(phrase, ctx) else phrase


def _replaces_a_thing(phrase: Phrase, ctx: ViewContext) -> bool:
    """A player may well be called Goblin, so people come first."""
    idle = words("padding", "all", "asking", "negation")
    said = numbers.in_digits(gist(phrase.arguments))
    said = [word for word in said if word not in idle and not numbers.is_number(word)]
    players = people.lexicon(ctx.campaign.seated().values())
    if named_seats(ctx).exactly(said[:1]) or players.exactly(said[:1]):
        return False
    rules = ctx.rules
    things = (
        names.creatures(rules),
        names.lexicon_of(rules.known_weapons),
        names.lexicon_of(rules.known_traits),
    )
    return any(lexicon.take(said)[0].values for lexicon in things)
