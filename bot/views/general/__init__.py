"""Views that belong to no one topic: the next step, the rules and linking."""
