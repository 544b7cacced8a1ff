"""Background jobs. The queue is in the database, and Redis only wakes the workers."""
