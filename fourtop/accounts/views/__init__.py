"""The pages for logging in."""
