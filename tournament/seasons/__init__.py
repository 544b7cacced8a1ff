"""Many events that feed one ranking and one final."""
