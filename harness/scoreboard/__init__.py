"""The result of scoring taggers, and its report."""
