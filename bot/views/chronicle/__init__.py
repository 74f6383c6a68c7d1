"""The chronicle: a campaign's whole story as one HTML page."""
