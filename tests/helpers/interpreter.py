"""The rule language, run word by word as its reference describes it. Slow, and shares no code
with the product: tests and patterns are nested tuples, and rules are dicts."""

import re
import unicodedata
from functools import cache


def folded(text):
    return unicodedata.normalize("NFC", text.casefold())


class Sentence:
    def __init__(self, words, tags, definitions, layers):
        self.layers = layers
        self.words, self.tags, self.definitions = words, tags, definitions
        self.roles = [set() for _ in words]
        self.brackets = []
        self.reading = 0
        self.folded = cache(self.folded)

    def exact(self, text):
        text = unicodedata.normalize("NFC", text)
        return re.sub("['’]", "'", text) if "tokens" in self.definitions else text

    def folded(self, text):
        small = {"I": "ı", "İ": "i"} if self.definitions.get("language") == "tr" else {}
        return folded("".join(small.get(letter, letter) for letter in self.exact(text)))

    def named(self, names):
        groups = self.definitions["groups"]
        return {role for name in names for role in groups.get(name, [name])}

    def passes(self, test, i, marked):
        kind, *args = test
        word, roles = self.words[i], self.roles[i]
        if kind == "named":
            return self.passes(args[1], i, marked)
        spans = [(start, end) for name, start, end in self.brackets if name in args]
        if kind == "was":
            all_readings = self.tags[i]
            seen = (
                [all_readings[min(self.reading, len(all_readings) - 1)]] if marked else all_readings
            )
            return any(a.lower() in reading.lower().split() for a in args for reading in seen)
        return {
            "role": lambda: bool(roles & self.named(args)),
            "only": lambda: bool(roles) and roles <= self.named(args),
            "untagged": lambda: not roles,
            "any": lambda: True,
            "first": lambda: i == 0,
            "last": lambda: i == len(self.words) - 1,
            "capitalised": lambda: word[0].isupper(),
            "word": lambda: self.folded(word) in map(self.folded, args),
            "in": lambda: self.folded(word) in map(self.folded, self.definitions["lists"][args[0]]),
            "starts": lambda: self.folded(word).startswith(tuple(map(self.folded, args))),
            "ends": lambda: self.folded(word).endswith(tuple(map(self.folded, args))),
            "exactly": lambda: self.exact(word) in map(self.exact, args),
            "regex": lambda: bool(re.search(self.exact(args[0]), self.exact(word))),
            "lemma": lambda: folded(self.layers["lemma"][i]) in map(folded, args),
            "has": lambda: any(arg in self.layers["feats"][i].split("|") for arg in args),
            "inside": lambda: any(start <= i < end for start, end in spans),
            "opens": lambda: any(start == i for start, _ in spans),
            "closes": lambda: any(end == i + 1 for _, end in spans),
            "not": lambda: not self.passes(args[0], i, marked),
            "and": lambda: all(self.passes(arg, i, marked) for arg in args),
            "or": lambda: any(self.passes(arg, i, marked) for arg in args),
        }[kind]()

    def ends(self, pattern, starts, marked=False):
        """Every position at which the pattern can end, having begun at one of `starts`."""
        kind, *parts = pattern
        if kind == "start":
            return starts & {0}
        if kind == "end":
            return starts & {len(self.words)}
        if kind == "sequence":
            for part in parts:
                starts = self.ends(part, starts, marked)
            return starts
        if kind == "named":
            return self.ends(parts[1], starts, marked)
        if kind == "count":
            body, least, most = parts
            found = set()
            for times in range(1 + (least + len(self.words) if most is None else most)):
                found |= starts if times >= least else set()
                starts = self.ends(body, starts, marked)
            return found
        if kind in ("phrase", "phrase-in"):
            phrases = parts if kind == "phrase" else self.definitions["lists"][parts[0]]
            return {
                i + len(words)
                for words in (self.folded(phrase).split() for phrase in phrases)
                for i in starts
                if list(map(self.folded, self.words[i : i + len(words)])) == words
            }
        if kind == "|":
            return set().union(*(self.ends(part, starts, marked) for part in parts))
        if kind in "?*+":
            found = new = self.ends(parts[0], starts, marked)
            while kind != "?" and (new := self.ends(parts[0], new, marked) - found):
                found = found | new
            return found if kind == "+" else found | starts
        return {i + 1 for i in starts if i < len(self.words) and self.passes(pattern, i, marked)}

    def spans(self, pattern, around=None):
        """What <...> covers in each match; with `around`, only if it begins by that word."""
        left, middle, right = pattern
        starts = self.ends(left, set(range(len(self.words) + 1)))
        return [
            (start, end)
            for start in sorted(starts)
            if around is None or start <= around
            for end in self.ends(middle, {start}, marked=True)
            if start < end and (around is None or around < end) and self.ends(right, {end})
        ]

    def covered(self, pattern, around=None):
        spans = self.spans(pattern, around) if pattern else []
        return {i for start, end in spans for i in range(start, end)}

    def marked(self, rule, around=None):
        found = set().union(*(self.marked_by(case, around) for case in rule.get("cases", [rule])))
        return found - self.covered(rule.get("unless"), around)

    def marked_by(self, case, around=None):
        return self.covered(case["match"], around) - self.covered(case.get("unless"), around)

    def act(self, rule, i):
        old, named = self.roles[i], self.named(rule["roles"])
        new = {"set": named, "add": old | named, "keep": old & named, "remove": old - named}
        self.roles[i] = new[rule["action"]] or old

    def bracket(self, rule):
        spared, earlier, free = self.covered(rule.get("unless")), list(self.brackets), 0
        spans = [
            span
            for case in rule.get("cases", [rule])
            for span in self.spans(case["match"])
            if self.covered(case.get("unless")).isdisjoint(range(*span))
        ]
        for start, end in sorted(spans, key=lambda s: (s[0], -s[1])):
            if start >= free and spared.isdisjoint(range(start, end)):
                free = end
                if not any(a < start < b < end or start < a < end < b for _, a, b in earlier):
                    self.brackets.append((rule["roles"][0], start, end))

    def state(self):
        return list(self.roles)

    def run(self, rule):
        if "sweep" in rule:
            for i in range(len(self.words)):
                if first := next((r for r in rule["sweep"] if i in self.marked(r, i)), None):
                    self.act(first, i)
        elif "repeat" in rule:
            before = None
            while before != self.state():
                before = self.state()
                for inner in rule["repeat"]:
                    self.run(inner)
        elif rule["action"] == "bracket":
            self.bracket(rule)
        else:
            for i in self.marked(rule):
                self.act(rule, i)


class Cohorts(Sentence):
    """`readings: together`. Each word has its readings `left`, as pairs of a lemma and tags."""

    def __init__(self, words, readings, definitions):
        super().__init__(words, None, definitions, None)
        self.left = readings

    def reading_passes(self, test, reading):
        kind, *args = test
        if kind in ("not", "and", "or"):
            found = [self.reading_passes(arg, reading) for arg in args]
            return {"not": not found[0], "and": all(found), "or": any(found)}[kind]
        own = [reading[0]] if kind == "lemma" else reading[1].split()
        return any(folded(arg) == folded(one) for arg in args for one in own)

    def passes(self, test, i, marked):
        if test[0] in ("was", "lemma", "has"):
            return any(self.reading_passes(test, reading) for reading in self.left[i])
        if test[0] == "every":
            return all(self.reading_passes(test[1], reading) for reading in self.left[i])
        return super().passes(test, i, marked)

    def act(self, rule, i):
        if "readings" not in rule:
            return super().act(rule, i)
        wanted, old = rule["action"] == "keep", self.left[i]
        self.left[i] = [r for r in old if self.reading_passes(rule["readings"], r) == wanted] or old

    def state(self):
        return list(self.roles), list(self.left)


def interpret(definitions, rules, words, tags, layers=None):
    """Each word's roles, and the brackets as (name, start, end)."""
    joined, brackets = [set() for _ in words], None
    for reading in range(max(map(len, tags), default=1)):
        sentence = Sentence(words, tags, definitions, layers)
        sentence.reading = reading
        for rule in rules:
            sentence.run(rule)
        brackets = sentence.brackets if brackets is None else brackets
        for i, roles in enumerate(sentence.roles):
            if reading < len(tags[i]):
                joined[i] |= roles
    return joined, brackets
