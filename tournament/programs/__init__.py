"""Lets a federation's own programs write to an event."""
