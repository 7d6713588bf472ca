"""Predictions that are already in a file."""

from ..predictions import Predictions
from ..protocol import Adapter

FILE = Adapter("file", "PATH", "Predictions that a tagger has already written", Predictions)
