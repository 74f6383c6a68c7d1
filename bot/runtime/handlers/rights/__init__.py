"""Who may act in a campaign: membership of its chats, and an admin's takeover."""
