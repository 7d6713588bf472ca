"""Measures taggers: read -> tag -> bridge -> align -> count -> report."""

import lazy_loader

# `__init__.pyi` lists the public names. Each is imported on first use, so `--help` stays quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
