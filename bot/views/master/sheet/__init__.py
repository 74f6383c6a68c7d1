"""Views of the campaign sheet: its text, the difference that one makes, and its problems."""
