"""Rule files: YAML and patterns in, a checked rule set with source positions out."""
