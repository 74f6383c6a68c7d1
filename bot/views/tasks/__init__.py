"""Views of missions, scenes, crawls as a task, and rewards."""
