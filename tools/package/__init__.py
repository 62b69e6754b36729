"""Making the downloads: one file that starts on a double click, with nothing installed."""
