"""Lyon and Brown's entropy indicators: does a bracketing scheme capture structure?"""

from .letters import letter_entropy
from .report import entropy_report
from .study import entropy

__all__ = ["entropy", "entropy_report", "letter_entropy"]
