"""A function that returns too many or too few tags loses that sentence, and no more.

Its words are marked where the function runs, and judged once the whole corpus is back.
"""

from dataclasses import replace

from obvious_tagger.errors import TaggerError
from obvious_tagger.tokens import Tokens

from ..corpus import Corpus
from ..names import how_many

_MARK = "\0"
ADVICE = "Return one item for each word, with None where there is no tag."


def miscounted(returned: int, asked: int) -> list[str]:
    """Marked labels to take the place of such a sentence's tags."""
    return [f"{_MARK}{how_many(returned, 'tag')} for {how_many(asked, 'word')}"] * asked


def is_miscounted(label: str) -> bool:
    return label.startswith(_MARK)


def in_sentence(tokens: Tokens, number: int) -> str:
    """Where a function went wrong, for a message."""
    start = " ".join(tokens.between(number, number + 1).words.to_list()[:8])
    return f"in the sentence '{start[:80]}'"


def without_miscounted(output: Corpus) -> Corpus:
    """The output with those sentences untagged, and a note of them. Most sentences must be good."""
    tags, tokens = output.layers.get("tag"), output.tokens
    if tags is None or not any(map(is_miscounted, tags.values)):
        return output
    bad = tags.take(tokens.starts[:-1]).where(is_miscounted)
    first = int(bad.argmax())
    returned = tags.at(tokens.starts[first])[1:]
    blank = tags.map(lambda label: "" if is_miscounted(label) else label)
    output = replace(output, layers={"tag": blank})
    if 2 * bad.sum() > len(bad):
        error = TaggerError(f"it returned {returned}, {in_sentence(tokens, first)}", ADVICE)
        error.output = output
        raise error
    note = (
        f"answers of the wrong length leave {how_many(int(bad.sum()), 'sentence')} untagged, "
        f"the first with {returned}"
    )
    return replace(output, note=note)
