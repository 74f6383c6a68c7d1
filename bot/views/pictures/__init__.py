"""Draws a message's `Picture` as a PNG."""

from io import BytesIO

from bot.chat.message import Picture


def draw(picture: Picture) -> bytes:
    """Draws a picture as a PNG."""
    # Views import this package for its plans, and should not pay for loading Pillow.
    from bot.views.pictures.canvas import credited
    from bot.views.pictures.dungeon import draw_dungeon
    from bot.views.pictures.formation import draw_formation
    from bot.views.pictures.holdings import draw_holdings

    painters = {"formation": draw_formation, "dungeon": draw_dungeon, "holdings": draw_holdings}
    file = BytesIO()
    image = credited(painters[picture.kind](picture.data))
    # At the default level, compression is half of all the work.
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
