"""The dungeon crawl's orders."""
