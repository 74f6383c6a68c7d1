"""Finishes the forecast jobs of single battles, which an earlier release may have left in an outbox."""

from bot.chat.message import Message, message
from bot.views import battle
from bot.views.battle.forecast import percent
from bot.views.war import odds
from content.texts import voice
from engine.battle.forecast import Forecast, forecast
from engine.battle.setup.muster import Muster
from engine.data import Value
from engine.dice import Dice


class BattleForecast(Value):
    """The data of such a job."""

    muster: Muster
    with_asker: Muster | None
    seed: int
    budget: int
    language: str
    rules: str
    lords: dict[str, str]

    def run(self, muster: Muster) -> Forecast:
        return forecast(
            odds.rulebook_from(self.rules), muster, odds.RUNS, Dice(self.seed), budget=self.budget
        )


def tell_odds(data: str) -> Message:
    job = BattleForecast.model_validate_json(data)
    ctx = battle.BattleContext(voice(job.language), odds.rulebook_from(job.rules), job.lords)
    with_asker = job.run(job.with_asker).chance("dungeon") if job.with_asker else None
    return message(*battle.odds(ctx, job.run(job.muster), job.muster, with_asker))


def tell_chance(data: str) -> Message:
    job = BattleForecast.model_validate_json(data)
    return message(voice(job.language)("odds-title", chance=percent(job.run(job.muster).chance("dungeon"))))
