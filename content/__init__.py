"""The game's content, which changes without code: YAML packs and Fluent texts, and their loaders."""
