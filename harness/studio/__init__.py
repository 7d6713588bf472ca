"""The workbench in a browser. It has no logic of its own."""
