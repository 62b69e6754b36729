"""Only a file of the right kind is replaced, and never by half."""

import errno
import os
import sys

import pytest

each_kind = pytest.mark.parametrize(
    ("command", "name", "signature"),
    [("worksheet", "a.pdf", b"%PDF"), ("--screenshot", "a.png", b"\x89PNG")],
)


@pytest.mark.parametrize("command", ["worksheet", "--screenshot"])
def test_another_kind_of_file_is_left_alone(run, home, command):
    notes = home / "notes.txt"
    notes.write_text("mine")
    status, _, err = run(command, notes)
    assert status == 2 and "left alone" in err and notes.read_text() == "mine"


@each_kind
def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(
    run, home, monkeypatch, command, name, signature
):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (home / name).write_bytes(signature)
    monkeypatch.setattr(os, "fsync", full_disk)
    status, out, err = run(command, home / name)
    assert (status, out) == (1, "") and "No space left" in err
    assert {file.name: file.read_bytes() for file in home.iterdir()} == {name: signature}


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and permissions")
@each_kind
def test_a_replaced_file_keeps_its_link_and_its_permissions(run, home, command, name, signature):
    real = home / "real"
    real.write_bytes(b"old")
    real.chmod(0o640)
    (home / name).symlink_to(real)
    assert run(command, home / name).status == 0
    assert real.read_bytes().startswith(signature) and real.stat().st_mode & 0o777 == 0o640
