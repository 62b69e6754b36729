"""Build the download for this system into dist/, and try it: python -m tools.package [--windows]"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from shutil import copy2
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

from tools.package.needs import ROOT, PackagingError, check_needs

MOST_BYTES = 25_000_000


def package(*, under_wine: bool) -> None:
    check_needs(under_wine=under_wine)
    # These need the game and its dependencies, so they are imported after the check.
    from tools.package.building import build
    from tools.package.trial import try_download
    from tools.package.wine import package_under_wine

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if under_wine:
            package_under_wine(Path(folder))
            return
        download = build(Path(folder))
        size = download.stat().st_size
        if size >= MOST_BYTES:
            raise PackagingError(f"the download takes {size:,} bytes; the limit is {MOST_BYTES:,}")
        try_download(download, Path(folder))
        (ROOT / "dist").mkdir(exist_ok=True)
        copy2(download, ROOT / "dist")
    print(f"Built and tried dist/{download.name}: {size / 1e6:.1f} MB")


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.package", description=__doc__.partition(":")[0])
    parser.add_argument("--windows", action="store_true", help="build for Windows, under Wine")
    options = parser.parse_args()
    try:
        package(under_wine=options.windows and sys.platform != "win32")
    except PackagingError as error:
        sys.exit(f"Nothing was put in dist: {error}.")
    except CalledProcessError as error:
        sys.exit(f"Nothing was put in dist: {Path(error.cmd[0]).name} failed, as it says above.")


if __name__ == "__main__":
    main()
