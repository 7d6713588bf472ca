"""obvious rules"""

from .app import app


@app.group()
def rules() -> None:
    """Start, check, measure, compare and learn rule files."""
