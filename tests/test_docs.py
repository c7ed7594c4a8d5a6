"""The manual's examples run as written."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support.paths import ROOT

PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def pages_with(text):
    found = sorted(path for path, page in PAGES.items() if text in page)
    return pytest.mark.parametrize("page", found, ids=[path.name for path in found])


@pages_with("```pycon")
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted > 0 and failed == 0


@pages_with("```console")
def test_command_examples(page, cli):
    for name, content in re.findall(r"```(?:text|python) (\S+)\n(.*?)```", PAGES[page], re.DOTALL):
        Path(name).write_text(content, encoding="utf-8")
    examples = re.findall(
        r"^\$ squirrel-tui (.*)\n((?:(?!\$ |```).*\n)*)", PAGES[page], re.MULTILINE
    )
    assert examples
    for command, expected in examples:
        arguments, _, typed = command.partition(" <<< ")
        status, out, _ = cli(*shlex.split(arguments), typed=typed.strip("$'").split("\\n"))
        assert status == 0
        assert doctest.OutputChecker().check_output(expected, out, doctest.ELLIPSIS), out


@pages_with("](")
def test_links_lead_somewhere(page):
    prose = re.sub("```.*?```", "", PAGES[page], flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", prose):
        content = (page.parent / target).read_text(encoding="utf-8", errors="replace")
        headings = content.lower().replace(". ", " ")
        assert not anchor or f"# {anchor}\n".replace("-", " ") in headings


def test_the_walk_through_the_code_quotes_the_real_code():
    page = PAGES[ROOT / "docs/architecture.md"]
    pieces = re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL)
    assert len(pieces) == 9
    for name, code in pieces:
        source = (ROOT / "squirrel_tui" / name).read_text(encoding="utf-8")
        assert " ".join(code.split()) in " ".join(source.split()), code
