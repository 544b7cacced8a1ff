"""What the site runs on: the data folder, files, the database and the cache."""
