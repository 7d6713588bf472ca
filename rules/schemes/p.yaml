# Lyon and Brown's scheme 1: the plain tags, which every other scheme is compared with.
format: 1
rules: []
