"""The pages that belong to no event, and what every request passes through."""
