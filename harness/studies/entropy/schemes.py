"""Bracketing schemes: rule files, alone or joined by `+`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from os import fspath
from pathlib import Path

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import shipped
from obvious_tagger.language.model import Position, RuleSet, walk
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Brackets, Tokens

from ...names import shorten
from ...taggers.rules import Rules, RuleSpec

PAPER_SCHEMES = ("p", "a", "d", "n", "s", "sn")
SUBJECT = "subject"


@dataclass(frozen=True)
class Scheme:
    name: str
    parts: tuple[RuleTagger, ...]

    @property
    def signature(self) -> str:
        return f"{shorten(self.name)}@{'+'.join(part.digest for part in self.parts)}"

    @property
    def needs_subjects(self) -> bool:
        return any(SUBJECT in _ready_made(part.rules) for part in self.parts)

    def brackets(
        self, seen_by: Callable[[Rules], Tokens], subjects: Brackets | None
    ) -> tuple[Brackets, ...]:
        """The brackets that the rules make. `seen_by` gives the text as a part sees it."""
        layers: tuple[Brackets, ...] = (subjects,) if subjects else ()
        given = len(layers)
        for part in self.parts:
            layers = part.tag_batch(replace(seen_by(Rules(part)), brackets=layers)).brackets
        return layers[given:]


def load_scheme(spec: RuleSpec) -> Scheme:
    """A built-in scheme, a rule file, or several of them with `+` between."""
    built_in = {path.stem: path for path in (shipped("rules") / "schemes").glob("*.yaml")}
    if isinstance(spec, RuleTagger):
        return Scheme(spec.rules.name, (_checked(spec, spec.rules.name),))
    written = fspath(spec)
    parts, names = [], []
    for name in [written] if Path(written).is_file() else dict.fromkeys(written.split("+")):
        if name.lower() in built_in:
            parts.append(load(built_in[name.lower()]))
            names.append(name.lower())
        elif Path(name).is_file():
            parts.append(part := _checked(load(Path(name).absolute()), name))
            names.append(name if part.rules.name.lower() in built_in else part.rules.name)
        else:
            nearby = map(str, Path(name).parent.glob("*.yaml"))
            advice = suggest(name, [*built_in, *nearby], "schemes")
            raise ObviousError(f"there is no scheme or rule file '{name}'", advice)
    return Scheme("+".join(names), tuple(parts))


def _checked(part: RuleTagger, path: str) -> RuleTagger:
    if not any(rule.action == "bracket" for rule in part.rules.rules):
        advice = "Add a rule with a line such as 'bracket: clause'."
        raise ObviousError("this scheme brackets nothing", advice, Place(path))
    if name := min(set(_ready_made(part.rules)) - {SUBJECT}, default=None):
        advice = f"Only '{SUBJECT}' does. Make any other with a rule."
        raise ObviousError(f"the bracket '{name}' does not come ready-made", advice, Place(path))
    return part


def _ready_made(rules: RuleSet) -> Iterator[str]:
    """The brackets that a rule tests before any rule has made them."""
    made = {""}
    for rule in rules.rules:
        for pattern in filter(None, (rule.match, rule.unless)):
            tests = (test for test in walk(pattern.root) if isinstance(test, Position))
            yield from (test.bracket for test in tests if test.bracket not in made)
        if rule.action == "bracket":
            made.update(rule.targets)
