"""A tagged corpus in, an ordinary rule file out: rules that imitate a linear model."""
