"""A small toolkit for drawing and input. It knows neither puzzle."""
