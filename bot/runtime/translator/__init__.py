"""The translator: has the host's model put unread words into rules or orders, for a person to confirm."""
