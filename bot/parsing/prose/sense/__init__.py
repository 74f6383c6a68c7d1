"""The second stage of the prose parser, which joins phrases into statements and passages."""
