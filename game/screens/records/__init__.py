"""Every record."""
