"""Emptying the outbox: finishing drafts, drawing pictures and sending messages."""
