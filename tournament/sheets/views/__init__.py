"""The pages for score sheets."""
