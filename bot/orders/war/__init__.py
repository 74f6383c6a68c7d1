"""Orders for raids, battles, the formation and standing orders."""
