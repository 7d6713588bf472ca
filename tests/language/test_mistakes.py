"""Slips that someone who has never programmed makes. Each works as meant, or says how to fix it."""

import pytest
from samples import GOOD

from obvious_tagger import load
from obvious_tagger.errors import RuleFileError

LIST, PATTERN = "[a, an, the]", "article <untagged>"

# What was typed in place of what, then the line of the one message, and words that it must hold.
EXPLAINED = {
    "a tab": ("    set: noun", "\tset: noun", 13, "a tab", "spaces"),
    "a tab after spaces": ("  noun: NOUN", "  \tnoun: NOUN", 3, "a tab", "spaces"),
    "pasted spaces": ("    set: noun", "\xa0\xa0\xa0\xa0set: noun", 13, "special space", "again"),
    "pasted spaces in roles": ("  noun: NOUN", "\xa0\xa0noun: NOUN", 3, "special space", "again"),
    "a pasted space after a key": ("set: noun", "set:\xa0noun", 13, "special space", "again"),
    "a French colon": ("set: noun", "set\xa0: noun", 13, "special space", "again"),
    "a code fence": ("roles:", "```yaml\nroles:", 1, "code fence", "Delete"),
    "indented too far": ("    set: noun", "      set: noun", 13, "indentation", "Line it up"),
    "indented too little": ("    set: noun", "   set: noun", 13, "indentation", "Line it up"),
    "under the dash": ("    set: noun", "  set: noun", 13, "indentation", "Line it up"),
    "no colon": ("set: noun", "set noun", 13, "colon is missing after 'set'", "set: "),
    "no colon in a heading": ("lists:", "lists", 4, "colon is missing after 'lists'", "lists: "),
    "no colon after id": ("id: nouns", "id nouns", 11, "colon is missing after 'id'", "id: "),
    "no colon in a role": ("article: DET", "article DET", 2, "colon is missing", "article: "),
    "no space after a colon": ("set: noun", "set:noun", 13, "no space after the colon", "set: "),
    "no space after a dash": ("- id: nouns", "-id: nouns", 11, "no space after the dash", "- id"),
    "a long dash": ("- id: nouns", "– id: nouns", 11, "typographic dash", "hyphen"),
    "no dash before an example": (
        "- the cat/noun",
        "- a b/noun\n      a c/noun",
        16,
        "no dash",
        "- ",
    ),
    "a colon in a reason": ("They are", "Note: they are", 8, "colon and a space", "quotes"),
    "a reason that opens with a quote": (
        "They are",
        '"The" is',
        8,
        "starts with a quote",
        "quotes",
    ),
    "no >": (PATTERN, "article <untagged", 12, "'<' is never closed", "'>'"),
    "no <": (PATTERN, "article untagged>", 12, "unexpected '>'", "'<'"),
    "no <...>": (PATTERN, "article untagged", 12, "needs one <...>", "<untagged>"),
    "no )": ("in(articles)", "in(articles", 9, "'(' is never closed", "')'"),
    "no ]": (LIST, "[a, an, the", 5, "never closed", "']'"),
    "a space before (": ("in(articles)", "in (articles)", 9, "'in' needs", "no space"),
    "no comma in a test": ("in(articles)", "word(a the)", 9, "unexpected", "commas"),
    "curly quotes in a test": ("in(articles)", "word(“the”)", 9, "curly quotes", "straight"),
    "single quotes in a test": ("in(articles)", "word('the')", 9, "single quotes", "Write the"),
    "one string in a test": ("in(articles)", 'word("a, the")', 9, "several words", "quotes"),
    "a comma in a test": ("in(articles)", "word(,)", 9, "unexpected ','", '","'),
    "# in a test": ("in(articles)", "word(a, #)", 9, "starts a comment", '"#"'),
    "a colon in a test": ("in(articles)", "word(: , a)", 9, "colon and a space", "quotes"),
    "curly quotes in a list": (LIST, "[a, “an”, the]", 5, "curly quotes", "straight"),
    "a comma in curly quotes": (LIST, "[a, “,”, the]", 5, "curly quotes", "straight"),
    "a comma in a list": (LIST, "[a, ,, the]", 5, "','", '","'),
    "# in a list": (LIST, "[a, #, the]", 5, "starts a comment", '"#"'),
    "# in a long list": (LIST, "[a, #, an,\n    the]", 5, "hides the rest", '"#"'),
    "# at a line's end": (LIST, "[a, an, #\n    the]", 5, "hides the rest", '"#"'),
    "# after a dash": (LIST, "\n    - a\n    - #", 7, "not a word", "quotes"),
    "* in a list": (LIST, "[a, *, the]", 5, "'*'", '"*"'),
    "a starred form": (LIST, "[a, *an, the]", 5, "'*'", '"*an"'),
    "& in a list": (LIST, "[a, &, the]", 5, "'&'", '"&"'),
    "&c in a list": (LIST, "[a, &c, the]", 5, "'&'", '"&c"'),
    "! in a list": (LIST, "[a, !, the]", 5, "'!'", '"!"'),
    "! after a dash": (LIST, "\n    - !\n    - a", 6, "'!'", '"!"'),
    "? in a list": (LIST, "[a, ?, the]", 5, "", '"?"'),
    ": in a list": (LIST, "[a, :, the]", 5, "", '":"'),
    "% in a list": (LIST, "[a, %, the]", 5, "'%'", '"%"'),
    "an apostrophe": (LIST, "[a, 's, the]", 5, "quote", '"\'s"'),
    "two apostrophes": (LIST, "['s, 're, the]", 5, "quot", '"\'s"'),
    "no commas": (LIST, "[a an the]", 5, "several words", "[a, an, the]"),
    "no comma at a line's end": (LIST, "[a, an\n    the]", 5, "several words", "[a, an, the]"),
    "one string in brackets": (LIST, '["a, an, the"]', 5, "several words", "[a, an, the]"),
    "one string with no spaces": (LIST, '["a,an,the"]', 5, "several words", "[a, an, the]"),
    "one string after a dash": (LIST, "\n    - a, an, the", 6, "several words", "[a, an, the]"),
    "a comma among spaces": (LIST, "a , the", 5, "could be part of a word", '","'),
    "# among spaces": (LIST, "the $ # %", 5, "'#'", '"#"'),
    "a file's name": (LIST, "articles.txt", 5, "file's name", "{file: articles.txt}"),
    "a misspelt role": (PATTERN, "artcle <untagged>", 12, "unknown role", "'article'?"),
    "a tag as an action's role": (
        "set: article",
        "set: DET",
        10,
        "unknown role",
        "role: 'article'",
    ),
    "a tag in a pattern": (PATTERN, "DET <untagged>", 12, "unknown role", "role: 'article'"),
    "AND in capitals": ("<untagged>", "<untagged AND any>", 12, "unknown role", "'and'?"),
    "! for not": ("<untagged>", "<!noun>", 12, "unexpected '!'", "Write 'not'"),
    "$ for end": ("<untagged>", "<untagged> $", 12, "unexpected '$'", "Write 'end'"),
    "a capital": ("set: noun", "Set: noun", 13, "unknown key", "'set'?"),
    "a misspelt heading": ("roles:", "role:", 1, "unknown key", "'roles'?"),
    "a list as a role": ("in(articles)", "articles", 9, "unknown role", "in(articles)"),
    "a backslash": ("<in(articles)>", '"<regex(\\"\\d\\")>"', 9, "backslash", "single quotes"),
}

WORKING = {
    "one string": (LIST, "a, an, the"),
    "one quoted string": (LIST, '"a, an, the"'),
    "only spaces": (LIST, "a an the"),
    "a comma too many": (LIST, "[a, an, the,]"),
    "capitals": (LIST, "[A, An, THE]"),
    "words that YAML likes": (LIST, "[no, null, 010, on, the]"),
    "comments in a list": (LIST, "[a, an,  # indefinite, both\n    the]"),
    "# in a test": ("in(articles)", "word(#, the)"),
    "* in a test": ("in(articles)", "word(*, the)"),
    "a tag in lower case": ("NOUN", "noun"),
    "no dash before an example": ("- the cat", "the cat"),
    "spaces inside the mark": ("<untagged>", "< untagged >"),
    "a tab after a colon": ("set: noun", "set:\tnoun\t"),
}


@pytest.mark.parametrize("name", EXPLAINED)
def test_explained(rule_file, name):
    right, typed, line, cause, advice = EXPLAINED[name]
    with pytest.raises(RuleFileError) as raised:
        load(rule_file(GOOD.replace(right, typed, 1)))
    (problem,) = raised.value.problems
    assert (problem.place.line, cause in problem.cause, advice in problem.advice) == (line, 1, 1)
    assert "^" in str(problem)


def works_as_meant(path):
    return load(path).tag(["the", "cat", "sat"]) == [
        ("the", "article"),
        ("cat", "noun"),
        ("sat", None),
    ]


@pytest.mark.parametrize("name", WORKING)
def test_working(rule_file, name):
    assert works_as_meant(rule_file(GOOD.replace(*WORKING[name], 1)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_saved_by_notepad(tmp_path, encoding):
    (path := tmp_path / "my.yaml").write_bytes(GOOD.replace("\n", "\r\n").encode(encoding))
    assert works_as_meant(path)


def test_saved_by_notepad_as_ansi(tmp_path, obvious):
    (path := tmp_path / "my.yaml").write_bytes(GOOD.replace("an,", "ün,").encode("cp1252"))
    result = obvious("rules", "check", path)
    assert result.exit_code == 2
    assert "my.yaml:5" in result.stderr
    assert "UTF-8" in result.stderr


def test_notepad_added_txt_to_the_name(write, obvious):
    result = obvious("rules", "check", write("my.yaml.txt", GOOD).with_suffix(""))
    assert result.exit_code == 2
    assert "my.yaml.txt'?" in result.stderr


def test_a_rule_without_its_dash(rule_file):
    with pytest.raises(RuleFileError, match=r"(?s)my.yaml:11:5: .* begin it with '- id:'"):
        load(rule_file(GOOD.replace("- id: nouns", "  id: nouns")))


def test_several_slips_of_yaml_in_one_run(rule_file):
    typed = GOOD.replace("set: article", "set article").replace("    set: noun", "\tset: noun")
    with pytest.raises(RuleFileError) as raised:
        load(rule_file(typed.replace("  noun: NOUN", "\tnoun: NOUN")))
    assert [problem.place.line for problem in raised.value.problems] == [3, 10, 13]


@pytest.mark.parametrize("test", ["ends(-ly)", "starts(un-)", "word(a, *ly)"])
def test_notation_from_grammar_books(rule_file, obvious, test):
    result = obvious(
        "rules", "check", rule_file(GOOD.replace("(articles)", f"(articles) or {test}"))
    )
    assert result.exit_code == 0
    assert "only words spelt with that mark" in result.stderr
