"""The handlers for the crawl: its commands and timers, its deck, and its part in a campaign."""
