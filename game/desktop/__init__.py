"""The real window, clock, files and threads. Another platform would replace this folder alone."""
