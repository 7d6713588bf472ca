"""Works out which columns of a table, keys of JSON or attributes in XML hold words and tags."""
