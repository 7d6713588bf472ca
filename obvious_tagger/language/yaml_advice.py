"""YAML's complaints, put in the words of someone who has never heard of YAML."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml


class Diagnosis(NamedTuple):
    """A fault in YAML, at a line and column from 0. A `local` one is plain from its own line."""

    line: int
    column: int
    cause: str
    advice: str
    local: bool = True


def quote_it(word: str) -> str:
    quoted = f"'{word}'" if '"' in word or "\\" in word else f'"{word}"'
    return f"If it is a word, put it in quotes: {quoted}."


SPECIAL = "'{}' has a meaning of its own in YAML"
_QUOTE_ALL = "Put single quotes round all the text after the key or the dash."
QUOTE_PATTERN = "Put single quotes round the whole pattern, as in {match: 'a{0,2} <word(b, c)>'}."
_COUNT = re.compile(r"""(?:'[^']*'|"[^"]*"|[^'"])*?[\w)>] ?(\{[\d ,]+\})""")
_KEY = r"\s*(?:- +)?[\w-]+"
# Each pattern's group is the place of the fault in a line.
_LINE_FAULTS = [
    (r"(```)", "a code fence from a Markdown page", "Delete this line."),
    (r" *(?:- *)?(\t)", "a tab in the indentation", "Indent with spaces, two for each level."),
    (r" *([–—•]) ", "a typographic dash or bullet", "Start the item with a plain hyphen: '- '."),
    (r" *(-)[\w-]+:", "no space after the dash", "Write '- ' with a space, as in '- id: my-rule'."),
    (_KEY + r"(:)[^\s]", "no space after the colon", "Write, for example, 'set: noun'."),
]


def diagnoses(error: yaml.MarkedYAMLError, lines: list[str], keys: set[str]) -> Iterator[Diagnosis]:
    """Explanations that fit, the likeliest first. `keys` are words likely to be meant as keys."""
    problem, context = error.problem or "", error.context or ""
    (line, column), (opened, opened_column) = (
        (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    text, in_list = lines[line], "flow" in context
    if "nesting" in problem:
        yield Diagnosis(line, column, "nested too deeply", "Simplify the file.", False)
    if (in_list or re.search(r"[:-] +[\[{]", text[:column])) and (count := _COUNT.match(text)):
        cause = "a count's braces inside {...} need quotes"
        yield Diagnosis(line, count.start(1), cause, QUOTE_PATTERN)
    # YAML often notices a fault only on the next line that has any text.
    above = next((n for n in range(line - 1, -1, -1) if lines[n].split("#")[0].strip()), line)
    suspects = [opened] if "simple key" in context else [line] if in_list else [line, above]
    for number in suspects:
        for pattern, cause, advice in _LINE_FAULTS:
            if found := re.match(pattern, lines[number]):
                yield Diagnosis(number, found.start(1), cause, advice)
    for number in suspects:
        found = re.match(r"\s*(?:- +)?([\w-]+)(?![\w-]|\s*:)", lines[number])
        looks_like_entry = re.fullmatch(r"\s*[\w-]+ +(\w+|\[.*)", lines[number])
        if found and not in_list and (found[1] in keys or looks_like_entry):
            advice = f"Write '{found[1]}: ...', with a colon and a space."
            yield Diagnosis(number, found.end(1), f"a colon is missing after '{found[1]}'", advice)

    if "single document" in context:
        yield Diagnosis(line, column, "a second document", "Delete the line of dashes.")
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            advice = "Use single quotes round this text, or double each backslash."
            yield Diagnosis(line, column, "a backslash between double quotes", advice)
        advice = 'Close it. A word with an apostrophe in front goes in double quotes: "\'s".'
        yield Diagnosis(opened, opened_column, "this quote is never closed", advice)
    if in_list:
        yield from _unclosed_list(lines, line)
    if "block scalar" in context or re.search("an (alias|anchor)|a tag", context):
        line, column = opened, opened_column
    mark = lines[line][column : column + 1]
    if mark and mark in "*&!%@`|>,?:" and "mapping values" not in problem:
        advice = quote_it(re.split(r"(?<=.)[\s,\]]", lines[line][column:])[0])
        if mark == ",":
            advice += " Otherwise delete it."
        yield Diagnosis(line, column, SPECIAL.format(mark), advice)
    if in_list:
        if found := re.search(r"[\[,]\s*([?:-])\s*[,\]]", text):
            yield Diagnosis(line, found.start(1), SPECIAL.format(found[1]), quote_it(found[1]))
        advice = "Put commas between the words, and double quotes round any that hold a mark."
        yield Diagnosis(line, column, "a comma is missing, or a mark needs quotes", advice, False)
    if "simple key" in context:
        advice = "Start it with '- ', or with a key and a colon, or indent it further."
        yield Diagnosis(opened, opened_column, "this line has no dash and no colon", advice, False)
    if "mapping values" in problem and re.match(_KEY + r":\s|\s*- .* ", text[:column]):
        yield Diagnosis(line, column, "a colon and a space in the middle of text", _QUOTE_ALL)
    if re.match(rf"""(?:{_KEY}:|\s*-) +["'\[{{]""", text[:column]):
        cause = "text that starts with a quote or a bracket must end with it"
        yield Diagnosis(line, column, cause, _QUOTE_ALL)
    if "block" in context or "mapping values" in problem or "document start" in problem:
        advice = (
            "Line it up with the lines that it belongs with. Each rule starts with '- id:', and "
            "its other keys stand right under the 'id'."
        )
        indent = len(text) - len(text.lstrip())
        yield Diagnosis(line, indent, "the indentation does not fit the lines above", advice, False)
    advice = "Check the indentation, colons and quotes on this line and the one above."
    yield Diagnosis(line, column, f"not valid YAML: {problem}", advice, False)


def is_balanced(line: str) -> bool:
    """Whether a line closes as many brackets as it opens, outside quotes and comments."""
    bare = re.sub(r'"[^"]*"|(?<!\S)#.*', "", line)
    return bare.count("[") + bare.count("{") == bare.count("]") + bare.count("}")


def _unclosed_list(lines: list[str], line: int) -> Iterator[Diagnosis]:
    opens = (n for n in range(line, -1, -1) if re.search(r"(^|[:-]) *[\[{]", lines[n]))
    opened = next(opens, line)
    for number in range(opened, line + 1):
        for mark, cause in ("#", "'#' starts a comment"), ("'", "' starts a quotation"):
            if found := re.search(rf"[\[,]\s*({mark}[^\s,'\]]*)\s*[,\]]", lines[number]):
                yield Diagnosis(number, found.start(1), cause, quote_it(found[1]), False)
    has_left = line > opened and re.match(rf"{_KEY}:|\s*- |\s*$", lines[line])
    runs_out = not is_balanced(lines[opened]) and line == len(lines) - 1
    if (has_left or runs_out) and (found := re.search(r"[\[{]", lines[opened])):
        advice = f"End the list with '{']' if found[0] == '[' else '}'}'."
        yield Diagnosis(opened, found.start(), "this list is never closed", advice, False)
