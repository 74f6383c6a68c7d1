"""Orders for seats, roles and each Lord in person."""
