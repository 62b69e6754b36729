"""Run by Pyodide itself, under Node: most of a start would otherwise be Python compiling.

It compiles `/staging/game` in place, and writes the standard library, compiled, beside it.
"""

import importlib.util
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile

STAGING = Path("/staging")
# The game, msgspec, reportlab and Pyodide use none of these. A test imports all that is left.
LEFT_OUT = (
    *("_pyrepl", "pydoc", "pdb", "bdb", "doctest", "unittest", "test", "multiprocessing", "dbm"),
    *("sqlite3", "xmlrpc", "wsgiref", "tomllib", "zoneinfo", "mailbox", "imaplib", "poplib"),
    *("smtplib", "ftplib", "optparse", "pickletools", "tarfile", "_pydecimal", "_pydatetime"),
    *("_pyio", "turtle", "curses", "ctypes", "profile", "cProfile", "pstats", "trace", "wave"),
    *("plistlib", "configparser", "statistics", "difflib", "ensurepip", "venv", "shelve"),
    *("xml", "http", "modulefinder", "socketserver", "compileall", "symtable", "cmd", "fileinput"),
    *("pyclbr", "tabnanny", "timeit", "zipapp", "getopt", "getpass", "graphlib", "netrc", "sched"),
    *("filecmp", "pty", "tty", "tracemalloc", "stringprep", "py_compile", "_aix_support"),
    *("_osx_support", "_android_support", "_apple_support", "_ios_support"),
)
# Of these packages they use only the modules whose names begin so.
PARTLY_USED = {
    "email": ("__init__",),
    "encodings": (
        *("__init__", "aliases", "ascii", "latin_1", "utf_", "cp437", "cp1252", "mac_roman"),
        *("unicode_escape", "raw_unicode_escape"),
    ),
}


def compiled(source: bytes, name: str) -> bytes:
    """Without docstrings, and marked as needing no source to be checked against."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def compile_library() -> None:
    (library,) = (path for path in sys.path if path.endswith(".zip"))
    with ZipFile(library) as sources, ZipFile(STAGING / "python_stdlib.zip", "w") as result:
        for name in sources.namelist():
            package, _, module = name.removesuffix(".py").partition("/")
            is_used = package not in LEFT_OUT and module.startswith(PARTLY_USED.get(package, ""))
            if is_used and name.endswith(".py"):
                result.writestr(f"{name}c", compiled(sources.read(name), name))


def compile_game() -> None:
    folder = STAGING / "game"
    for file in list(folder.rglob("*.py")):
        file.with_suffix(".pyc").write_bytes(
            compiled(file.read_bytes(), str(file.relative_to(folder)))
        )
        file.unlink()


if __name__ == "__main__":
    compile_library()
    compile_game()
