"""Reads the words of a list, however it was typed or saved, and refuses what is ambiguous."""

import re
from pathlib import Path

from ..errors import ObviousError, Place, RuleFileError
from ..files import read_text
from ..labels import compose
from .document import Value
from .yaml_advice import quote_it

CURLY_ADVICE = 'Use straight quotes, as in ",". Word processors curl them; a text editor does not.'
_AS_ONE = "several words stand as one item of the list"
_CURLY = re.compile(r"[“„‘]\S{1,100}?[”“’](?=[\s,\]]|$)")
_SEVERAL = re.compile(r"\w[,;] +\w|\w\t+\w")
_COMMENT = re.compile(r"^# +\w.*", re.MULTILINE)
# A word in quotes, after a dash or before a comma.
_MARKED_UP = re.compile(r"""^(?:["']\w+["']|- \w|\w*[^\W\d][,;])""", re.MULTILINE)


def names(value: Value, what: str) -> list[tuple[str, Value]]:
    """The items of a list, or of one string with commas, bars or spaces between them."""
    if value.is_text:
        return [(compose(name), value) for name in re.findall(r"[^\s,|]+", value.text(what))]
    return [(compose(item.text(what)), item) for item in value.items(what)]


def typed_words(value: Value) -> list[str]:
    """An entry may have spaces. Whether it should depends on the tests that use its list."""
    if value.is_text:
        _check_string(value)
        return [word for word, _ in names(value, "a word")]
    nodes = value.nodes("a list")
    if len(nodes) == 1 and isinstance(nodes[0].value, str) and _MARKED_UP.match(nodes[0].value):
        raise Value(nodes[0], value.source).error(_AS_ONE, "Write the words as [a, an, the].")
    words, problems = [], []
    for node in nodes:
        is_plain = isinstance(word := node.value, str) and word.isalnum()
        try:
            words.append(word if is_plain else _odd_word(Value(node, value.source)))
        except ObviousError as error:
            problems.append(error)
    if problems:
        raise RuleFileError(problems)
    return list(map(compose, words))


def _odd_word(item: Value) -> str:
    if not item.is_text or item.is_blank:
        advice = 'Put a mark such as ?, :, -, # or [ in double quotes: "?".'
        raise item.error("this is not a word", advice)
    word, is_bare = item.text("a word"), not item.is_quoted
    start = item.node.start_mark
    if is_bare and _CURLY.match(item.source.lines[start.line], start.column):
        raise item.error("curly quotes round a word", CURLY_ADVICE)
    if word != word.strip():
        advice = "Delete the space. A word with an apostrophe in front goes in double quotes."
        raise item.error(f"the word '{word}' starts or ends with a space", advice)
    if _SEVERAL.search(word):
        raise item.error(_AS_ONE, "Write the words as [a, an, the].")
    return word


def spaced_entries(value: Value) -> list[Value]:
    """The entries of a typed list that have a space in them."""
    nodes = [] if value.is_text or value.is_mapping else value.node.value
    return [Value(node, value.source) for node in nodes if " " in node.value]


def not_one_word(item: Value, name: str) -> ObviousError:
    advice = (
        f"Write the words as [a, an, the]. If they are a phrase, test it with phrase-in({name}). "
        "If this is one word with a space in it, put it in double quotes."
    )
    return item.error(_AS_ONE, advice)


def _check_string(value: Value) -> None:
    text = value.text("a list")
    if re.fullmatch(r"\S+\.(txt|csv|tsv)", text):
        advice = f"To read the words from it, write {{file: {text}}}."
        raise value.error("a file's name stands as a word", advice)
    if value.comment and value.node.end_mark.column and not re.search(r"\w", value.comment):
        advice = 'Write the list in brackets, with quotes round the marks: ["$", "#"].'
        raise value.error("'#' hides the rest of this line of the list", advice)
    mark = r"(?<!\S)[,|](?!\S)|(?<=\d),(?=\d)|(?<=\w);(?= \w)"
    bracket_it = 'Write the words in brackets, with quotes round odd ones: [a, ",", "1,000"].'
    doubts = [
        (_CURLY.pattern, "curly quotes round a word", CURLY_ADVICE),
        (mark, "this mark could be part of a word or stand between words", bracket_it),
        (r'(?<!\S)"\S+"', "quotes in a list that has no brackets", 'Write it as [a, ",", b].'),
    ]
    if not value.is_quoted:
        advice = f"{quote_it('#')} Use [...]."
        doubts.append((r"(?<!\S)#\S*", "'#' here is a word, not a comment", advice))
    for pattern, cause, advice in doubts:
        if found := re.search(pattern, text):
            raise ObviousError(cause, advice, value.place(found.start(), len(found[0])))


def words_in_file(path: Path) -> list[str]:
    """A word on each line. Blank lines and comments are skipped."""
    text = _COMMENT.sub("", compose(read_text(path)))
    words = list(filter(None, map(str.strip, text.split("\n"))))
    found = _SEVERAL.search(text)
    # A stray word may hold any mark, but marks on most lines belong to some other format.
    if not found and 2 * len(_MARKED_UP.findall(text)) > len(words):
        found = _MARKED_UP.search(text)
    if found:
        place = Place(str(path), text.count("\n", 0, found.start()) + 1)
        advice = "Put each word on a line of its own, with no commas, quotes or dashes."
        raise ObviousError("this line holds more than a word", advice, place)
    return words
