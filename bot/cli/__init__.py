"""The `keeper` command, and the wiring of the service that it starts."""
