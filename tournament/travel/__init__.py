"""A whole event as one file, to carry it from one site to another."""
