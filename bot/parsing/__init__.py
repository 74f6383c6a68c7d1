"""Text to values: words, names, numbers, dice, times and effects. It knows no order and no view."""
