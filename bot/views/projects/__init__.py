"""Views of projects: menus for ordering one, proposals' cards, and the effects in force."""
