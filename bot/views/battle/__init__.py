"""Views of battles, as text and as pictures. They need no campaign, so a battle file is told the same way."""

from bot.views.battle.context import BattleContext
from bot.views.battle.forecast import odds
from bot.views.battle.picture import formation_picture
from bot.views.battle.ranks import formation
from bot.views.battle.story import abridged, pause_story, report
from bot.views.battle.transcript import rolls

__all__ = [
    "BattleContext",
    "abridged",
    "formation",
    "formation_picture",
    "odds",
    "pause_story",
    "report",
    "rolls",
]
