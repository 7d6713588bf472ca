"""Raw text to words and sentences, by Unicode's rules and a language's conventions."""
