"""`keeper setup`, which takes a host from no settings to a checked token."""
