"""Taking updates and timers from the database in fair batches, one transaction each."""
