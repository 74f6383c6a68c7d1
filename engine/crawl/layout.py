"""A dungeon's floor plan, drawn as rows of text."""

from engine.data import unsound

Spot = tuple[int, int]
"""A column and a row, from the top left."""

ENTRANCE, CARD, ROCK = "E", "#", "."
LARGEST = 9
"""Cells a side: any more could not be read on a phone."""

DIRECTIONS: dict[str, Spot] = {"north": (0, -1), "west": (-1, 0), "east": (1, 0), "south": (0, 1)}


def read_layout(drawing: str) -> dict[Spot, int]:
    """Reads a drawn map into its cells, each with its distance from the entrance, nearest first."""
    rows = drawing.split()
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != ROCK}
    if strange := set(signs.values()) - {ENTRANCE, CARD}:
        raise unsound("map-sign", "a map is not drawn with `{found}`", found=min(strange))
    if any(max(spot) >= LARGEST for spot in signs):
        raise unsound("map-too-large", "a map is at most {most} cells a side", most=LARGEST)
    reached = [spot for spot, sign in signs.items() if sign == ENTRANCE]
    if len(reached) != 1:
        raise unsound("map-entrance", "a map needs exactly one entrance")
    depths = {reached[0]: 0}
    for x, y in reached:
        for across, down in DIRECTIONS.values():
            if (spot := (x + across, y + down)) in signs and spot not in depths:
                depths[spot] = depths[x, y] + 1
                reached.append(spot)
    if len(depths) < len(signs):
        raise unsound("map-split", "some of a map's cells cannot be reached from its entrance")
    return depths
