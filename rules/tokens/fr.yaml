# How French is cut into words, as Universal Dependencies does it.
# A rule file in French that has no `tokens:` takes these. To add to them: extends: tokens/fr
format: 1
language: fr

tokens:
  elisions: [c', ç', d', j', l', m', n', s', t', qu', jusqu', lorsqu', puisqu', quoiqu']
  # The subject after its verb, and the object after an imperative.
  clitics: [
    -je, -tu, -il, -elle, -on, -nous, -vous, -ils, -elles, -ce, -t-il, -t-elle, -t-on, -t-ils,
    -t-elles, -moi, -toi, -le, -la, -les, -lui, -leur, -en, -y]
  contractions: {
    au: à le, aux: à les, du: de le, des: de les, auquel: à lequel, auxquels: à lesquels,
    auxquelles: à lesquelles, duquel: de lequel, desquels: de lesquels, desquelles: de lesquelles}
  # "de" cannot follow these, so "des" is the plural of "un".
  whole-after:
    des: [
      à, avec, chez, comme, contre, dans, depuis, en, entre, par, parmi, pendant, pour, sans, selon,
      sous, sur, vers, que, qu', dont, où, si, quand, ":",
      a, ai, as, avons, avez, ont, avait, avaient, avoir, ayant, eu, sont, étaient, être]
  joiners: ["-"]
  whole: [
    aujourd'hui, c'est-à-dire, l'on, rendez-vous, qu'en-dira-t-on, m'as-tu-vu, chez-moi, km/h,
    n°]
  abbreviations: [
    M., MM., Mme., Mlle., Dr., Pr., Me., Mgr., St., Ste., Jr.,
    av., apr., env., etc., cf., ex., p., pp., vol., chap., éd., fig., tél., hab., bd.,
    janv., févr., avr., juil., oct., nov., déc.]
  starters: [
    le, la, les, l', un, une, il, elle, ils, elles, on, nous, vous, je, j', ce, c', cet, cette, ces,
    son, sa, ses, mais, et, puis, en, dans, pour, après, si]
