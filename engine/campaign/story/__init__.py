"""Rules for the story that the master tells: narration, offered scenes, rolls and own missions."""
