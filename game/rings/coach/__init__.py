"""What the coach does with the method: which hint to give, in what pages, and what to reply."""
