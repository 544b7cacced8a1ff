"""The finalists and the prizes, revealed one at a time on the projector."""
