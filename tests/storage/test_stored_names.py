"""Every name that a released version has stored is still read."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Literal

import pytest
from pydantic import ValidationError, create_model

from bot.chat.message import Job, Line, Picture, message
from bot.views import jobs, pictures
from tests.storage.shapes import describe, losses
from tests.storage.stored_names import JOBS, PICTURES, stored_names

FIXTURES = Path(__file__).parent / "fixtures"

ADVICE = """

People's databases and exports hold these names, so their games would no longer open whole.
Put each name back, and give each new field a default. Do not edit the fixture or make it anew.
Only a game's own document can change its shape: raise its FORMAT_VERSION, add a converter in
bot/runtime/games/formats.py, and copy the lines above into CONVERTED in this file."""

CONVERTED = ()
"""The losses that a converter makes good."""


def test_no_stored_name_is_lost():
    today, releases = stored_names(), sorted(FIXTURES.glob("*.names.json"))
    assert releases
    for release in releases:
        if lost := [it for it in losses(json.loads(release.read_bytes()), today) if it not in CONVERTED]:
            pytest.fail(f"Since {release.name}:\n" + "\n".join(lost) + ADVICE, pytrace=False)


@pytest.mark.parametrize(("kind", "model"), JOBS.items())
def test_each_listed_job_kind_is_read_by_its_listed_model(kind, model):
    with pytest.raises(ValidationError, match=f"for {model.__name__}\n"):
        jobs.finish(message(Line(text="", job=Job(kind=kind, data="{}"))).model_dump_json())


@pytest.mark.parametrize(("kind", "model"), PICTURES.items())
def test_each_listed_picture_kind_is_read_by_its_listed_model(kind, model):
    with pytest.raises(ValidationError, match=f"for {model.__name__}\n"):
        pictures.draw(Picture(name="", kind=kind, data={}))


def names(root="Hired", nested="Cost", tag="cost", seats="fighter mage", phases=("night",), **fields):
    seat = StrEnum("Seat", seats)
    cost = create_model(nested, kind=(Literal[tag], tag), **(fields or {"gold": int}))
    gift = create_model("Gift", kind=(Literal["gift"], "gift"), giver=str)
    event = create_model(root, paid=dict[seat, list[gift | cost]])
    return describe({"kind": {root: event}}, {"phase": phases})


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        ({"nested": "Price"}, []),
        ({"gold": int, "fear": (int, 0), "seats": "fighter mage thief", "phases": ("day", "night")}, []),
        ({"root": "Recruited"}, ["the kind `Hired` is gone"]),
        ({"nested": "Price", "coins": (int, 0)}, ["the field Cost.gold is gone"]),
        ({"gold": int, "fear": int}, ["Cost.fear needs a default, since older documents may lack it"]),
        ({"tag": "price"}, ["Cost.kind no longer takes the value `cost`"]),
        ({"seats": "fighter wizard"}, ["Hired.paid no longer takes the key value `mage`"]),
        ({"phases": ("dusk",)}, ["the phase `night` is gone"]),
    ],
)
def test_additions_and_renamed_nested_classes_pass_and_a_loss_is_named(change, lost):
    assert losses(names(), names(**change)) == lost
