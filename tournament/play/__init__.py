"""What draws, the floor and sheets all need: games, seats, and who has earned a seat."""
