"""Views of raids, battles, the formation and standing orders."""
