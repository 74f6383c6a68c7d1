"""Parsers for the orders about projects. What a project does is read by `prose` and `keyword_form`."""
