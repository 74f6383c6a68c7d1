"""Loader for the crawl's bundled dungeons, cards and items."""

from functools import cache

from content.rulebook import read_sections
from engine.crawl.book import Crawlbook


@cache
def bundled_crawlbook() -> Crawlbook:
    return Crawlbook.model_validate(read_sections("crawl"))
