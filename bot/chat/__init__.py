"""What a platform adapter sees: messages, incoming updates, and the interface that it implements."""
