"""What the coach does with the reasons: which to give, in what pages, and what to ask."""
