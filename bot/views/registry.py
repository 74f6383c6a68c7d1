"""The registry of event views, gathered from every module under `bot.views`."""

from importlib import import_module
from pkgutil import walk_packages

from bot import views
from bot.views.audience import Audience, EventView, PrivateView
from engine.campaign.command import Event

_DECLARED = [
    each
    for found in walk_packages(views.__path__, f"{views.__name__}.")
    if found.name != __name__
    for each in vars(import_module(found.name)).values()
]

EVENT_VIEWS = {each.event: each for each in _DECLARED if isinstance(each, EventView)}
PRIVATE_VIEWS = list(dict.fromkeys(each for each in _DECLARED if isinstance(each, PrivateView)))
_ONLY_PRIVATE = {each.event for each in PRIVATE_VIEWS} - EVENT_VIEWS.keys()


def audience_of(event: Event) -> Audience:
    return Audience.NOBODY if type(event) in _ONLY_PRIVATE else EVENT_VIEWS[type(event)].audience(event)
