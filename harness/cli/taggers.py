"""obvious taggers"""

from obvious_tagger.errors import TaggerError

from ..report.blocks import Table, columns
from ..report.presentable import Report
from .app import app
from .output import reports


@app.command()
@reports
def taggers() -> Report:
    """List the kinds of tagger, and how to install those that are missing.

    \b
    Example:
      obvious taggers
    """
    from obvious_tagger.language.draft import built_in_rule_sets

    from ..taggers.protocol import guarded
    from ..taggers.registry import adapter_for, adapters, plug_ins

    rows = [(name, "A built-in rule set", True, "") for name in sorted(built_in_rule_sets())]
    rows.append(("FILE.yaml", "A rule file of your own", True, ""))
    for prefix in [*sorted(adapters()), *plug_ins()]:
        try:
            with guarded():
                if kind := adapter_for(prefix):
                    rows.append((kind.form, kind.about, kind.available(), kind.install))
        except TaggerError as error:
            rows.append((prefix, "Another package's adapter, which failed", False, error.cause))
    table = Table(
        "Taggers, for -t and --baseline",
        columns("text", "Spec", "Runs", "Installed"),
        [[spec, about, "yes" if available else "no"] for spec, about, available, _ in rows],
        [f"For {spec}: {install}" for spec, _, available, install in rows if not available],
    )
    data = [dict(zip(("spec", "about", "available", "install"), row, strict=True)) for row in rows]
    return Report("Taggers", [table], data={"taggers": data})
