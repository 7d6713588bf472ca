import os

import pytest
from click.testing import CliRunner
from places import ROOT

from obvious_tagger.harness.cli.app import app
from obvious_tagger.harness.plugins import modules

DATA = ROOT.parent / "shared" / "data"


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
