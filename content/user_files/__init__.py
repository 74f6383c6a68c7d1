"""Reading the files that people write: packs and battle files."""
