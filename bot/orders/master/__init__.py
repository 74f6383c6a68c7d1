"""Orders for what only the master does: settings, edits, packs and undo."""
