"""The owner's pages for backups."""
