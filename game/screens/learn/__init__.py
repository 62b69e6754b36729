"""Learn: the map of the lessons, and the one screen that plays them all."""
