"""Sentences split into pre-subject, subject and predicate, as by Lyon and Brown's ALPINE."""

from .evaluation import evaluate_subjects, subjects_report
from .sentences import decompose

__all__ = ["decompose", "evaluate_subjects", "subjects_report"]
