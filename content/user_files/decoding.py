"""Decoder for every file that people give the bot: packs, battle files, imports and `.env`."""

from charset_normalizer import from_bytes

# ASCII adds nothing to UTF-8, but without it the library may prefer Windows-1251 for a short file in UTF-8.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251"]


def decode(data: bytes) -> str | None:
    """The text without its byte order mark, or None if it is not text in one of the encodings."""
    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    return None if match is None else str(match)
