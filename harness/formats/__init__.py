"""One reader and writer for each format. A module that defines a `Format` is found by itself."""
