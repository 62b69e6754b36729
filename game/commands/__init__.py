"""From the words of a command, or of a link, to the screen that they ask for."""
