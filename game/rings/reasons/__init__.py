"""Steps and proofs. Grades, seeds and a hint's first line come from these, so they are fixed."""
