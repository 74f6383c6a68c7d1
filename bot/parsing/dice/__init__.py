"""Parser for rolls as people write them."""
