"""The tables of an audit."""

from collections.abc import Iterator

from ...names import listed
from ...report.blocks import Cells, Heading, Opening, Table, columns
from ...report.presentable import Report
from ..sources import entwisle_and_powers
from ..study import Study, with_failures
from .denials import Audit, RoleAudit
from .frames import NAME

QUESTION = "Are there roles that a tagger never gives a word, even where the sentence forces them?"
ABOUT = (
    "A frame is a sentence with a gap that forces a role. A word is denied the role if the tagger "
    "offers it in none of its frames. --details shows how well each frame works."
)


def audit_report(audited: Study[Audit]) -> Report:
    found = {tagger: audit["roles"] for tagger, audit in audited.on(NAME).items()}
    answers = [_answer(tagger, roles) for tagger, roles in found.items()]
    rows = (_cells(tagger, role) for tagger, roles in found.items() for role in roles)
    blocks = [
        Opening(QUESTION, answers, entwisle_and_powers("sections 3 and 5")),
        with_failures(Table.of("Roles offered and denied", rows), audited.result, NAME),
        *(table for tagger, roles in found.items() for table in _lists(tagger, roles)),
    ]
    return audited.result.report_of("Audit of roles", blocks, [ABOUT])


def _cells(tagger: str, role: RoleAudit) -> Cells:
    return [
        ("Tagger", "text", tagger),
        ("Role", "text", role["role"]),
        ("Words", "count", role["words"]),
        ("Given in every frame", "count", role["always"]),
        ("In some", "count", role["words"] - role["always"] - len(role["denied"])),
        ("Denied", "count", len(role["denied"])),
    ]


def _answer(tagger: str, roles: list[RoleAudit]) -> str:
    denying = sorted((r for r in roles if r["denied"]), key=lambda role: -len(role["denied"]))
    if not denying:
        return f"{tagger} gives every word that was tried each of its roles in some sentence."
    each = (f"{role['role']} to {len(role['denied']):,} of {role['words']:,}" for role in denying)
    word, role = denying[0]["denied"][0]["word"], denying[0]["role"]
    return f'Of the words tried, {tagger} denies {listed(each)}. It never lets "{word}" be {role}.'


def _lists(tagger: str, roles: list[RoleAudit]) -> Iterator[Table]:
    grouped: dict[tuple[str, str], list[str]] = {}
    for role in roles:
        for denied in role["denied"]:
            instead = denied["said"][0] or "no tag"
            grouped.setdefault((role["role"], instead), []).append(denied["word"])
    if grouped:
        headings = [Heading("Denied"), Heading("Usually says"), Heading("Words")]
        rows = [[*key, ", ".join(words)] for key, words in grouped.items()]
        yield Table(f"Words that {tagger} denies a role", headings, rows)
    headings = [*columns("text", "Role", "Frame"), Heading("Words given the role", "percent")]
    frames = [[role["role"], *frame.values()] for role in roles for frame in role["frames"]]
    yield Table(f"Frames, for {tagger}", headings, frames, detail=True)
