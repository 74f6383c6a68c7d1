"""Parser for standing orders. `conditions` and `clauses` give the structure, the rest the meaning."""
