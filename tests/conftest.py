import gc
import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from docs._tools.content.layout import NODE_MODULES, RUNTIME_WHEELS
from tests.browser.hosting import serve_shared


def pytest_addoption(parser):
    parser.addoption(
        "--site", help="keep the tests' build in this folder, and reuse one found there"
    )


def pytest_configure(config):
    os.environ.setdefault("KERAS_BACKEND", "torch")
    if missing := [f.name for f in (NODE_MODULES, RUNTIME_WHEELS) if not f.is_dir()]:
        raise pytest.UsageError(
            f"{', '.join(missing)} missing: run `make setup`, then `source .venv/bin/activate`"
        )
    # A build holds its own address, so the process that outlives every worker serves it.
    if not hasattr(config, "workerinput"):
        stack = ExitStack()
        config.add_cleanup(stack.close)
        folder = Path(config.option.site or stack.enter_context(TemporaryDirectory())).resolve()
        url = stack.enter_context(serve_shared(folder))
        os.environ.update(TEST_SITE_URL=url, TEST_SITE_DIRECTORY=str(folder))


def pytest_collection_modifyitems(items):
    # By their turn the build has cached the figures and formulas, so neither is worked out twice.
    items.sort(key=lambda item: item.nodeid.startswith("tests/docs/"))
    gc.freeze()  # Or every full collection walks all that has been imported.
