"""Build a download into dist/, and try it: python -m tools.package [--windows | --web]"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from shutil import copy2, copytree, rmtree
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

from tools.package.needs import ROOT, PackagingError, check_needs, check_needs_of_page

MOST_BYTES, MOST_BYTES_OF_PAGE, MOST_BYTES_OF_SITE = 25_000_000, 12_000_000, 8_500_000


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
    from tools.package.page import build_page, build_parts
    from tools.package.page_trial import try_page
    from tools.package.site import build_site

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        parts = build_parts(Path(folder))
        page, site = build_page(Path(folder), parts), build_site(Path(folder), parts)
        _check_size(page, MOST_BYTES_OF_PAGE)
        _check_size(site, MOST_BYTES_OF_SITE)
        try_page(page, site)
        _deliver(page)
        _deliver(site)


def _size_of(built: Path) -> int:
    return sum(file.stat().st_size for file in (built, *built.rglob("*")) if file.is_file())


def _check_size(built: Path, most: int) -> None:
    if (size := _size_of(built)) > most:
        raise PackagingError(f"{built.name} takes {size:,} bytes; the limit is {most:,}")


def _deliver(built: Path) -> None:
    target = ROOT / "dist" / built.name
    target.parent.mkdir(exist_ok=True)
    if built.is_dir():
        rmtree(target, ignore_errors=True)
        copytree(built, target)
    else:
        copy2(built, target)
    print(f"Built and tried dist/{built.name}: {_size_of(built) / 1e6:.1f} MB")


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.package", description=__doc__.partition(":")[0])
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--windows", action="store_true", help="build for Windows, under Wine")
    kinds.add_argument("--web", action="store_true", help="build one web page, and a site")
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
