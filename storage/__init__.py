"""The storage layer: games' documents and message queues in a SQL database. It knows no rule."""
