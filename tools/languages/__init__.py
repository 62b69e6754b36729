"""The catalogues in languages/."""
