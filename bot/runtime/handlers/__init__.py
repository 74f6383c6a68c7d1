"""What the bot does with one message, button press or timer."""
