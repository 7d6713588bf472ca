# How English is cut into words, as Universal Dependencies does it.
# A rule file in English that has no `tokens:` takes these. To add to them: extends: tokens/en
format: 1
language: en

tokens:
  clitics: [n't, "'s", "'m", "'re", "'ve", "'d", "'ll"]
  contractions: {
    cannot: can not, gonna: gon na, wanna: wan na, gotta: got ta, outta: out ta, lemme: lem me,
    # Typed without the apostrophe. "its", "cant" and "wont" are also words, and stay.
    dont: do nt, doesnt: does nt, didnt: did nt, isnt: is nt, arent: are nt, wasnt: was nt,
    werent: were nt, hasnt: has nt, havent: have nt, couldnt: could nt, wouldnt: would nt,
    shouldnt: should nt, im: i m, ive: i ve, youre: you re, theyre: they re, thats: that s,
    whats: what s, theres: there s}
  # A hyphen is a word of its own, except after a beginning that is no word.
  prefixes: [
    a-, anti-, bi-, co-, counter-, cross-, de-, e-, eco-, ex-, extra-, hyper-, inter-, intra-,
    macro-, mega-, micro-, mid-, mini-, mis-, multi-, neo-, non-, over-, pan-, post-, pre-, pro-,
    pseudo-, quasi-, re-, semi-, sub-, super-, trans-, tri-, ultra-, un-, under-, vice-, x-]
  whole: [
    "'s", "'m", "'re", "'ve", "'d", "'ll", n't, "'em", "'til", "'cause", w/, w/o, b/c, c/o, n/a,
    "AT&T", "R&D", "Q&A", "B&B", C++, "C#", uh-huh, mm-hm, mm-hmm, uh-oh]
  abbreviations: [
    Mr., Mrs., Ms., Messrs., Dr., Drs., Prof., Rev., Fr., Hon., Jr., Sr., St., Mt., Ft.,
    Gen., Col., Maj., Capt., Lt., Sgt., Cpl., Adm., Gov., Sen., Rep., Pres.,
    Inc., Corp., Co., Ltd., Bros., Dept., Univ., Assn., Ave., Blvd., Rd.,
    Jan., Feb., Mar., Apr., Jun., Jul., Aug., Sep., Sept., Oct., Nov., Dec.,
    Mon., Tue., Tues., Wed., Thu., Thur., Thurs., Fri., Sat.,
    Fig., Figs., Eq., Ch., Sec., vol., vols., p., pp., ed., eds., ext., tel.,
    etc., vs., v., cf., al., viz., ibid., approx., ca., c., esp., incl., est., oz., lb., lbs.]
  starters: [
    the, this, that, these, those, there, it, he, she, we, they, you, i, his, her, our, their, my,
    an, but, and, so, yet, however, if, when, while, what, why, how, in, on, at, for, as, after,
    then, now, some, many, most, all, please]
