# The closed classes. A word may be in several lists, and starts with a role from each.
format: 1

lists:
  articles: a an the
  determiners: a an the this that these those another any each every no some all both either neither
  demonstratives: this that these those
  singular-determiners: a an another each every this
  possessives: my your his her its our their whose thy ur
  subject-pronouns: i he she we they thou
  object-pronouns: me him us them thee 'em ’em em
  reflexives: >
    myself yourself himself herself itself oneself ourselves yourselves themselves themself thyself
  indefinites: >
    anybody anyone anything everybody everyone everything nobody none nothing somebody someone
    something noone nothin somethin
  other-pronouns: >
    you it u ya ye y'all y’all her his mine yours hers ours theirs this that these those there one
  relatives: that which who whom what whatever whichever whoever whomever
  wh-adverbs: when where why how whenever wherever whereby wherein whereupon whence
  coordinators: and but or nor & and/or
  subordinators: >
    although because if lest though unless whereas whether while whilst that
    albeit b/c bc cos cuz coz 'cause
  # Prepositions that can also open a finite clause.
  clause-prepositions: after as before since until till til 'til than like except
  prepositions: >
    aboard about above across after against along alongside amid amidst among amongst around as at
    atop before behind below beneath beside besides between beyond by circa despite down during
    except for from in inside into like near notwithstanding of off on onto out outside over past
    per since than through throughout thru till til 'til to toward towards under underneath unlike
    until unto up upon versus via vs vs. v. with within without w/ w/o minus @ re
  # Prepositions that also stand with no object.
  adverb-prepositions: >
    aboard about above across after along alongside around before behind below beneath besides
    between beyond by down in inside near off on out outside over past since through throughout
    under underneath up within
  particles: up down out off over on in around through along
  modals: >
    can cannot could may might must ought shall should will would ca sha wo 'll ’ll ll 'd ’d
    cant wont couldnt wouldnt shouldnt can't won't couldn't wouldn't shouldn't mustn't
    can’t won’t couldn’t wouldn’t shouldn’t mustn’t
  finite-be: >
    am are is was were 'm ’m 're ’re 's ’s ai isnt arent wasnt werent isn't aren't wasn't weren't
    ain't isn’t aren’t wasn’t weren’t ain’t `s `m `re ´s
  nonfinite-be: be been being
  have: >
    have has had having 've ’ve ve haven't hasn't hadn't haven’t hasn’t hadn’t havent hasnt hath
  do: do does did don't doesn't didn't don’t doesn’t didn’t dont doesnt didnt doth
  get: get gets got gotten getting
  negations: not n't n’t nt n`t
  number-words: >
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand million billion trillion dozen
  roman-numerals: ii iii iv vi vii viii ix xi xii xiii xiv xv xvi xvii xviii xix xx
  interjections: >
    ah aha ahh alas amen argh aw aww bye cheerio duh eh er erm gee goodbye gosh ha haha hahaha hallo
    hehe heh hello hey hi hm hmm hmmm hooray huh hullo hurrah jeez lmao lol mhm mmm nah nope oh ohh
    omg ooh oops ouch phew pls plz rofl shh ugh uh uhh uhm um umm uh-huh uh-oh whoa whoops wow wtf
    yay yea yeah yep yes yikes yo yuck yum yup aye mmmm hmmmm mhmm ow ew eww huh-uh nuh-uh yah ohhh
    ahhh whee woohoo hoorah sheesh meh oof psst tsk yeh hiya howdy
