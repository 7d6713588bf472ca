"""Options at the front of a spec's argument, as in `cmd:in=conllu PROGRAM`."""

import re
from collections.abc import Collection, Mapping

from obvious_tagger.errors import ObviousError, suggest


def split_options(
    argument: str, choices: Mapping[str, Collection[str]]
) -> tuple[dict[str, str], str]:
    """The options, and the rest. `choices` has each option's values, or none if any will do."""
    options = {}
    while found := re.match(r"(\w+)=(\S*)\s*", argument):
        key, value = found[1].lower(), found[2].lower()
        if key not in choices:
            advice = f"{suggest(key, choices, 'options')} Set a variable before running obvious."
            raise ObviousError(f"this tagger has no option '{found[1]}'", advice)
        if choices[key] and value not in choices[key]:
            raise ObviousError(f"'{key}' cannot be '{value}'", suggest(value, choices[key]))
        options[key], argument = value, argument[found.end() :]
    return options, argument
