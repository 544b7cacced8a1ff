"""When things happen, and what the hall is told meanwhile."""
