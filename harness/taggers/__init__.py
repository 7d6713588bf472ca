"""What a tagger is to the harness, and how one is made from what a user names."""
