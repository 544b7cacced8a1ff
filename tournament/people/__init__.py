"""The same person across the events that belong to a season."""
