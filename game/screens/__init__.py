"""Each screen wires a mode to some parts. It is built on entry, and keeps nothing that matters."""
