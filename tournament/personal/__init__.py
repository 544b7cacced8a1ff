"""A player's own pages, which their link opens."""
