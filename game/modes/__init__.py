"""The ways to play: what is allowed, what counts as help, and what sets a record.

A mode knows no pygame and no clock. It is told what the player wants, and answers with events.
"""
