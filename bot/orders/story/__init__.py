"""The orders with which the master tells a story, and the Lords answer it."""
