"""Parsers for lengths of time, clock times, dates and time zones."""
