"""The handlers for one message, button press or timer."""
