"""What a scoring run returns, and its report. Start at result.py, which joins the other parts."""
