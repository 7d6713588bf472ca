"""The entries of `patterns:`: which one a name means in each file, and the order to build them."""

from collections.abc import Iterator
from functools import cache, partial
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

from ..errors import ObviousError
from ..labels import compose
from .document import Value
from .draft import Draft, DraftPattern
from .model import ANY, NamedPattern, Origin, Size, Step
from .parsing import bare_names, parse, unquote
from .patterns import Lookup, parse_named
from .wordtests import Scope

Uses = dict[DraftPattern, Origin]


class NamedPatterns:
    """The named patterns of a file and of all that it extends."""

    def __init__(self, draft: Draft, scope: Scope) -> None:
        self.draft, self.scope = draft, scope
        self.all = [p for file in draft.names.values() for p in file.own.values() if p]
        self.used: set[DraftPattern] = set()
        self._built: dict[DraftPattern, NamedPattern] = {}
        self._visible = cache(lambda path: self._names_in(Path(path).resolve()))
        scope.pattern_names = {pattern.name for pattern in self.all}

    def _names_in(self, path: Path) -> dict[str, DraftPattern | None]:
        """A file's own names hide those of its ancestors, which hide those of other earlier files.

        No later file has a say, so none can change what an inherited rule means.
        """
        files = self.draft.names
        earlier = list(files)[: list(files).index(path)]
        earlier.sort(key=files[path].ancestors.__contains__)
        return {name: p for file in (*earlier, path) for name, p in files[file].own.items()}

    def seen_from(self, written: Value) -> Lookup:
        """Finds the pattern that a name means in the file where something is written."""
        return partial(self._find, self._visible(written.source.path))

    def _find(self, visible: dict[str, DraftPattern | None], name: str) -> NamedPattern | None:
        if (pattern := visible.get(name)) is None:
            return None
        self.used.add(pattern)
        if pattern in self._built:
            return self._built[pattern]
        # Its fault has been reported, and its users need not fail too.
        anything = Step(ANY, Origin(pattern.key, 0, len(name)))
        return NamedPattern(name, anything, Size(1, 1, 1), {}, pattern.body)

    def of_last_file(self) -> dict[str, NamedPattern]:
        visible = self._names_in(self.draft.files[0])
        return {name: self._built[p] for name, p in visible.items() if p and p in self._built}

    def unused(self) -> Iterator[ObviousError]:
        advice = "Use it, or delete it. Inherited rules keep their own file's pattern of that name."
        for pattern in self.all:
            if pattern not in self.used:
                yield pattern.key.error(f"no rule uses the pattern '{pattern.name}'", advice)

    def build(self) -> None:
        """Check every pattern once, after those that it names."""
        uses: dict[DraftPattern, Uses] = {}
        for pattern in self.all:
            with self.draft.problems.caught(part=f"pattern '{pattern.name}'"):
                uses[pattern] = dict(self._uses(pattern))
        for pattern in self._in_order(uses):
            with self.draft.problems.caught(part=f"pattern '{pattern.name}'"):
                named = self.seen_from(pattern.body)
                self._built[pattern] = parse_named(pattern.name, pattern.body, self.scope, named)

    def _uses(self, pattern: DraftPattern) -> Iterator[tuple[DraftPattern, Origin]]:
        visible = self._visible(pattern.body.source.path)
        for token in bare_names(parse(pattern.body)):
            if other := visible.get(compose(unquote(token))):
                yield other, Origin(pattern.body, token.start_pos or 0, token.end_pos or 0)

    def _in_order(self, uses: dict[DraftPattern, Uses]) -> list[DraftPattern]:
        """The patterns that can be built. Each loop is reported, and left out."""
        while True:
            try:
                return [p for p in TopologicalSorter(uses).static_order() if p in uses]
            except CycleError as error:
                loop = error.args[1][::-1]
                self.draft.problems.report(_loop_error(loop, uses[loop[0]][loop[1]]))
                for pattern, _ in pairwise(loop):
                    del uses[pattern]


def _loop_error(loop: list[DraftPattern], use: Origin) -> ObviousError:
    names = [pattern.name for pattern in loop]
    chain = " -> ".join(names if len(names) <= 10 else [*names[:8], "...", names[-1]])
    advice = "To repeat something, use * or +. To build on an inherited pattern, take a new name."
    return use.error(f"the pattern '{names[0]}' names itself, in a loop: {chain}", advice)
