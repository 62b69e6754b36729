"""The Climb, and its result."""
