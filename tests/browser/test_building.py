"""The build and the live preview, run on a copy of the project."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from docs._tools.content.layout import NODE_MODULES, ROOT, RUNTIME_WHEELS

MKDOCS = [sys.executable, "-m", "mkdocs"]


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "project"
    for folder in ("docs", "lossguide", "requirements"):
        shutil.copytree(ROOT / folder, root / folder)
    for file in ("mkdocs.yml", "pyproject.toml", "package.json", "README.md"):
        shutil.copy(ROOT / file, root)
    return root


@pytest.fixture
def set_up_project(project, site):
    """With the cache that the site's build has filled, which no edit may hide behind."""
    for folder in (NODE_MODULES, RUNTIME_WHEELS, ROOT / ".cache"):
        (project / folder.name).symlink_to(folder)
    return project


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_before_set_up_the_error_names_the_command(project):
    shutil.copytree(ROOT / "tests", project / "tests")
    for command in ([*MKDOCS, "build"], [sys.executable, "-m", "pytest"]):
        result = subprocess.run(command, cwd=project, capture_output=True, text=True)
        assert result.returncode != 0
        assert "run `make setup`" in result.stderr


UNLINKED = ("docs/en/entropy.md", "{{ formula entropy }}", "$$x = 1$$", "without a function")
FALSE = ("docs/_shared/formulas/kl-divergence/expansion.tex", "- H(P)", "+ H(P)", "is false")
UNREADABLE = ("docs/en/entropy.md", "title: ", "title: Entropy: ", "md:2: bad YAML")


@pytest.mark.parametrize("faults", [[UNLINKED, FALSE], [UNREADABLE]])
def test_even_a_quiet_build_refuses_and_writes_no_site(set_up_project, faults):
    for file, old, new, _ in faults:
        edit(set_up_project / file, old, new)
    command = [*MKDOCS, "build", "--quiet"]
    result = subprocess.run(command, cwd=set_up_project, capture_output=True, text=True)
    assert result.returncode != 0
    for file, *_, words in faults:
        assert f"{file}:" in result.stderr and words in result.stderr
    assert "Traceback" not in result.stderr
    assert not (set_up_project / "site").exists()


def test_checking_one_page_notices_that_its_function_is_broken(set_up_project):
    with (set_up_project / "lossguide/__init__.py").open("a") as file:
        file.write("mae = mse\n")
    # The edit would have every page's figures drawn again.
    shutil.rmtree(set_up_project / "docs/_shared/figures")
    command = [sys.executable, "-m", "docs._tools.checks", "regression-losses"]
    result = subprocess.run(command, cwd=set_up_project, capture_output=True, text=True)
    assert result.returncode == 1
    assert "mae: " in result.stdout and "this code prints" in result.stdout


def test_the_preview_needs_no_framework_and_reloads_shared_files(set_up_project, browser, tmp_path):
    for framework in ("torch", "keras", "sklearn", "pandas"):
        (tmp_path / f"{framework}.py").write_text("raise ImportError('not for the build')")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path), "SITE_URL": "https://example.org/"}
    command = [*MKDOCS, "serve", "--no-strict", "--dev-addr", address]
    with subprocess.Popen(
        command, cwd=set_up_project, env=environment, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            page = browser.new_page()
            page.goto(f"http://{address}/en/")
            snippet = set_up_project / "docs/_shared/snippets/index/two-losses.pycon"
            expect(page.locator(".checked").first).to_be_visible()
            edit(snippet, ">>> ", '>>> print("this")\nreloaded\n>>> ')
            expect(page.locator(".snippet-expected")).to_contain_text("reloaded", timeout=300_000)
            # That output is false, so the preview carries on without its ticks.
            expect(page.locator(".checked")).to_have_count(0)
            page.close()
        finally:
            server.terminate()
