"""What to offer for a line that names no order, or misspells one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from bot.orders import names
from bot.orders.catalogue import BY_NAME, ORDERS
from bot.orders.doubts import confirmation, offer
from bot.orders.lexicon import Lexicon
from bot.orders.order import Archive, Asking, Order, Reading, Request
from bot.orders.speech import Phrase, read_message
from bot.orders.text import gist, is_back, tokens, words, words_in
from bot.views.message import Button, Message, grid, message, shorten
from bot.views.projects.questions import open_offers, terms_question
from bot.views.projects.wording import samples
from bot.views.scene import Scene
from engine.campaign.lords import Pick
from engine.campaign.table import Command, require_role
from engine.refusal import Refusal

Guess = tuple[Order, str]

_UNSPOKEN_VERBS = ("act", "hire", "raid", "formation", "tactics")
"""The orders that people give by their arguments alone: "2 гоблина", "крыс назад", "бить лучников"."""


def did_you_mean(scene: Scene, archive: Archive, phrase: Phrase, moves: Sequence[Button] = ()) -> Message:
    """`moves` are offered when nothing can be guessed, in place of the campaign's first steps."""
    said, trial = shorten(" ".join(phrase.text.split()), 40), _Trial(scene, archive)
    if buttons := _labelled(archive.buttons_in_sight(), phrase.text):
        return confirmation(scene, scene.say("did-you-mean", text=said), buttons=buttons)
    answer_words = set(gist(phrase.text))
    if (offers := open_offers(scene)) and answer_words and answer_words <= words("yes", "no"):
        return terms_question(scene, offers)
    if guesses := list(trial.unspoken(phrase.text)) or trial.misspelt(phrase):
        buttons = [offer(scene, *guess) for guess in guesses]
        return confirmation(scene, scene.say("did-you-mean", text=said), buttons=buttons)
    if answer := trial.explained(phrase.text):
        return answer
    if words("negation") & set(tokens(phrase.text)):
        return message(scene.say("doubt-negation"), rows=grid(moves))
    buttons = [scene.button("turn", "turn"), scene.button("help", "help")]
    return message(scene.say("not-understood", text=said), rows=grid(moves or buttons))


def as_action(scene: Scene, archive: Archive, phrase: Phrase) -> Phrase:
    """A paused battle has asked its Lords what they do, so "отхожу назад" needs no verb of ours."""
    saved = scene.campaign.battle
    if not (saved and set(scene.seats) & set(saved.awaited)):
        return phrase
    act = BY_NAME["act"]
    return (
        Phrase(phrase.text, act, phrase.text) if _Trial(scene, archive).commands(act, phrase.text) else phrase
    )


def as_going_back(scene: Scene, archive: Archive, phrase: Phrase) -> Phrase:
    """A typed "назад" presses the newest such button. It only opens a menu, so there is nothing to ask."""
    if phrase.order or not is_back(phrase.text):
        return phrase
    ways = (button.order for button in archive.buttons_in_sight() if button.label == scene.say("button-back"))
    return read_message(next(ways, "turn"), addressed=True)[0]


def _labelled(buttons: Sequence[Button], text: str) -> list[Button]:
    """People type what a button says. A label may be numbered, and of two alike the newer is meant."""
    newest = {button.label: button for button in reversed(buttons)}
    labels = Lexicon({label: (label, label.partition(". ")[2]) for label in newest})
    return [newest[label] for label in labels.exactly(gist(text))]


@dataclass(frozen=True)
class _Trial:
    """Reading an order changes nothing, so a guess is tried out before it is offered."""

    scene: Scene
    archive: Archive

    def unspoken(self, text: str) -> Iterator[Guess]:
        idle = words("courtesy", "intent") | {"можно"}
        rest = " ".join(dropwhile(lambda word: set(tokens(word)) <= idle, text.rstrip("? ").split()))
        if not rest:
            return
        if self.scene.campaign.live:
            orders = (BY_NAME[name] for name in _UNSPOKEN_VERBS)
            if order := next((each for each in orders if self.commands(each, rest)), None):
                yield order, rest
            elif self._picks_traits(rest):
                yield BY_NAME["traits"], rest
            elif self.scene.seats and names.lexicon_of(samples(self.scene)).exactly(words_in(rest)):
                yield BY_NAME["project"], rest
        if names.creatures(self.scene.rules).exactly(tokens(rest)):
            yield BY_NAME["bestiary"], rest

    def _picks_traits(self, text: str) -> bool:
        """Any words at all would pass for a trait of one's own, so a stock one must lead."""
        leads = names.lexicon_of(self.scene.rules.traits).take(words_in(text))[0].values
        return bool(leads) and isinstance(self._reading(BY_NAME["traits"], text), Pick)

    def explained(self, text: str) -> Message | None:
        """A question that no order answers may be about the rules."""
        if set(gist(text)[:1]) & words("wondering"):
            answer = self._reading(BY_NAME["rules"], text)
            return answer if isinstance(answer, Message) else None
        return None

    def misspelt(self, phrase: Phrase) -> list[Guess]:
        guesses = [(order, phrase.arguments) for order in phrase.guesses if order.name != "help"]
        if not phrase.arguments or not self.scene.campaign.live:
            return guesses
        complete = [guess for guess in guesses if self.commands(*guess)]
        return complete or [guess for guess in guesses if self._reading(*guess)]

    def commands(self, order: Order, arguments: str) -> bool:
        return isinstance(self._reading(order, arguments), Command)

    def _reading(self, order: Order, arguments: str) -> Reading | None:
        scene = self.scene
        assert scene.reader
        request = Request(order, arguments, scene, self.archive, ORDERS)
        try:
            require_role(scene.campaign, scene.reader.id, order.role)
            reading = order.read(request)
        except Asking as asking:
            return asking.question if asking.question.question else None
        except Refusal:
            return None
        # A reading that has to be owned up to would be a guess upon a guess.
        return None if request.notes else reading
