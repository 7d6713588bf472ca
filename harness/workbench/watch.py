"""Keeps rule files loaded, and waits for one of them to be saved."""

from pathlib import Path
from time import sleep

from obvious_tagger.errors import RuleFileError
from obvious_tagger.tagger import RuleTagger

from ..taggers.rules import load_rules

POLL_SECONDS = 0.05
Stamp = tuple[int, int, int] | None


class Watcher:
    """A cache of rule files. It polls their paths, since an editor may save by replacing one."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}
        self._loaded: dict[str, RuleTagger] = {}

    def watch(self, *names: str | Path) -> None:
        for path in (Path(name).resolve() for name in names):
            self._stamps.setdefault(path, stamp(path))

    def load(self, name: str) -> RuleTagger:
        """A tagger, compiled afresh only if one of its files has been saved."""
        if name not in self._loaded:
            self.watch(name)
            try:
                self._loaded[name] = load_rules(name)
            except RuleFileError as error:
                self.watch(*error.files)
                raise
            self.watch(*self._loaded[name].rules.files)
        return self._loaded[name]

    def wait(self) -> None:
        """Return when some file has changed and then come to rest."""
        latest = self._stamps
        while True:
            sleep(POLL_SECONDS)
            previous, latest = latest, {path: stamp(path) for path in self._stamps}
            if latest == previous != self._stamps:
                break
        self._loaded = {
            name: tagger
            for name, tagger in self._loaded.items()
            if all(latest[path] == self._stamps[path] for path in tagger.rules.files)
        }
        self._stamps = latest


def stamp(path: Path) -> Stamp:
    """Something that changes whenever the file is saved."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino
