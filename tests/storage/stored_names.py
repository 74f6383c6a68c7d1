"""The names that saved games and exports hold, read off the code.

A release that stores new names pins them beside the earlier lists, which are never made anew:

    python -m tests.storage.stored_names > tests/storage/fixtures/RELEASE.names.json
"""

import re
from pathlib import Path

import engine
from bot.chat.message import Message
from bot.cli.transfer.bundle import FORMAT, Bundle
from bot.orders.catalogue import BY_NAME, OF_CRAWL
from bot.runtime.games import campaigns, crawls
from bot.runtime.games.entries import CAMPAIGN_ENTRIES, CRAWL_ENTRIES, MARK
from bot.views.chronicle.source import ChronicleJob
from bot.views.pictures.dungeon_data import DungeonData
from bot.views.pictures.formation_data import FormationData
from bot.views.pictures.holdings_data import HoldingsData
from bot.views.projects.forecast import ProjectForecast
from bot.views.war.battle_odds import BattleForecast
from bot.views.war.odds import OddsJob
from bot.views.war.rolls import RollsJob
from engine.campaign.state import Campaign
from engine.campaign.turn.closing import PHASES
from engine.crawl.book import Crawlbook
from engine.crawl.state import Tavern
from engine.rulebook import Rulebook
from tests.storage.shapes import describe, written

JOBS = {
    "close_odds": OddsJob,
    "close_chance": OddsJob,
    "odds": BattleForecast,
    "chance": BattleForecast,
    "outlook": ProjectForecast,
    "hangover": ProjectForecast,
    "readiness": OddsJob,
    "chronicle": ChronicleJob,
    "rolls": RollsJob,
}
PICTURES = {"formation": FormationData, "dungeon": DungeonData, "holdings": HoldingsData}


def stored_names():
    source = "".join(each.read_text("utf-8") for each in Path(engine.__file__).parent.rglob("*.py"))
    documents = {
        "campaign": Campaign,
        "rulebook": Rulebook,
        "tavern": Tavern,
        "crawlbook": Crawlbook,
        "message": Message,
        "export": Bundle,
    }
    return describe(
        {
            "document": documents,
            "campaign's journal kind": CAMPAIGN_ENTRIES,
            "crawl's journal kind": CRAWL_ENTRIES,
            "job kind": JOBS,
            "picture kind": PICTURES,
        },
        {
            "phase of a close": PHASES,
            "order": BY_NAME,
            "crawl's order": OF_CRAWL,
            "dice purpose": re.findall(r'(?:roll_for|\.fork)\(\s*"(\w+)"', source),
            "constant": [MARK, campaigns.KIND, crawls.KIND, FORMAT],
        },
    )


if __name__ == "__main__":
    print(written(stored_names()))
