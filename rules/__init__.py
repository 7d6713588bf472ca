"""Rule sets and tagset bridges, as YAML."""
