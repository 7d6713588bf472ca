"""The formats that we read and write. To add one, define a `Format` in a new module here."""
