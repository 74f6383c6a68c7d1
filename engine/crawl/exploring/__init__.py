"""The party on the map: how cards are dealt and turned, who steers, and where a step leads."""
