"""Orders for hiring, dismissing, the pool of motivation and prisoners."""
