"""Every event's view, gathered from the modules that declare them."""

from importlib import import_module
from pkgutil import iter_modules

from bot import views
from bot.views import projects
from bot.views.telling import Reach, Telling, Whisper
from engine.campaign.table import Event

_MODULES = [
    import_module(found.name)
    for package in (views, projects)
    for found in iter_modules(package.__path__, f"{package.__name__}.")
    if not found.ispkg and found.name != __name__
]
_DECLARED = [each for module in _MODULES for each in vars(module).values()]

TELLINGS = {each.event: each for each in _DECLARED if isinstance(each, Telling)}
WHISPERS = [each for each in _DECLARED if isinstance(each, Whisper)]
_ONLY_WHISPERED = {each.event for each in WHISPERS} - TELLINGS.keys()


def reach_of(event: Event) -> Reach:
    return Reach.NOBODY if type(event) in _ONLY_WHISPERED else TELLINGS[type(event)].reach(event)
