"""The versions of each game's saved document, and the converters from older ones.

Games, checkpoints, exports and imports are all read through here. To change a document's shape, raise the
game's `FORMAT_VERSION` and list a converter below, under the version that it converts from.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from bot.runtime.games.saves import DamagedSave
from engine.campaign import state as campaign
from engine.crawl import state as crawl
from storage.tables import Game

M = TypeVar("M", bound=BaseModel)

Converter = Callable[[dict[str, Any]], dict[str, Any]]
"""From one version's JSON to the next one's. It must keep the order of keys, which the dice depend on."""


class Unconvertible(ValueError):
    """A document cannot be brought up to today's version. The message is what to say of it."""


@dataclass
class SaveFormat(Generic[M]):
    """One game's document: its model, today's version, and the way up from each earlier one."""

    model: type[M]
    version: int
    converters: dict[int, Converter]

    def upgraded(self, document: str, version: int) -> str:
        if version > self.version:
            raise Unconvertible(f"is saved in format {version}, from a newer version of the bot")
        for step in range(version, self.version):
            if step not in self.converters:
                raise Unconvertible(f"is saved in format {version}, which this version cannot convert")
            try:
                document = json.dumps(self.converters[step](json.loads(document)), ensure_ascii=False)
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise Unconvertible(f"is damaged (it is not in format {step}: {error!r})") from None
        return document

    def read(self, game: Game) -> M:
        """The row is left as it is, until a command changes the game."""
        try:
            return self.model.model_validate_json(self.upgraded(game.document, game.version))
        except Unconvertible as error:
            raise DamagedSave(f"{game.kind} {game.id} {error}") from None
        except ValidationError as error:
            raise DamagedSave(f"{game.kind} {game.id} is damaged ({error.errors()[0]['msg']})") from None

    def write(self, game: Game, state: M) -> None:
        game.document, game.version = state.model_dump_json(), self.version


CAMPAIGN = SaveFormat(campaign.Campaign, campaign.FORMAT_VERSION, converters={})
TAVERN = SaveFormat(crawl.Tavern, crawl.FORMAT_VERSION, converters={})
