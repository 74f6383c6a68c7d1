"""The campaign's rules: Lords, motivation, the army and the turn."""
