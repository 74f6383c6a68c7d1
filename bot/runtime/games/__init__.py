"""Loading, running and saving games inside one transaction."""
