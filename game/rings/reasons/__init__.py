"""Facts, steps and proofs about a board, as data. `game.words` turns them into sentences."""
