"""The staff's pages for closing a stage and for its rounds."""
