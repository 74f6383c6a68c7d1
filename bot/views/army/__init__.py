"""Views of hiring, dismissing, the pool of motivation and prisoners."""
