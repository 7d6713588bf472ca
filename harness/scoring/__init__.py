"""Bridge, align, count, rebalance and test."""
