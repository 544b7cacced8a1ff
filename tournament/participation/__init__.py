"""What the staff do so that players can take part: terms, questions, links and messages."""
