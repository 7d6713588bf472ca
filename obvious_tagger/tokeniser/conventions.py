"""How a language is written: what a rule file says under `tokens:`."""

from dataclasses import dataclass

Words = frozenset[str]


@dataclass(frozen=True)
class Conventions:
    """`language/schema.py` says what each field means. With none given, Unicode's rules decide."""

    elisions: Words = frozenset()
    clitics: Words = frozenset()
    abbreviations: Words = frozenset()
    whole: Words = frozenset()
    joiners: Words = frozenset()
    prefixes: Words = frozenset()
    starters: Words = frozenset()
    ordinals: bool = False
    contractions: frozenset[tuple[str, tuple[str, ...]]] = frozenset()
    whole_after: frozenset[tuple[str, str]] = frozenset()  # a contraction, and a word before it
    dotless_i: bool = False

    def form(self) -> dict[str, object]:
        """What is hashed. It leaves out what is not used, so that a new key moves no hash."""
        used = {key: value for key, value in vars(self).items() if value}
        return {key: value if value is True else sorted(value) for key, value in used.items()}
