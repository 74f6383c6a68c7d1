"""What fighters choose to do: standing orders, targets, extra dice, and when a Lord is asked."""
