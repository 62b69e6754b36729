"""The running game, on whatever platform it is handed."""
