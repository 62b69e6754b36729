"""All that belongs to the player, and the format in which it is saved."""
