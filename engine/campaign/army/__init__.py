"""Rules for hiring, dismissing, the pool of motivation and prisoners."""
