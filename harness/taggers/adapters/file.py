"""Predictions that are already in a file."""

from dataclasses import replace

from obvious_tagger.errors import ObviousError
from obvious_tagger.files import STDIN

from ..adapter import Adapter, Context
from ..predictions import Predictions, read_predictions
from ..protocol import BadInput, Tagger
from ..tags_alone import TAGS_ALONE, TagsAlone


def read(path: str, context: Context) -> Tagger:
    try:
        found = read_predictions(path if path == STDIN else str(context.path(path)), context)
    except ObviousError as error:
        raise BadInput.of(error) from None
    if found.format == TAGS_ALONE:
        return TagsAlone.read_as_words(replace(found, name=path), context.prediction_tagset)
    return Predictions(path, found.in_tagset(context.prediction_tagset))


FILE = Adapter("file", "PATH", "Predictions that a tagger has already written", read)
