"""The one place that decides which order a line means.

`split` names the order whose verb a line has. Here that is weighed against the situation: a crawl under
way, a paused battle, the buttons in sight. A line that still means nothing goes to `suggestions`.
"""

from dataclasses import replace

from bot.orders.catalogue import BY_NAME, OF_CRAWL, STAND_INS
from bot.orders.order import Order
from bot.orders.routing import homonyms
from bot.orders.routing.crawl_idioms import as_call, in_crawl
from bot.orders.routing.master_idioms import as_masters
from bot.orders.routing.reader import command_of
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase, gives_order, read_message
from bot.parsing.projects.forge_step import tells_of_forging
from bot.parsing.text import gist, is_back, tokens, words
from engine.motivation import Seat


def resolve(phrase: Phrase, situation: Situation) -> Phrase:
    ctx, crawl = situation.ctx, situation.crawl
    if phrase.is_post or (phrase.order and phrase.order.exact):
        return phrase
    if situation.prompted_by == "campaign":
        return _verbless(homonyms.as_swap(phrase, ctx), situation)
    if not (situation.prompted_by or situation.in_party) and _hides_masters_order(phrase, situation):
        return Phrase(phrase.text)
    if stand_in := phrase.order and _stand_in(phrase.order, situation):
        phrase = replace(phrase, order=stand_in)
    if crawl and crawl.tavern.crawl and not situation.prompted_by:
        phrase = in_crawl(phrase, crawl, has_campaign=situation.has_campaign)
    if not (situation.in_party or situation.prompted_by):
        phrase = as_call(phrase, situation)
    if not situation.in_party and (joining := homonyms.as_joining(phrase, ctx)) is not phrase:
        return joining
    if stand_in or phrase.order is None:
        return _verbless(phrase, situation)
    if ctx.campaign.battle and not (situation.prompted_by or situation.in_party):
        phrase = homonyms.in_battle(phrase, ctx)
    return homonyms.as_taking(homonyms.as_swap(homonyms.as_reinforcing(phrase), ctx), ctx)


def _hides_masters_order(phrase: Phrase, situation: Situation) -> bool:
    """Whether the verb found is a chance word of a master's sentence, as in "Оля играет вместо Пети"."""
    meant = phrase.order and as_masters(phrase.text, situation.ctx)
    if not (phrase.order and meant):
        return False
    if meant.split()[0] == phrase.order.name:
        # The "не" of "Оля больше не соведущая" is no doubt.
        return bool(words("negation") & (set(tokens(phrase.text)) - set(tokens(meant))))
    return not (gives_order(phrase.text) and command_of(phrase.order, phrase.arguments, situation))


def _stand_in(order: Order, situation: Situation) -> Order | None:
    """Some words serve both games. They are the crawl's where the campaign has no claim on them."""
    if order.name not in STAND_INS or situation.crawl is None:
        return None
    tavern = situation.crawl.tavern
    if tavern.crawl is None:
        # A potion drunk just too late is no call for a campaign.
        return None if situation.has_campaign else OF_CRAWL.get(order.name)
    underground = tavern.crawl.cells and any(hero.id == situation.ctx.reader_id for hero in tavern.living)
    is_crawls = not situation.has_campaign or (underground and order.name in OF_CRAWL)
    return STAND_INS[order.name] if is_crawls else None


def _verbless(phrase: Phrase, situation: Situation) -> Phrase:
    """An answer to what the bot has just asked or offered needs no verb of ours. Nor does a forge step."""
    if phrase.order:
        return phrase
    ctx = situation.ctx
    paused = ctx.campaign.battle
    if paused and set(ctx.seats) & set(paused.awaited) and command_of(BY_NAME["act"], phrase.text, situation):
        return Phrase(phrase.text, BY_NAME["act"], phrase.text)
    if Seat.FIGHTER in ctx.seats and tells_of_forging(phrase.text, ctx.rules):
        return Phrase(phrase.text, BY_NAME["forge"], phrase.text)
    is_moving = set(gist(phrase.text)[:1]) & set(BY_NAME["translate"].spellings)
    if is_moving and command_of(BY_NAME["formation"], phrase.text, situation):
        return Phrase(phrase.text, BY_NAME["formation"], phrase.text, reworded=True)
    if is_back(phrase.text):
        # It presses the newest such button, which only opens a menu.
        buttons = situation.lookups.buttons_in_sight()
        way = next((each.order for each in buttons if each.label == ctx.say("button-back")), "turn")
        return read_message(way, addressed=True)[0]
    return phrase
