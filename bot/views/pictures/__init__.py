"""Draws a message's `Picture` as a PNG."""

from io import BytesIO

from bot.chat.message import Picture


def draw(picture: Picture) -> bytes:
    """As a PNG."""
    # Views import this package for its plans, and should not pay for loading Pillow.
    from bot.views.pictures.dungeon import draw_dungeon
    from bot.views.pictures.formation import draw_formation
    from bot.views.pictures.holdings import draw_holdings

    painters = {"formation": draw_formation, "dungeon": draw_dungeon, "holdings": draw_holdings}
    file = BytesIO()
    painters[picture.kind](picture.data).save(
        file, "PNG", compress_level=3
    )  # The default takes half of all the time.
    return file.getvalue()
