"""The chat commands ("orders"): each turns a message or a press into an engine command or a question."""
