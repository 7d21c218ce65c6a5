"""Each lesson's notebook is linked, installs the site's package, and runs from top to bottom."""

import os
import re

import nbformat
import pytest
from nbclient import NotebookClient
from selectolax.lexbor import LexborHTMLParser

from tests.browser.addresses import LESSONS


def linked_notebook(site, path):
    page = LexborHTMLParser((site.directory / path / "index.html").read_bytes())
    file = site.directory / path / page.css_first("a[download][href$='.ipynb']").attrs["href"]
    notebook = nbformat.read(file, as_version=4)
    nbformat.validate(notebook)
    return notebook, page


def printed(cell):
    return "".join(output.text for output in cell.outputs if output.get("name") == "stdout")


@pytest.fixture(scope="module")
def execute(tmp_path_factory):
    """Runs a notebook in the one kernel that all share, cleared of the last one's names."""
    folder = tmp_path_factory.mktemp("notebooks")
    client = NotebookClient(nbformat.v4.new_notebook(), resources={"metadata": {"path": folder}})

    def execute(notebook):
        notebook.cells.insert(0, nbformat.v4.new_code_cell("%reset -f"))
        client.nb = notebook
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)

    with client.setup_kernel():
        yield execute


@pytest.mark.parametrize("path", LESSONS)
def test_a_notebook_holds_its_lesson_and_prints_what_the_page_shows(site, path, execute):
    notebook, page = linked_notebook(site, path)
    install = notebook.cells.pop(0)
    assert install.source == f"%pip install {site.url}lossguide.tar.gz"
    text = "\n".join(cell.source for cell in notebook.cells)
    assert re.findall(r"\{\{|\{ *#|\d@[a-z]|^!!!|^\?\?\?|\.md[)#]|\]\(#| \|\| ", text, re.M) == []
    assert text.count("$$") == 2 * len(page.css(".formula"))
    assert len(re.findall(r"^\*\*(?:Exercise|문제)\.", text, re.M)) == len(page.css(".exercise"))

    snippets = [(cell, printed(cell)) for cell in notebook.cells if cell.get("outputs")]
    assert len(snippets) == len(page.css(".snippet-run"))
    for cell, _ in snippets:
        cell.outputs.clear()
    execute(notebook)
    for cell, shown in snippets:
        assert printed(cell) == shown


def test_the_first_cell_installs_the_package_and_a_solution_is_marked(site, tmp_path):
    notebook, _ = linked_notebook(site, "en/regression-losses/")
    marking = next(cell for cell in notebook.cells if 'diagnose(mse, "mse"' in cell.source)
    # This one's sum is named, which shows that the reader's function reaches the marker.
    attempt = "import lossguide\nprint(lossguide.__file__)\nmse = lambda y, p: sum((y - p) ** 2)"
    notebook.cells[1:] = [nbformat.v4.new_code_cell(attempt), marking]
    into_scratch = {"PIP_TARGET": str(tmp_path), "PIP_NO_DEPS": "1", "PIP_NO_INDEX": "1"}
    into_scratch |= {"PIP_NO_BUILD_ISOLATION": "0", "PYTHONPATH": ""}  # To pip, 0 is no isolation.
    client = NotebookClient(notebook, resources={"metadata": {"path": tmp_path}})
    client.execute(env={**os.environ, **into_scratch})
    assert printed(notebook.cells[1]).startswith(str(tmp_path))
    assert "sum" in printed(marking)
