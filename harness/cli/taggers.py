"""obvious taggers"""

from ..report.base import Heading, Report, Table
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

    from ..taggers.specs import adapters

    rule_sets = dict.fromkeys(sorted(built_in_rule_sets()), "A built-in rule set")
    rows = [
        {"spec": spec, "about": about, "available": True, "install": ""}
        for spec, about in (rule_sets | {"FILE.yaml": "A rule file of your own"}).items()
    ]
    rows += [
        {"spec": a.form, "about": a.about, "available": a.available(), "install": a.install}
        for a in sorted(adapters().values(), key=lambda adapter: adapter.prefix)
    ]
    table = Table(
        "Taggers, for -t and --baseline",
        [Heading("Spec"), Heading("Runs"), Heading("Installed")],
        [[row["spec"], row["about"], "yes" if row["available"] else "no"] for row in rows],
        [f"For {row['spec']}: {row['install']}" for row in rows if not row["available"]],
    )
    return Report("Taggers", {"format": 1, "taggers": rows}, [table])
