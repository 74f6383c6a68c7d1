"""Views of seats, roles and each Lord in person."""
