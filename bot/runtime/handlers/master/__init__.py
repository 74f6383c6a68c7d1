"""The handlers for what a master brings or takes away: packs, sheets, narration and erasing."""
