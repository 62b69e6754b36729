from collections import defaultdict

BLANKS = defaultdict(str)
LABEL = ""
NOTES_BY_FILE = {}
NOTES_BY_SENTENCE = {}
