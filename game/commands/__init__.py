"""From the words of a command, or of a link, to the place that they name."""
