"""Rewrites the mentions in a message as words that name the same people to an order's reader."""

import re

from bot.chat.incoming import Said
from bot.orders.arguments import people
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import words_in
from bot.runtime.handlers.exchange import Exchange
from engine.people import Player

_NAME_WORD = re.compile(r"[^\W\d_](?:[-'’]?[^\W_])*")
"""A name's other signs are left out, since a colon or a semicolon would change the order around it."""
_NOBODY = 0


def with_mentions_named(exchange: Exchange, said: Said) -> str:
    """The text, in which a mention of someone whom the game knows is their name, or `#id` if that misleads.

    Anyone else stays as typed, so that a username tells nothing about people in other games.
    """
    directory, known = exchange.uow.transaction.directory, _known(exchange)
    lexicon = people.lexicon(known.values())
    text = said.text
    for mention in reversed(said.mentions):
        typed = said.text[mention.start : mention.end]
        if mention.user:
            person = directory.owner_of((said.where.platform, mention.user))
        else:
            person = directory.owner_of_username(said.where.platform, mention.username)
        if person in known:
            name = _name(known[person], typed, lexicon)
        elif mention.user and _begins_with_name(typed, lexicon):
            name = f"#{person or _NOBODY}"  # a stranger must not be taken for a player of the same name
        else:
            name = typed
        text = text[: mention.start] + name + text[mention.end :]
    return text


def _known(exchange: Exchange) -> dict[int, Player]:
    """By id: the heroes of the chat's crawl, and the people of each campaign that the message may be for."""
    uow, crawl = exchange.uow, exchange.uow.crawls.of(exchange.chat)
    games = [exchange.game] if exchange.game else []
    if exchange.must_choose_game():
        games = [uow.campaigns.open(each) for each in exchange.games()]
    players = [hero.player for hero in crawl.state.party] if crawl else []
    players += [player for game in games for player in game.state.known()]
    return {player.id: player for player in players}


def _name(player: Player, typed: str, lexicon: Lexicon[Player]) -> str:
    """The author's own wording is tried first, since it is declined to fit the sentence."""
    for wording in ("" if typed.startswith("@") else typed, player.name):
        name = " ".join(_NAME_WORD.findall(wording))
        said = words_in(name)
        if said and lexicon.exactly(said) == (player,) and not names.seats().exactly(said):
            return name
    return f"#{player.id}"


def _begins_with_name(typed: str, lexicon: Lexicon[Player]) -> bool:
    said = words_in(typed)
    return any(lexicon.exactly(said[:length]) for length in range(1, min(len(said), lexicon.longest) + 1))
