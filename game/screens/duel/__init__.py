"""Two friends on two boards."""
