"""The serving process: its threads, workers, retries, logs and health."""
