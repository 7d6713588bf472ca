"""A report's tables as Markdown or LaTeX, rounded as in the terminal."""

import re
from collections.abc import Callable

from tabulate import tabulate

from .blocks import Content, Table
from .terminal import harmless

# A longer table cannot float on one page.
LONG_TABLE = 40
# A column of text with more characters than this is set as a paragraph.
WIDE_COLUMN = 40
_NEEDS = r"Needs \usepackage{booktabs,graphicx,longtable}, and LuaLaTeX beyond Latin letters."
_SHRINK_TO_FIT = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
# A table that spans pages cannot be shrunk to fit.
_SMALL_TYPE = r"\begingroup\footnotesize\setlength{\tabcolsep}{3pt}"
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    # After a line's end, [ and * would be read as its options.
    | {character: f"{{{character}}}" for character in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        "†": r"\textsuperscript{\dag}",
        "±": r"$\pm$",
    }
)


def markdown(report: Content, details: bool = False) -> str:
    report = report.without_hints() if details else report
    parts = [f"# {_markdown(report.title)}"]
    if opening := report.opening:
        parts += map(_paragraph, filter(None, [opening.question, *opening.answers, opening.source]))
    for table in report.tables(details):
        parts += [f"## {_markdown(table.title)}"] if table.title else []
        parts += [_grid(table, _markdown, "**{}**", "pipe")] if table.rows else []
        parts += map(_paragraph, table.shown_notes(has_bold=True))
    parts += map(_paragraph, [*report.explanations, *report.notes])
    parts += [f"Signature: {_markdown(report.signature)}"] if report.signature else []
    return "\n\n".join(parts) + "\n"


def latex(report: Content, details: bool = False) -> str:
    report = report.without_hints() if details else report
    signature = [f"Signature: {report.signature}"] if report.signature else []
    parts = ["\n".join(f"% {_one_line(text)}" for text in (_NEEDS, *signature, *report.notes))]
    labels = list[str]()
    for table in report.tables(details):
        title = table.title or report.title
        name = "-".join(re.findall(r"[a-z0-9]+", title.partition(": ")[0].lower())) or "results"
        labels.append(f"tab:{name}" + (f"-{len(labels) + 1}" if f"tab:{name}" in labels else ""))
        # A table goes into a paper by itself, so the first one carries the signature.
        caption = _caption(title, "" if labels[1:] else report.signature, labels[-1])
        parts.append(_latex_table(table, title, caption))
    return "\n\n".join(parts) + "\n"


def _one_line(text: str) -> str:
    return " ".join(harmless(text).split())


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#]|:(?=//)", r"\\\g<0>", _one_line(text))


def _paragraph(text: str) -> str:
    """A paragraph must not start as a list or a rule does."""
    return re.sub(r"^(\d*)([-+=]|[.)](?= |$))", r"\1\\\2", _markdown(text))


def _latex(text: str) -> str:
    return re.sub(r"([-',])(?=\1)", r"\1{}", _one_line(text).translate(_LATEX))


def _grid(table: Table, escape: Callable[[str], str], bold: str, style: str) -> str:
    return tabulate(
        table.shown_rows(bold.format, escape),
        [escape(heading.name) for heading in table.headings],
        tablefmt=style,
        disable_numparse=True,
        colalign=["left" if heading.kind == "text" else "right" for heading in table.headings],
    )


def _caption(title: str, signature: str, label: str) -> str:
    if not signature:
        return rf"\caption{{{_latex(title)}}}\label{{{label}}}"
    # It has no spaces, so its lines may end after any field, and need not be full.
    fields = r"\hfil\penalty0\hfilneg{}".join(map(_latex, re.findall(r"[^|,]+[|,]?", signature)))
    text = rf"{_latex(title)}. Signature: \texttt{{\footnotesize {fields}}}"
    return rf"\caption[{{{_latex(title)}}}]{{{text}}}\label{{{label}}}"


def _latex_table(table: Table, title: str, caption: str) -> str:
    said = "\n".join(map(_latex, table.shown_notes(has_bold=True)))
    notes = [rf"\par\smallskip{{\raggedright\footnotesize {said}\par}}"] if said else []
    if not table.rows:
        return "\n".join([rf"\paragraph{{{_latex(title)}}}", *notes])
    sizes = [max(map(len, column)) for column in zip(*table.shown_rows(), strict=True)]
    wide = sum(size > WIDE_COLUMN for size in sizes)
    texts = (rf"p{{{0.45 / wide:.2f}\linewidth}}" if size > WIDE_COLUMN else "l" for size in sizes)
    kinds = (heading.kind for heading in table.headings)
    columns = "".join(t if kind == "text" else "r" for kind, t in zip(kinds, texts, strict=True))
    # Only the rows are wanted: tabulate's own frame has no caption, and cannot span pages.
    _, _, head, _, *rows, _, _ = _grid(table, _latex, r"\textbf{{{}}}", "latex_raw").split("\n")
    head = f"\\toprule\n{head}\n\\midrule"
    if len(rows) > LONG_TABLE:
        opening = [rf"\begin{{longtable}}{{{columns}}}", rf"{caption} \\", head, r"\endfirsthead"]
        body = [head, r"\endhead", *rows, r"\bottomrule", r"\end{longtable}"]
        return "\n".join([_SMALL_TYPE, *opening, *body, r"\endgroup", *notes])
    opening = [r"\begin{table}[htbp]", r"\centering", caption, _SHRINK_TO_FIT]
    body = [rf"\begin{{tabular}}{{{columns}}}", head, *rows, r"\bottomrule", r"\end{tabular}}"]
    return "\n".join([*opening, *body, *notes, r"\end{table}"])
