"""Speed and memory, each beside its baseline. It reads /proc, so it runs on Linux."""
