"""What to offer for a line that names no order, or misspells one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from bot.chat.message import Button, Message, grid, message, shorten
from bot.orders.catalogue import BY_NAME, ORDERS
from bot.orders.lookups import Lookups
from bot.orders.order import Asking, Order, Request
from bot.orders.readings import Reading
from bot.orders.routing.doubts import confirmation, offer
from bot.orders.routing.split import Phrase, read_message
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import gist, is_back, tokens, words, words_in
from bot.views.context import ViewContext
from bot.views.projects.questions import open_offers, terms_question
from bot.views.projects.wording import samples
from engine.campaign.command import Command, require_role
from engine.campaign.lords.sheet import Pick
from engine.refusal import Refusal

Guess = tuple[Order, str]

_UNSPOKEN_VERBS = ("act", "hire", "raid", "formation", "tactics")
"""The orders that people give by their arguments alone: "2 гоблина", "крыс назад", "бить лучников"."""


def did_you_mean(ctx: ViewContext, lookups: Lookups, phrase: Phrase, moves: Sequence[Button] = ()) -> Message:
    """`moves` are offered when nothing can be guessed, in place of the campaign's first steps."""
    said, trial = shorten(" ".join(phrase.text.split()), 40), _Guesser(ctx, lookups)
    if buttons := _labelled(lookups.buttons_in_sight(), phrase.text):
        return confirmation(ctx, ctx.say("did-you-mean", text=said), buttons=buttons)
    answer_words = set(gist(phrase.text))
    if (offers := open_offers(ctx)) and answer_words and answer_words <= words("yes", "no"):
        return terms_question(ctx, offers)
    if guesses := list(trial.unspoken(phrase.text)) or trial.misspelt(phrase):
        buttons = [offer(ctx, *guess) for guess in guesses]
        return confirmation(ctx, ctx.say("did-you-mean", text=said), buttons=buttons)
    if answer := trial.explained(phrase.text):
        return answer
    if words("negation") & set(tokens(phrase.text)):
        return message(ctx.say("doubt-negation"), rows=grid(moves))
    buttons = [ctx.button("turn", "turn"), ctx.button("help", "help")]
    return message(ctx.say("not-understood", text=said), rows=grid(moves or buttons))


def as_action(ctx: ViewContext, lookups: Lookups, phrase: Phrase) -> Phrase:
    """A paused battle has asked its Lords what they do, so "отхожу назад" needs no verb of ours."""
    saved = ctx.campaign.battle
    if not (saved and set(ctx.seats) & set(saved.awaited)):
        return phrase
    act = BY_NAME["act"]
    return (
        Phrase(phrase.text, act, phrase.text) if _Guesser(ctx, lookups).commands(act, phrase.text) else phrase
    )


def as_going_back(ctx: ViewContext, lookups: Lookups, phrase: Phrase) -> Phrase:
    """A typed "назад" presses the newest such button. It only opens a menu, so there is nothing to ask."""
    if phrase.order or not is_back(phrase.text):
        return phrase
    ways = (button.order for button in lookups.buttons_in_sight() if button.label == ctx.say("button-back"))
    return read_message(next(ways, "turn"), addressed=True)[0]


def _labelled(buttons: Sequence[Button], text: str) -> list[Button]:
    """People type what a button says. A label may be numbered, and of two alike the newer is meant."""
    newest = {button.label: button for button in reversed(buttons)}
    labels = Lexicon({label: (label, label.partition(". ")[2]) for label in newest})
    return [newest[label] for label in labels.exactly(gist(text))]


@dataclass(frozen=True)
class _Guesser:
    """Reading an order changes nothing, so a guess is tried out before it is offered."""

    ctx: ViewContext
    lookups: Lookups

    def unspoken(self, text: str) -> Iterator[Guess]:
        idle = words("courtesy", "intent") | {"можно"}
        rest = " ".join(dropwhile(lambda word: set(tokens(word)) <= idle, text.rstrip("? ").split()))
        if not rest:
            return
        if self.ctx.campaign.live:
            orders = (BY_NAME[name] for name in _UNSPOKEN_VERBS)
            if order := next((each for each in orders if self.commands(each, rest)), None):
                yield order, rest
            elif self._picks_traits(rest):
                yield BY_NAME["traits"], rest
            elif self.ctx.seats and names.lexicon_of(samples(self.ctx)).exactly(words_in(rest)):
                yield BY_NAME["project"], rest
        if names.creatures(self.ctx.rules).exactly(tokens(rest)):
            yield BY_NAME["bestiary"], rest

    def _picks_traits(self, text: str) -> bool:
        """Any words at all would pass for a trait of one's own, so a stock one must lead."""
        leads = names.lexicon_of(self.ctx.rules.traits).take(words_in(text))[0].values
        return bool(leads) and isinstance(self._reading(BY_NAME["traits"], text), Pick)

    def explained(self, text: str) -> Message | None:
        """A question that no order answers may be about the rules."""
        if set(gist(text)[:1]) & words("wondering"):
            answer = self._reading(BY_NAME["rules"], text)
            return answer if isinstance(answer, Message) else None
        return None

    def misspelt(self, phrase: Phrase) -> list[Guess]:
        guesses = [(order, phrase.arguments) for order in phrase.guesses if order.name != "help"]
        if not phrase.arguments or not self.ctx.campaign.live:
            return guesses
        complete = [guess for guess in guesses if self.commands(*guess)]
        return complete or [guess for guess in guesses if self._reading(*guess)]

    def commands(self, order: Order, arguments: str) -> bool:
        return isinstance(self._reading(order, arguments), Command)

    def _reading(self, order: Order, arguments: str) -> Reading | None:
        ctx = self.ctx
        assert ctx.reader
        request = Request(order, arguments, ctx, self.lookups, ORDERS)
        try:
            require_role(ctx.campaign, ctx.reader.id, order.role)
            reading = order.read(request)
        except Asking as asking:
            return asking.question if asking.question.question else None
        except Refusal:
            return None
        # A reading that has to be owned up to would be a guess upon a guess.
        return None if request.notes else reading
