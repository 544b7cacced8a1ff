"""The desk, check-in and sign-up pages."""
