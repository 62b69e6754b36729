"""Watching the recursion."""
