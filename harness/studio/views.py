"""What the page asks about the rules, answered by the workbench. This runs in a worker process.

`text` is the rule file as typed. `gold` is the user's own gold, if that is to be the corpus.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError, Place, RuleFileError
from obvious_tagger.files import read_text
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokeniser.conventions import Conventions
from obvious_tagger.tokens import Tokens

from ..corpus import Corpus
from ..corpus.example import whereabouts
from ..names import shorten
from ..options import Options
from ..studies.learn.suggest import suggest
from ..workbench.check import check
from ..workbench.corpora import has_tags
from ..workbench.editing import annotating, inserting
from ..workbench.editing.completions import names_in
from ..workbench.editing.doubts import Guesses, guess
from ..workbench.editing.live_rules import Live
from ..workbench.editing.stories import Scene, example_at, likeliest_role
from ..workbench.editing.yaml_edits import Edit
from ..workbench.examples import examples_of
from ..workbench.explain import explain, typed_tokens
from ..workbench.show import Definition, ShownRule, show_rules
from .shapes import MORE_LINES, Group, Json, lines, listed, typical_first, with_key

SUGGESTIONS = 3
SECTIONS = ("roles", "groups", "lists", "patterns")


class Views:
    def __init__(
        self, path: Path, corpora: Sequence[Corpus], options: Options, cut_by: Conventions
    ) -> None:
        self._live, self._path = Live(path, corpora, options, cut_by), path

    def measure(self, text: str, gold: str) -> Json:
        now = self._live.version(text, gold)
        name = " + ".join(shorten(part.name) for part in now.setup.parts)
        return {
            "corpus": {"name": name, "words": len(now.run.corpus)},
            "score": self._live.score(now),
        }

    def errors(self, text: str, gold: str) -> Json:
        now = self._live.version(text, gold)
        return {"errors": listed(now, now.errors), "notes": now.notes}

    def compare(self, text: str, saved: str, gold: str) -> Json:
        """This is asked for by itself, since it may be the saved rules that are slow."""
        before, now = self._live.both(saved, text, gold)
        changed = {kind: listed(now, groups) for kind, groups in now.changes_from(before).items()}
        return {"saved": self._live.score(before), "changes": changed}

    def lines(
        self, text: str, saved: str, gold: str, kind: str, key: Json, skip: int
    ) -> list[Json]:
        groups: Sequence[Group]
        if kind == "errors":
            now = self._live.version(text, gold)
            groups = now.errors
        else:
            before, now = self._live.both(saved, text, gold)
            groups = now.changes_from(before)[kind]
        return lines(now, typical_first(now, with_key(groups, key))[skip : skip + MORE_LINES])

    def check(self, text: str) -> Json:
        names = names_in(self._path, text)
        try:
            tagger = self._live.tagger(text)
        except RuleFileError as error:
            problems = [self._problem("error", problem) for problem in error.problems]
            return {"loads": False, "problems": problems, "names": names}
        found, outline = check(tagger), show_rules(tagger)
        problems = [
            self._problem(kind, problem) | {"example": _example(tagger, problem.place)}
            for kind, some in (("failure", found.failures), ("note", found.notes))
            for problem in some
        ]
        return {
            "loads": True, "problems": problems, "names": names, "examples": found.examples,
            "rules": list(map(self._rule, outline.rules)),
            "defined": {kind: self._defined(getattr(outline, kind)) for kind in SECTIONS},
        }  # fmt: skip

    def _place(self, place: Place) -> Json:
        """A line of a rule file. `file` is None for the one that is being edited."""
        is_own = Path(place.path) == self._path
        where = f"line {place.line}" if is_own else f"{Path(place.path).name}:{place.line}"
        return {"file": None if is_own else place.path, "line": place.line, "where": where}

    def _problem(self, kind: str, problem: ObviousError) -> Json:
        place = problem.place or Place(str(self._path))
        about = {"kind": kind, "cause": problem.cause, "advice": problem.advice}
        rule = re.search(r"\brule '(.*?)'", problem.cause)
        span = {"column": place.column, "width": place.width, "id": rule and rule[1]}
        return about | self._place(place) | span

    def _defined(self, names: Sequence[Definition]) -> Json:
        return {one.name: self._place(Place(*one.sources[0])) for one in names}

    def _rule(self, rule: ShownRule) -> Json:
        match = rule.match or " | ".join(case.match for case in rule.cases)
        action = f"{rule.action} {', '.join(rule.targets)}"
        about = {"id": rule.id, "why": rule.why, "match": match, "action": action}
        return about | self._place(Place(rule.file, rule.line))

    def source(self, text: str, file: str) -> Json:
        """A file that holds a part of the rules, or one of their mistakes, and no other."""
        try:
            tagger = self._live.tagger(text)
        except RuleFileError as error:
            files = {problem.place.path for problem in error.problems if problem.place}
        else:
            files = {keys[0].source.path for keys in tagger.rules.defined.values()}
            files |= {rule.place.path for rule in tagger.rules.rules}
            files |= {example.written.source.path for example in examples_of(tagger)}
        if file not in files:
            raise ObviousError("the rules do not come from that file")
        return {"name": Path(file).name, "text": read_text(file)}

    def tagged(self, text: str, sentence: str) -> Any:
        return explain(sentence, self._live.tagger(text)).words

    def story(self, text: str, gold: str, word: Json, why_not: str) -> Json:
        scene = self._scene(text, gold, **word)
        words = scene.words(why_not)
        found = {"word": words[scene.at], "gold": scene.gold[scene.at], "place": ""}
        if "sentence" not in word:
            version, position = self._live.version(text, gold), word["position"]
            found["place"] = whereabouts(version.run.corpus, position)[2]
            words[scene.at]["tags"] = version.tags.at(position)
        sentence = [
            {"word": each["word"], "roles": each["roles"], "wrong": wrong}
            for each, wrong in zip(words, scene.wrong, strict=True)
        ]
        return found | {"sentence": sentence, "first": scene.first, "at": scene.at}

    def _scene(
        self, text: str, gold: str, position: int, sentence: str | list[str] | None = None,
        is_example: bool = False,
    ) -> Scene:  # fmt: skip
        if sentence is None:
            return Scene.in_corpus(self._live.version(text, gold), position)
        tagger = self._live.tagger(text)
        if isinstance(sentence, str):
            return Scene.among(tagger, typed_tokens(sentence, tagger, is_example).tokens, position)
        return Scene.among(tagger, Tokens.of([sentence]), position)

    def search(self, text: str, gold: str, pattern: str, wrong: bool, skip: int = 0) -> Json:
        version = self._live.version(text, gold)
        positions, trial = version.matching(pattern), version.trial
        if wrong:
            positions = positions[version.is_wrong[positions]]
        tags = Counter(filter(None, trial.gold.tags.take(positions).to_list() if trial else ()))
        return {
            "words": len(positions), "lines": lines(version, positions[skip : skip + MORE_LINES]),
            "gold": tags.most_common(8), "role": trial and likeliest_role(trial, positions),
        }  # fmt: skip

    def suggest(self, text: str, gold: str, key: Json) -> list[Json]:
        version = self._live.version(text, gold)
        positions = with_key(version.errors, key).positions.tolist()
        corpus, bridges = version.scored_corpus, version.setup.options.bridges
        found = suggest(version.tagger, corpus, positions, most=SUGGESTIONS, bridges=bridges)
        if found.notes and not found.rules:
            raise ObviousError("no rule can be suggested", " ".join(found.notes))

        def side(words: Sequence[int]) -> Json:
            return {"words": len(words), "lines": lines(version, np.array(words[:MORE_LINES], int))}

        return [
            {"text": rule.yaml.rstrip(), "fixed": side(rule.fixed), "broken": side(rule.broken)}
            | {"mistagged": side(version.mistagged(rule.match, rule.fixed))}
            for rule in found.rules
        ]

    def add_rule(self, text: str, rule: str) -> Json:
        return self._edit(text, lambda: inserting.with_rule(text, rule))

    def rule_from_search(self, text: str, pattern: str, role: str) -> Json:
        rules = self._tagger_to_edit(text).rules
        return self.add_rule(text, inserting.rule_for(pattern, role, rules))

    def copy_rule(self, text: str, rule: str) -> Json:
        return self._edit(text, lambda: inserting.with_copy(self._path, text, rule))

    def add_example(self, text: str, gold: str, word: Json, rule: str, key: str) -> Json:
        self._tagger_to_edit(text)
        line = self._scene(text, gold, **word).example(rule, key == "examples")
        return self._edit(text, lambda: inserting.with_example(self._path, text, rule, line, key))

    def _tagger_to_edit(self, text: str) -> RuleTagger:
        try:
            return self._live.tagger(text)
        except RuleFileError:
            cause = "nothing can be added while the file has a mistake"
            raise ObviousError(cause, "Mend what is underlined, and try again.") from None

    def _edit(self, text: str, make: Callable[[], Edit]) -> Json:
        """An edit is made only to a file that loads, and only if that still loads after it."""
        self._tagger_to_edit(text)
        edit = make()
        try:
            self._live.tagger(edit.text)
        except RuleFileError as error:
            raise error.problems[0] from None
        return edit._asdict()

    def cut(
        self, text: str, name: str, tokenised: bool, raw: str | None = None
    ) -> list[annotating.GoldSentence]:
        """Some `raw` text as sentences. By default it is that of the corpora which have no tags."""
        if raw is None:
            plain = [part for part in self._live.version(text).setup.parts if not has_tags(part)]
            raw = "\n\n".join(sentence for part in plain for sentence in part.texts())
        return annotating.cut(raw, self._live.tagger(text), name, tokenised)

    def guess(self, text: str, confirmed: str, sentences: list[list[str]]) -> Guesses:
        return guess(sentences, self._live.evidence(text, confirmed))


def _example(tagger: RuleTagger, place: Place | None) -> Json | None:
    """What `story` needs for the example at a place, if there is one."""
    found = place and example_at(tagger, place)
    return {"sentence": found[0], "position": found[1], "is_example": True} if found else None
