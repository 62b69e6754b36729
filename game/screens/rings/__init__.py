"""The Olympic rings."""
