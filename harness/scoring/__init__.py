"""From gold and predictions to counts, figures and tests."""
