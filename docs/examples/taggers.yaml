# The table in docs/taggers.md. This runs the code that it names.
format: 1
taggers:
  obvious: obvious
  english: english
  english-careful: english-careful
  frequent: frequent:en_ewt-ud-train
  brill: brill:en_ewt-ud-train
  nltk: nltk
  spacy: spacy:en_core_web_sm
  apertium: apertium
  crfsuite: py:peers:crfsuite
  hanta: py:tagset=claws5 peers:hanta
  textblob: py:tagset=ptb peers:textblob
  lingua: >-
    cmd:in=lines tagset=lingua perl -CS -MLingua::EN::Tagger
    -nle 'BEGIN { $tagger = Lingua::EN::Tagger->new }
    print $tagger->add_tags($_) =~ s{<(\w+)>(\S+)</\1>}{$2/$1}gr'
corpora: [en_ewt-ud-test, en_gum-ud-dev, en_ctetex-ud-test]
bridges: [lingua.yaml]
