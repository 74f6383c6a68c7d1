"""The Russian dictionary, which is loaded once and only when it is needed."""

from functools import cache
from typing import Any

from pymorphy3 import MorphAnalyzer


@cache
def analyzer() -> Any:
    return MorphAnalyzer()
