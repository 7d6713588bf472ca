"""Predictions that are already in a file."""

from obvious_tagger.errors import ObviousError

from ..predictions import Predictions
from ..protocol import Adapter, BadInput, Context


def read(path: str, context: Context) -> Predictions:
    try:
        return Predictions(path, context)
    except ObviousError as error:
        raise BadInput.of(error) from None


FILE = Adapter("file", "PATH", "Predictions that a tagger has already written", read)
