# What a capital means.
format: 1

lists:
  # Words for a nation that also name its language.
  language-adjectives: >
    english french spanish german italian arabic chinese japanese latin russian greek
  # More often adjectives than nouns.
  adjectives-first: >
    senior junior middle human military criminal chief top current second right joint standard
    average local main total
  # Endings of common nouns and adjectives.
  common-word-endings: >
    tion tions ment ments ness ity ous ful ive able ical ers ists ogy ism ance ence ings

patterns:
  plain-noun: noun and not (in(adjectives) or participial)  # no likely modifier
  term-word: >-  # a common word with a capital
    capitalised and (listed-noun or in(noun-ings) or in(adjectives) or participle)

rules:
  - id: likely-name
    why: These capitals mark names, though the words could be something else.
    keep: name
    cases:
      - why: With a capital, the word is nearly always a name.
        match: <exactly-in(capitalised-names)>
        # Not for an adjective that opens a clause.
        unless: clause-start <adjective> (common and not capitalised)
        examples:
          - Mark/name is late .
      - why: An adjective ends a name.
        match: >-
          (only(name) and capitalised) <capital-name and adjective and not in(nationalities)>
          (not capitalised | end)
        examples:
          - We met Alice Stout/name today .
      - why: An adjective follows a title, or a word such as "Fort".
        match: >-
          (in(titles) | word(fort, ft., lake, st., mount, gov., doctor))
          <capital-name and adjective and not in(nationalities)>
        examples:
          - We sailed to Lake Superior/name Park .
      - why: It is an owner.
        match: <capital-name and not only(nominal) and not listed-stem> genitive
        examples:
          - We read Browning/name 's poems .
      - why: It is a language.
        match: >-
          (word(in, speak, speaks, speaking, spoke, learn, learning, into, my, your, study, teach)
          | adjective) <in(language-adjectives)> not (nominal or adjective)
        examples:
          - She speaks French/name .
      - why: It is a child's name for a relative.
        match: >-
          (mark-or-start | verbal | preposition | coordinator)
          <exactly(Mommy, Daddy, Mummy, Grandma, Grandpa, Granny)>
        examples:
          - Mommy/name is here .
      - why: It is a rank before a name.
        match: >-
          <capitalised and word(general, captain, major, chief)>
          (name and not listed-noun and not in(adjectives))
        examples:
          - We met General/name Blorvik .

  - id: roman-numeral
    why: A Roman numeral is a number, even in a name.
    match: <number and in(roman-numerals)>
    keep: number
    examples:
      - We read of World War II/number .

  - id: usual-adverb-first
    why: An adverb that opens a sentence owes its capital to its place.
    match: mark-or-start <adverb and capitalised> (comma | object-start | preposition)
    # Not for words of praise; nor for adjectives with a complement.
    unless: >-
      <word(best, good, great, right)>
      | <word(most, much, due, free, clean, bad, many)> (preposition | comma)
    keep: adverb
    examples:
      - First/adverb , we ate .

  - id: singular-determiner
    why: A phrase that opens with "a" or "each" is singular, so an -s form after its noun is a verb.
    match: >-
      in(singular-determiners) adverb? adjective* plain-noun+
      <present and plural and not in(plurals)>
      not ((common and not (adjective or gerund)) or genitive or hyphen)
    # Not after a word of number; nor for a word listed as no verb, at the end of its phrase; nor
    # after "a few".
    unless: >-
      (word(few, couple, dozen, hundred, thousand) | number) <any>
      | <not in(verbs+s)> mark-or-of
      | word(a) word(few, couple, dozen) modifier* <any>
    keep: present
    examples:
      - Each road branches/present at the top .

  - id: nationality
    why: A word for a nation or a faith is an adjective.
    match: <in(nationalities)>
    # Not for a language or a person, alone; nor for a person after an article.
    unless: >-
      word(in, speak, speaks, speaking, learn, a, an) <any> (mark-or-end | preposition)
      | (article | word(of, average)) <not ends(ese, ish, ch)>
      (end-or-adjunct | only(finite) | genitive)
    keep: adjective
    examples:
      - She likes French/adjective cheese .

  - id: adjective-in-name
    why: UPOS keeps an adjective in a name as an adjective.
    match: >-
      <capitalised and adjective
      and (only-listed-adjective or word(general, public) or ends(ical, ional, ous, ial))>
    # Not as a surname; nor as a verb with an object.
    unless: >-
      (in(titles) | in(names)) <any> not capitalised
      | <in(verbs)> object-start
    keep: adjective
    examples:
      - We joined the Ohio Democratic/ADJ Party .

  - id: file-name
    why: A file's name, or an address within one firm, is no word of English.
    match: <other and regex("@|\.(?i:doc|xls|pdf|htm|html|txt|jpg|gif|ppt)$")>
    keep: other
    examples:
      - Open notes.doc/other now .

  - id: shouting
    why: A common word in capitals throughout is only stressed.
    remove: name
    cases:
      - why: A listed word is in capitals.
        match: >-
          <all-capitals and (listed-stem or in(nouns+s) or in(verbs+s) or in(verbs+ed)
          or in(verbs+ing) or adverb)>
        examples:
          - This is a SCAM/noun .
      - why: A letter, or a common abbreviation, is a noun.
        match: <word(pm, tv, ceo, pc, cd, dvd, id, ok, ps, hz) or single-capital>
        examples:
          - We watched TV/noun .
    # Not for an initial before a name; nor for an initial between names; nor after a sure name.
    unless: >-
      <single-capital> capital-name
      | name <single-capital> full-stop name
      | (capital-name and not listed-word) <any>

  - id: heading
    why: In a heading every word has a capital, so common words stay common.
    match: >-
      start title-word* (capitalised and adjective and in(adjectives)) title-word* <capital-noun>
      title-word* end
    remove: name
    examples:
      - Great Service/noun !

  - id: label
    why: A common noun that labels a number, or that follows "a", is no name.
    remove: name
    cases:
      - why: A colon follows.
        match: <capitalised and in(nouns) and not in(months)> word(:)
        examples:
          - 'We need your Response/NOUN : none'
      - why: It is counted.
        match: (word(a, an) | number) adjective? <capital-noun> not capitalised
        examples:
          - We saw a Doctor/noun there .
      - why: It is a part of a document, with its number.
        match: >-
          <word(section, chapter, page, paragraph, step, item, version, level, number, table)>
          number
        examples:
          - Turn to Section/noun 7 .
    unless: capitalised <any>

  - id: defined-term
    why: Contracts and specifications, which say "shall", give capitals to their common nouns.
    remove: name
    cases:
      - why: It comes after "shall".
        match: word(shall) any* <term-word>
        examples:
          - We shall pay the Premises/NOUN .
      - why: It comes before "shall".
        match: <term-word> any* word(shall)
        examples:
          - The Buyer/noun shall pay .
    # Not after a name or a title; nor for a place.
    unless: >-
      (only(name) | in(titles)) <any>
      | capitalised <in(places)>

  - id: listed-term
    why: Lists and forms give capitals to common nouns, where no real name stands beside them.
    match: >-
      (closing-mark and not comma | possessive)
      <(capitalised and (listed-noun or in(noun-ings)) and not in(titles))+> (not capitalised | end)
    # Not as an owner.
    unless: <any> genitive
    remove: name
    examples:
      - 'Bring these : Passport/noun and visa .'

  - id: code-word
    why: Letters with figures, and abbreviations in the plural, stand for common nouns.
    match: <regex("^[A-Z][A-Z-]*([0-9][0-9A-Z.-]*|[A-Z]s)$")>
    remove: name
    examples:
      - We sold the PCs/plural .

  - id: common-despite-capital
    why: These words are common nouns, with a capital or without.
    remove: name
    cases:
      - why: It is a word of office life.
        match: <capitalised and in(office-nouns)>
        examples:
          - Sign the Agreement/noun Monday .
      - why: It is a plural after an acronym.
        match: code-like <capitalised and in(nouns+s)> not name
        examples:
          - It is in US Dollars/plural .
      - why: It is the acronym of a common noun.
        match: <in(acronyms)>
        examples:
          - We saw the PR/NOUN there .
      - why: It has no capital, and has a noun's ending.
        match: <lower-case-name and ends-in(noun-endings)>
        examples:
          - We met boston blorvology/noun
      - why: It holds a figure.
        match: <regex("\d") and not regex("@|^(http|www)")>
        examples:
          - We met in Room B12x/noun .
      - why: It modifies a word of office life.
        match: >-
          <capital-noun and not in(months, names, titles)> (in(office-nouns) and not only(name))
        examples:
          - Sign the Purchase/noun Agreement .
      - why: It is a time zone.
        match: number <exactly(PT, ET, CT, MT, PST, PDT, EST, EDT, CST, CDT, MST, MDT, GMT, UTC)>
        examples:
          - Call at 9:00 EST/noun .
      - why: It is a word of thanks or a round number.
        match: >-
          <word(thanks, regards, thanx, thx, hundreds, thousands, millions, dozens, tens, dear)>
        examples:
          - The Millions/plural came later .
      - why: It is a plural that opens a clause.
        match: >-
          clause-start quote? <capitalised and plural and not in(names)>
          (word(are, were, have, of) | modal)
        examples:
          - Blorviks/plural are small .
      - why: It opens a clause, and has a noun's ending.
        match: >-
          clause-start <capitalised
          and ends(ities, ships, isms, ments, ings, ness, itis, osis, ology)>
        examples:
          - Blorvitis/noun hurts .

  - id: modifier-in-name
    why: A word that can be a noun is still an adjective where it modifies a name.
    keep: adjective
    cases:
      - why: It has an adjective's ending, and a noun follows.
        match: >-
          <capitalised and adjective-ending and adjective and (in(adjectives) or not in(nouns))>
          (common and not adjective)
        examples:
          - She is the Executive/adjective Director .
      - why: It is a participle that is mostly an adjective.
        match: <capitalised and in(participial-adjectives)> not word(by)
        examples:
          - We flew to the United/adjective States .
      - why: It is more often an adjective than a noun.
        match: <capitalised and in(adjectives-first)> nominal
        examples:
          - We flew to the Middle/adjective East .
      - why: It modifies a word for a nation.
        match: <word(north, south, east, west, sri)> in(nationalities)
        examples:
          - We like South/adjective African wine .

  - id: capital-name
    why: A capital in the middle of a clause marks a name, as does one before another name.
    keep: name
    cases:
      - why: It is not at the start of its clause.
        match: >-
          (not punctuation | not first and word(",", -, /, "(") | not punctuation quote)
          <capital-name>
        examples:
          - We met Baker/name at Union/name Station/name .
      - why: A name follows.
        match: <capital-name and not likely-verb> capital-name
        examples:
          - Union/name Station is near .
      - why: It has no capital, but a name or a place follows.
        match: <name and not (capitalised or plural or in(nationalities))> (only(name) | in(places))
        examples:
          - we met blorvik/name smith .
      - why: It follows a name, in text with no capitals.
        match: >-
          lower-case-name
          <lower-case-name and (in(places) or not (listed-stem or plural or in(nationalities)))>
        examples:
          - we met john blorvik/name .
      - why: It has no capital, but stands alone after a preposition of place.
        match: >-
          word(in, from, to, near) <name and not (capitalised or plural or participial)>
          noun-phrase-end
        examples:
          - we live in blorvik/name .
    # Not after an opening adjective; nor after the number of an item; nor for a form of a verb; nor
    # for a likely verb after a comma.
    unless: >-
      start (capitalised and adjective and not name) <listed-noun>
      | start number <any>
      | <in(verbs+ed) or (in(verbs+ing) and not in(noun-ings))>
      | comma <only(name, verb)>

  - id: unknown-name
    why: Even at the start of a sentence, a capital on a word in no list marks a name.
    match: >-
      <capital-name and not (listed-word or in(nouns+s) or in(verbs+s) or in(plurals)
      or listed-grade or participial or past or adverb or ends-in(common-word-endings))>
    keep: name
    examples:
      - Blorvik/name smiled .

  - id: not-a-name
    why: No other word is a name.
    match: <name>
    remove: name
    examples:
      - Bread/noun is cheap .
