"""What the translator tells people, and the brief that it gives a model."""
