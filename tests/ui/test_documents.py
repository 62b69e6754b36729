import sys
from types import SimpleNamespace

import pytest

from game.base.errors import OutputError
from game.desktop import windows
from game.desktop.documents import DocumentsFolder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows starts the viewer itself")


@pytest.mark.parametrize("original", [None, "/their/own"])
def test_a_download_keeps_its_own_libraries_from_the_viewer(monkeypatch, original):
    started = []
    monkeypatch.setattr("subprocess.Popen", lambda _, env, **__: started.append(env))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    DocumentsFolder().show("a.pdf")
    assert [environment.get("LD_LIBRARY_PATH") for environment in started] == [original]


def test_with_no_viewer_it_says_where_the_file_is(home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    with pytest.raises(OutputError, match=r"No program here can open it\. It is in a\.pdf"):
        DocumentsFolder().show("a.pdf")


def test_on_windows_a_download_keeps_its_own_dlls_from_the_viewer(monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(SetDllDirectoryW=calls.append)
    monkeypatch.setattr(windows, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr("os.startfile", calls.append, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", "unpacked", raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        DocumentsFolder().show("a.pdf")
    assert calls == [None, "a.pdf", "unpacked"]
