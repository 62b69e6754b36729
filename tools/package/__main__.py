"""Build a download into dist/, and try it: python -m tools.package [--windows | --web]"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from shutil import copy2
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

from tools.package.needs import ROOT, PackagingError, check_needs, check_needs_of_page

MOST_BYTES, MOST_BYTES_OF_PAGE = 25_000_000, 12_000_000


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
        _check_size(download, MOST_BYTES)
        try_download(download, Path(folder))
        _deliver(download)


def package_page() -> None:
    check_needs_of_page()
    from tools.package.page import build_page
    from tools.package.page_trial import try_page

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page = build_page(Path(folder))
        _check_size(page, MOST_BYTES_OF_PAGE)
        try_page(page)
        _deliver(page)


def _check_size(file: Path, most: int) -> None:
    if (size := file.stat().st_size) > most:
        raise PackagingError(f"{file.name} takes {size:,} bytes; the limit is {most:,}")


def _deliver(file: Path) -> None:
    (ROOT / "dist").mkdir(exist_ok=True)
    copy2(file, ROOT / "dist")
    print(f"Built and tried dist/{file.name}: {file.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.package", description=__doc__.partition(":")[0])
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--windows", action="store_true", help="build for Windows, under Wine")
    kinds.add_argument("--web", action="store_true", help="build the game as one web page")
    options = parser.parse_args()
    try:
        if options.web:
            package_page()
        else:
            package(under_wine=options.windows and sys.platform != "win32")
    except PackagingError as error:
        sys.exit(f"Nothing was put in dist: {error}.")
    except CalledProcessError as error:
        sys.exit(f"Nothing was put in dist: {Path(error.cmd[0]).name} failed, as it says above.")


if __name__ == "__main__":
    main()
