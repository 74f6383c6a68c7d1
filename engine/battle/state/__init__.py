"""A running battle's state: the field, its ranks and its fighters, and their saved snapshot."""
