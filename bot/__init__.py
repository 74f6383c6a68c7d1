"""The chat bot: platform adapters, the runtime, order parsing and views."""
