import gc
import os
import shutil
import sys

import pytest
from click.testing import CliRunner
from places import ROOT

from obvious_tagger.harness.cli.app import app
from obvious_tagger.harness.plugins import modules
from obvious_tagger.harness.taggers.adapter import Context
from obvious_tagger.harness.taggers.pool import Pool
from obvious_tagger.harness.taggers.registry import make_tagger

DATA = ROOT.parent / "shared" / "data"


def pytest_configure():
    # Each core already has a worker, so more threads would only wait for each other.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    gc.set_threshold(200_000)  # as the command does
    # The tests start Python many times. Where it may not save bytecode beside the source, it
    # gets a folder of its own for that.
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix = str(ROOT / ".pytest_cache" / "pyc")
        sys.dont_write_bytecode = False


@pytest.fixture(scope="session")
def missing():
    """Call with what a test needs but lacks: that skips it, but fails it under `.ci/run`."""

    def report(what):
        if os.environ.get("OBVIOUS_NO_SKIPS"):
            pytest.fail(f"{what} is missing")
        pytest.skip(f"needs {what}")

    return report


@pytest.fixture(scope="session")
def data(missing):
    """The folder of public corpora, which is read in place."""
    if not DATA.is_dir():
        assert os.environ.get("CI") != "true", "CI needs the public data in ../shared/data"
        missing("the public data in ../shared/data")
    return DATA


@pytest.fixture(scope="module")
def browser(missing):
    import chromium

    if not shutil.which("chromium"):
        missing("chromium")
    with chromium.launched() as launched:
        yield launched


@pytest.fixture
def drafts(tmp_path_factory, monkeypatch):
    """A folder for the studio's unsaved edits, in place of the user's own."""
    monkeypatch.setenv("XDG_STATE_HOME", str(folder := tmp_path_factory.mktemp("state")))
    return folder


@pytest.fixture
def write(tmp_path):
    """Write a text file in the test's own folder, and return its path."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write


@pytest.fixture
def rule_file(write):
    return lambda text: write("my.yaml", text)


@pytest.fixture
def obvious():
    """Run the command in this process. The result has exit_code, stdout and stderr."""
    modules("obvious_tagger.harness.cli")

    def run(*arguments, stdin=None):
        return CliRunner().invoke(app, list(map(str, arguments)), stdin, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def started_peers():
    started = {}
    yield started
    for tagger in started.values():
        tagger.close()


@pytest.fixture
def started_once(started_peers, monkeypatch):
    """NLTK and spaCy take seconds to start, so tests that only use them share one of each."""
    start = Pool._start

    def shared(pool, spec):
        if spec not in ("nltk", "spacy:en_core_web_sm"):
            return start(pool, spec)
        if spec not in started_peers:
            started_peers[spec] = make_tagger(spec, Context())
        return started_peers[spec]

    monkeypatch.setattr(Pool, "_start", shared)
