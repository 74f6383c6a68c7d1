"""Views of the story that the master tells."""
