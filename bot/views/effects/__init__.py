"""Renderers of effects: the keyword form, plain explanations, and error messages."""

from bot.views.effects.cheat_sheet import CHEAT_TOPICS, cheat_sheet
from bot.views.effects.explaining import explain
from bot.views.effects.flaws import flaw_text
from bot.views.effects.keyword_form import keyword_form
from bot.views.effects.unread import snag_lines

__all__ = ["CHEAT_TOPICS", "cheat_sheet", "explain", "flaw_text", "keyword_form", "snag_lines"]
