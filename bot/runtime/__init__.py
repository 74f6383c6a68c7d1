"""The running service: intake of updates, their handling in transactions, the scheduler and delivery."""
