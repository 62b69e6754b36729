"""Installing or building the game compiles its languages, for gettext reads only .mo files."""

from pathlib import Path
from runpy import run_path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileLanguages(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        run_path(str(Path(self.root, "tools", "languages", "compiling.py")), run_name="__main__")
