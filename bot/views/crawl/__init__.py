"""Views of the dungeon crawl."""
