"""The oldest release of each dependency that we allow, for pip: python -m tools.lower_bounds"""

import tomllib
from pathlib import Path

if __name__ == "__main__":
    settings = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    for requirement in project["dependencies"] + project["optional-dependencies"]["test"]:
        print(requirement.replace(">=", "=="))
