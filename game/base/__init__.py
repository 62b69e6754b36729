"""What every layer may use: errors, events, numbers, ticks and pausable work."""
