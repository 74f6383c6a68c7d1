"""The views, which render events and state as platform-neutral messages, buttons and pictures."""
