"""Plays the README's turn. `python -m tests.docs.readme_sample` writes its excerpt and draws its picture."""

import re
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from bot.views.pictures import draw
from storage.database import Database
from tests.bot.chat_driver import ChatDriver

ROOT = Path(__file__).parents[2]
README, PICTURE = ROOT / "README.md", ROOT / "docs" / "battle.png"
EXCERPT = re.compile(r"(?<=```\n)Anna: #turn.*?(?=\n```)", re.DOTALL)

SEED = 1
BEFORE = """
    Master: /new sandbox
    Anna: /join fighter
    Boris: /join mage
    Master: /begin
    Boris: /hire a spider, a zombie, a bat and a skeleton
    Boris: /train
    Boris: /ready
    Master: /raid 3 militia, an archer, a knight and a hound
"""
POST = (
    "#turn Guests are coming!",
    "Hiring a goblin and a troll.",
    "Strategy: I train.",
    "Tactics: I fight with a spear in the second rank.",
)


def played(database):
    """The post with its receipt and the turn's summary, and the picture of its battle."""
    chat = ChatDriver(database, seed=SEED, language="en")
    chat(BEFORE)
    receipt = chat("Anna: " + "\\n".join(POST))
    *others, summary = chat("Anna: [Ready]")
    (battle,) = (each.message.picture for each in others if each.message.picture)
    told = summary.message.text.partition("\n\n")[0]
    lines = ["Anna: " + "\n      ".join(POST), _quoted(receipt.text), "Anna: [Ready]", _quoted(told)]
    return "\n".join(lines), battle


def _quoted(text):
    return "\n".join(f"│ {line}".rstrip() for line in text.split("\n"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, closing(Database(f"{folder}/readme.db")) as database:
        excerpt, picture = played(database)
    README.write_text(EXCERPT.sub(lambda _: excerpt, README.read_text("utf-8")), "utf-8")
    image = Image.open(BytesIO(draw(picture)))
    image.thumbnail((700, image.height), Image.Resampling.LANCZOS)
    image.save(PICTURE, optimize=True)
