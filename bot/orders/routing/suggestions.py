"""Suggestions for a line that names no order, or misspells one. Each is tried out before it is offered."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from bot.chat.message import Button, Message, grid, message, one_line
from bot.orders.catalogue import BY_NAME, OF_CRAWL
from bot.orders.guesses import Guess, confirmation, described, read_back
from bot.orders.order import Order
from bot.orders.projects.choosing import sample_in_sentence
from bot.orders.routing.doubts import offer
from bot.orders.routing.master_idioms import as_masters
from bot.orders.routing.offers import try_button, vetted
from bot.orders.routing.reader import command_of, try_reading
from bot.orders.routing.search.line import read_line
from bot.orders.routing.search.meanings import LONGEST_LINE, Found, search
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.morphology import is_first_name
from bot.parsing.projects.forge_step import read_forge_step
from bot.parsing.text import gist, is_yes, tokens, words, words_in
from bot.views.crawl.board import buttons_on
from bot.views.projects.questions import open_offers, terms_question
from engine.campaign.lords.sheet import Pick
from engine.motivation import Seat

Wording = tuple[Order, str]

_UNSPOKEN_VERBS = ("act", "hire", "raid", "formation", "tactics")
"""The orders that people give by their arguments alone: "2 гоблина", "крыс назад", "бить лучников"."""


def did_you_mean(phrase: Phrase, situation: Situation) -> Message | Found:
    guess = _plain_guess(phrase, situation)
    found = search(phrase, situation) if guess is None or "?" in phrase.text else None
    if found and found.is_answer:
        return found
    return guess or found or _last_resort(phrase, situation)


def _plain_guess(phrase: Phrase, situation: Situation) -> Message | None:
    """The answer to a button's label, a yes or no, or an order that lacks only its verb or its spelling."""
    ctx = situation.ctx
    if buttons := _labelled(situation.lookups.buttons_in_sight(), phrase.text):
        return confirmation(ctx, ctx.say("guess-several" if buttons[1:] else "guess-one"), buttons=buttons)
    answer_words = set(gist(phrase.text))
    if (offers := open_offers(ctx)) and answer_words and answer_words <= words("yes", "no"):
        return terms_question(ctx, offers)
    if is_yes(phrase.text):
        return message(ctx.say("nothing-to-confirm"), rows=[[ctx.button("turn", "turn")]])
    guesses = list(_unspoken(phrase.text, situation)) or [
        guess for guess in _misspelt(phrase, situation) if guess[1] and command_of(*guess, situation)
    ]
    trials = ((guess, try_button(offer(ctx, *guess), guess[0], situation)) for guess in guesses)
    working = [Guess(*guess, trial.deed) for guess, trial in trials if trial and not trial.asks]
    return read_back(ctx, working) if working else None


def _last_resort(phrase: Phrase, situation: Situation) -> Message:
    """The answer to a line in which the search has found nothing."""
    ctx, said = situation.ctx, one_line(phrase.text, 40)
    if guesses := list(_unspoken(phrase.text, situation)) or _misspelt(phrase, situation):
        offers = message(rows=[[offer(ctx, *guess) for guess in guesses]])
        kept = vetted(offers, situation)
        working = [Guess(*guess) for guess in guesses if offer(ctx, *guess) in kept.buttons]
        if working:
            return read_back(ctx, working)
        lines = [ctx.say("not-understood", text=said), "", described(ctx, Guess(*guesses[0]))]
        return message(*lines, *(line for line in kept.lines if line.text), rows=kept.rows)
    if answer := _explained(phrase.text, situation):
        return answer
    # With no campaign about, a hero is offered only what a hero can do.
    moves = buttons_on(situation.crawl) if situation.crawl and situation.only_crawling else []
    if words("negation") & set(tokens(phrase.text)):
        return message(ctx.say("doubt-negation"), rows=grid(moves))
    buttons = [ctx.button("turn", "turn"), ctx.button("help", "help")]
    return message(
        ctx.say("not-understood", text=said), _hindrance(phrase, situation), rows=grid(moves or buttons)
    )


def _hindrance(phrase: Phrase, situation: Situation) -> str | None:
    """What may have kept a line from being understood: there is no game, or it names a stranger."""
    ctx = situation.ctx
    if not (situation.has_campaign or situation.in_party):
        return ctx.say("refusal-no-games" if ctx.private else "refusal-no-campaign")
    strangers = read_line(phrase.text[:LONGEST_LINE], situation).of("stranger")
    name = next((word.text for word in strangers if is_first_name(word.said)), None)
    return name and ctx.say("refusal-unknown-person", text=name)


def _labelled(buttons: Sequence[Button], text: str) -> list[Button]:
    """People type what a button says. A label may be numbered, and of two alike the newer is meant."""
    newest = {button.label: button for button in reversed(buttons)}
    labels = Lexicon({label: (label, label.partition(". ")[2]) for label in newest})
    return [newest[label] for label in labels.exactly(gist(text))]


def _unspoken(text: str, situation: Situation) -> Iterator[Wording]:
    ctx, idle = situation.ctx, words("courtesy", "intent") | {"можно"}
    rest = " ".join(dropwhile(lambda word: set(tokens(word)) <= idle, text.rstrip("? ").split()))
    if meant := as_masters(text, ctx):
        name, _, arguments = meant.partition(" ")
        yield BY_NAME[name], arguments
        return
    if not rest:
        return
    if ctx.campaign.live:
        orders = (BY_NAME[name] for name in _UNSPOKEN_VERBS)
        if order := next((each for each in orders if command_of(each, rest, situation)), None):
            yield order, rest
        elif _picks_traits(rest, situation):
            yield BY_NAME["traits"], rest
        elif ctx.seats and sample_in_sentence(ctx, rest):
            yield BY_NAME["project"], rest
        elif Seat.FIGHTER in ctx.seats and (step := read_forge_step(rest, ctx.rules)) and step.gains:
            yield BY_NAME["forge"], rest
    if names.creatures(ctx.rules).exactly(tokens(rest)):
        yield BY_NAME["bestiary"], rest


def _picks_traits(text: str, situation: Situation) -> bool:
    """Any words at all would pass for a trait of one's own, so a stock one must lead."""
    leads = names.lexicon_of(situation.ctx.rules.known_traits).take(words_in(text))[0].values
    return bool(leads) and isinstance(try_reading(BY_NAME["traits"], text, situation), Pick)


def _explained(text: str, situation: Situation) -> Message | None:
    """A question that no order answers may be about the rules."""
    if set(gist(text)[:1]) & words("wondering"):
        answer = try_reading(BY_NAME["rules"], text, situation)
        return answer if isinstance(answer, Message) else None
    return None


def _misspelt(phrase: Phrase, situation: Situation) -> list[Wording]:
    guesses = [
        (order, phrase.arguments)
        for order in phrase.guesses
        if order.name in OF_CRAWL or not situation.only_crawling
    ]
    if not phrase.arguments or not situation.ctx.campaign.live:
        return guesses
    complete = [guess for guess in guesses if command_of(*guess, situation)]
    return complete or [guess for guess in guesses if try_reading(*guess, situation)]
