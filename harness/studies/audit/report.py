"""The tables of an audit."""

from collections.abc import Iterator

from ...report.blocks import Heading, Table, columns
from ...report.presentable import Report
from ...scoring.score import Failure
from ..study import Study, failed_row
from .denials import Audit, RoleAudit
from .frames import NAME

ABOUT = (
    "A word is denied a role if the tagger offers it in none of the frames that force it. "
    "--details shows how well each frame works."
)


def audit_report(audited: Study[Audit]) -> Report:
    result, names = audited.result, audited.result.names
    counts = ("Words", "Given in every frame", "In some", "Denied")
    headings = [*columns("text", "Tagger", "Role"), *columns("count", *counts)]
    rows, lists = [], list[Table]()
    for score in result.results:
        name = names[score.tagger]
        if isinstance(score, Failure):
            rows.append(failed_row(name, len(headings)))
            continue
        roles = audited.findings[NAME, score.tagger]["roles"]
        for role in roles:
            words, always, denied = role["words"], role["always"], len(role["denied"])
            rows.append([name, role["role"], words, always, words - always - denied, denied])
        lists += _lists(name, roles)
    summary = Table("Roles offered and denied", headings, rows, result.failure_notes())
    return result.report_of("Audit of roles", [summary, *lists], [ABOUT])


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
    yield Table(
        f"Frames, for {tagger}",
        [Heading("Role"), Heading("Frame"), Heading("Words given the role", "percent")],
        [[role["role"], *frame.values()] for role in roles for frame in role["frames"]],
        detail=True,
    )
