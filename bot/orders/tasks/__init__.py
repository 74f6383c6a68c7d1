"""Orders for missions, scenes, crawls as a task, and rewards."""
