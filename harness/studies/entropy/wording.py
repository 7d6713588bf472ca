"""The schemes and the findings of an entropy study, in plain words."""

from collections.abc import Mapping

from ...names import listed

SCHEMES = {
    "p": "nothing",
    "a": "words 2 to 5",
    "d": "determiners",
    "n": "noun groups",
    "s": "subject",
    "sn": "subject and noun groups",
}
QUESTION = (
    "Which ways of bracketing a text capture its structure, and so make tags easier to predict?"
)
LETTER_QUESTION = "How hard is the next letter of a text to predict?"
_VERDICTS = {
    "structure": "captures structure",
    "padding": "only pads the text with predictable symbols",
    "no structure": "captures no structure",
    "undecided": "cannot be judged on so little text",
}


def described(scheme: str) -> str:
    if scheme == "p":
        return "plain text (p)"
    return f"{SCHEMES[scheme]} ({scheme})" if scheme in SCHEMES else scheme


def on_schemes(text: str, verdicts: Mapping[str, str | None]) -> str:
    """The answer for one text, from the verdict on each scheme."""
    said = [
        f"by {listed(map(described, schemes), 'or')} {meaning}"
        for verdict, meaning in _VERDICTS.items()
        if (schemes := [scheme for scheme, found in verdicts.items() if found == verdict])
    ]
    return f"In {text}, bracketing {'. Bracketing '.join(said)}."


def on_letters(text: str, alphabet: str, alone: float | None, in_context: float | None) -> str:
    if alone is None or in_context is None:
        return f"{text} is too short to tell."
    return (
        f"In {text} ({alphabet}), a letter takes {alone:.2f} bits by itself, and "
        f"{in_context:.2f} once the two before it are known."
    )
