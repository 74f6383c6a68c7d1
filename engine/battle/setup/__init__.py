"""Before the first round: who fights, with what gear, and where they stand."""
