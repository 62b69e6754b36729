"""Each name has one meaning."""

import ast
from collections import Counter
from pathlib import Path

import game


def type_names(file):
    for node in ast.parse(file.read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            name = node.targets[0].id
            if name[0].isupper() and not name.isupper():
                yield name


def test_no_two_types_share_a_name():
    files = Path(game.__file__).parent.rglob("*.py")
    names = Counter(name for file in files for name in type_names(file) if name[0] != "_")
    assert len(names) > 100 and [name for name, times in names.items() if times > 1] == []
