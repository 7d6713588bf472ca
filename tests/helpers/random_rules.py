"""Seeded random rule files, as nested tuples for the interpreter and as YAML for the product."""

import json
import random

from obvious_tagger import load
from obvious_tagger.tokens import Tokens

WORDS = ["a", "A", "the", "un", "undo", "only", "fly", "US", "us", ",", "Straße", "STRASSE"]
WORDS += ["café", "cafe\u0301", "KIR", "kir", "l'", "L’"]
# The keys that change how spellings are compared.
FOLDINGS = [{}, {"language": "tr"}, {"tokens": {}}]
ROLES = ["n", "v", "j", "r"]
TAGS = ["IN", "NN", "vblex pres", "vblex past"]
LAYERS = {"lemma": ["be", "Be", "go", ""], "feats": ["Case=Nom|Number=Plur", "Number=Plur", ""]}
DEFINITIONS = {"groups": {"g": ["n", "j"]}, "lists": {"few": ["a", "the", "straße", "CAFÉ"]}}
DEFINITIONS["lists"]["several"] = ["a the", "a", "the us", "only a fly", "US us", "un a", "fly a"]
DEFINITIONS["lists"]["several"] += [f"{a} {b}" for a in WORDS[:6] for b in WORDS[9:]]
TIGHTNESS = {"|": 0, "sequence": 1, "count": 2, "?": 2, "*": 2, "+": 2, "or": 3, "and": 4, "not": 5}


class RandomRules:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.brackets = []
        self.patterns = {}  # the file's `patterns:`, filled as the rules are made
        self.named = {"test": [], "pattern": []}

    def name(self, kind, make):
        """A name for a new test or pattern, or one that has been given already."""
        if not self.named[kind] or self.random.random() < 0.6:
            body = make()
            self.patterns[name := f"p{len(self.patterns)}"] = written(body)
            self.named[kind].append(("named", name, body))
        return self.random.choice(self.named[kind][-3:])

    def test(self, depth=2):
        pick, some = self.random.choice, self.random.sample
        if depth and self.random.random() < 0.1:
            return self.name("test", lambda: self.test(depth - 1))
        if depth and self.random.random() < 0.35:
            kind = pick(["not", "not", "and", "or"])
            return (kind, *(self.test(depth - 1) for _ in range(1 if kind == "not" else 2)))
        return pick(
            [("role", pick([*ROLES, "g"]))] * 6
            + [("only", *some([*ROLES, "g"], 2)), ("untagged",), ("untagged",), ("any",), ("any",)]
            + [("first",), ("last",), ("capitalised",), ("in", "few"), ("word", *some(WORDS, 4))]
            + [
                ("starts", pick(["u", "un", "und"]), "t"),
                ("ends", pick(["y", "ly", "ß", "é"]), "e"),
            ]
            + [("exactly", "US", "café", "L'"), ("regex", pick(["^[a-z]+$", "é", "l"]))]
            + [("was", pick(["in", "NN", "vblex", "past"]))]
            + [pick([("lemma", "be"), ("has", "Case=Nom"), ("has", "Number=Plur", "Case=Acc")])]
            + [(pick(["inside", "opens", "closes"]), name) for name in self.brackets]
        )

    def pattern(self, depth=3):
        kind = self.random.choice(["test"] * 5 + ["sequence", "sequence", "|", *"?**+", "edge"])
        if depth and self.random.random() < 0.2:
            return self.shorthand(depth - 1)
        if kind == "edge":
            return (self.random.choice(["start", "end"]),)
        if kind == "test" or not depth:
            return self.test()
        return (kind, *(self.pattern(depth - 1) for _ in range(1 if kind in "?*+" else 2)))

    def shorthand(self, depth):
        pick = self.random
        kind = pick.choice(["named", "named", "count", "count", "phrase", "phrase-in"])
        if kind == "named":
            return self.name("pattern", lambda: self.pattern(depth))
        if kind == "count":
            least = pick.randint(0, 2)
            return kind, self.pattern(depth), least, pick.choice([None, max(least, 1), least + 1])
        if kind == "phrase":
            return kind, *(" ".join(pick.choices(WORDS, k=pick.randint(1, 2))) for _ in range(4))
        return kind, "several"

    def match(self, one_word=False):
        left, right = (
            ("sequence", *(self.pattern() for _ in range(self.random.choice(sizes))))
            for sizes in ([0, 1, 1, 2], [0, 0, 1])
        )
        middle = self.test()
        if not one_word and self.random.random() < 0.6:
            middle = (self.random.choice(["sequence", "|"]), self.pattern(), middle)
        return left, middle, right

    def rule(self, actions, one_word=False):
        rule = {"action": self.random.choice(actions), "match": self.match(one_word)}
        if self.random.random() < 0.25:
            rule["cases"] = [{"match": rule.pop("match")}]
            rule["cases"] += [{"match": self.match(one_word)}] if self.random.random() < 0.8 else []
        for holder in (rule, *rule.get("cases", ())):
            if self.random.random() < (0.2 if holder is rule else 0.5):
                holder["unless"] = self.match()
        rule["roles"] = self.random.sample([*ROLES, "g"], self.random.choice([1, 1, 2]))
        if rule["action"] == "bracket":
            rule["roles"] = [self.random.choice(["x", "y"])]
            self.brackets += rule["roles"]
        return rule

    def step(self):
        kind, size = self.random.random(), self.random.randint(1, 4)
        actions = ["set", "add", "add", "keep", "remove"]
        if kind < 0.25:
            return {"sweep": [self.rule(actions, one_word=True) for _ in range(size)]}
        if kind < 0.35:
            return {"repeat": [self.rule(["keep", "remove"]) for _ in range(size)]}
        return self.rule([*actions, "bracket", "bracket"])


def written(node, context=0):
    """A pattern's text, with only the parentheses that precedence demands."""
    kind, *args = node
    if kind == "every":
        return f"only({written(args[0])})"
    if kind not in TIGHTNESS:
        if kind == "phrase":
            spelt = (" ".join(w if w.isalpha() else f'"{w}"' for w in arg.split()) for arg in args)
            return f"phrase({', '.join(spelt)})"
        if kind in ("role", "named") or not args:
            return args[0] if args else kind
        arguments = [arg if arg.isalpha() else f'"{arg}"' for arg in args]
        return f"{kind}({', '.join(arguments)})"
    level = TIGHTNESS[kind]
    if kind == "count":
        body, least, most = args
        count = least if least == most else f"{least},{'' if most is None else most}"
        text = f"{written(body, level + 1)}{{{count}}}"
        return f"({text})" if level < context else text
    parts = [written(arg, level + (kind in "?*+")) for arg in args]
    joint = {"sequence": " "}.get(kind, f" {kind} ")
    text = (
        f"not {parts[0]}"
        if kind == "not"
        else parts[0] + kind
        if kind in "?*+"
        else joint.join(parts)
    )
    return f"({text})" if level < context else text


def as_yaml(rule, name):
    for kind in ("sweep", "repeat"):
        if kind in rule:
            return {"id": name, kind: [as_yaml(r, f"{name}-{n}") for n, r in enumerate(rule[kind])]}
    named = written(rule["readings"]) if "readings" in rule else ", ".join(rule["roles"])
    return {"id": name, rule["action"]: named, **patterns_of(rule)}


def patterns_of(rule):
    entry = {"cases": list(map(patterns_of, rule["cases"]))} if "cases" in rule else {}
    for key in rule.keys() & {"match", "unless"}:
        left, middle, right = rule[key]
        entry[key] = f"{written(left)} <{written(middle)}> {written(right)}"
    return entry


def random_case(write, seed):
    maker = RandomRules(seed)
    pick = maker.random
    file = {"from": "made-up", "roles": dict.fromkeys(ROLES, "X"), **DEFINITIONS}
    file["rules"] = [as_yaml(maker.step(), f"r{number}") for number in range(8)]
    file["patterns"] = maker.patterns
    sentences = [pick.choices(WORDS, k=pick.randint(0, 8)) for _ in range(30)]
    tags = [["|".join(pick.sample(TAGS, 1 + seed % 2)) for _ in words] for words in sentences]
    return load(write("r.yaml", json.dumps(file, ensure_ascii=False))), Tokens.of(sentences, tags)
