"""Predictions that are already in a file."""

from obvious_tagger.errors import ObviousError
from obvious_tagger.files import STDIN

from ..adapter import Adapter, Context
from ..predictions import Predictions, read_predictions
from ..protocol import BadInput


def read(path: str, context: Context) -> Predictions:
    try:
        found = read_predictions(path if path == STDIN else str(context.path(path)), context)
    except ObviousError as error:
        raise BadInput.of(error) from None
    return Predictions(path, found.in_tagset(context.prediction_tagset))


FILE = Adapter("file", "PATH", "Predictions that a tagger has already written", read)
