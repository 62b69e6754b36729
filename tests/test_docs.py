"""The manual's examples are run, and give what it shows."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
COMMAND_LINE = ROOT / "docs/command-line.md"
EXAMPLES = re.findall(r"\$ towers-and-rings (.*)\n([^$`]*)", COMMAND_LINE.read_text("utf-8"))


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[words for words, _ in EXAMPLES])
def test_a_command(spawn, command, shown):
    assert spawn(*command.split()).communicate() == (shown, "")


def test_the_python():
    results = doctest.testfile(str(COMMAND_LINE), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    for page in pages:
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), link


def test_no_example_has_a_sign_that_cmd_would_take_for_its_own(spawn):
    commands = [command for command, _ in EXAMPLES]
    commands += re.findall(r"  towers-and-rings (.*)", spawn("--help").communicate()[0])
    assert len(commands) > 15 and not re.search(r"[\^&|<>%']", " ".join(commands))
