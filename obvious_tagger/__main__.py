"""`python -m obvious_tagger` is the `obvious` command."""

from importlib import import_module

import_module("obvious_tagger.harness.cli").main()
