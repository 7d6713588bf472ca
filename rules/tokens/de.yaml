# How German is cut into words, as Universal Dependencies does it.
# A rule file in German that has no `tokens:` takes these. To add to them: extends: tokens/de
format: 1
language: de

tokens:
  clitics: ["'s"]
  contractions: {
    am: an dem, ans: an das, aufs: auf das, beim: bei dem, durchs: durch das, fürs: für das,
    hinterm: hinter dem, im: in dem, ins: in das, überm: über dem, übers: über das, ums: um das,
    unterm: unter dem, vom: von dem, vorm: vor dem, zum: zu dem, zur: zu der}
  ordinals: yes
  whole: ["'s", km/h]
  abbreviations: [
    Dr., Prof., Hr., Fr., St., Str., Nr., Tel., Abs., Art., Bd., Abb., Kap., Co., Jh., Chr., Mio.,
    Mrd., Std., Min., Jan., Feb., Aug., Sept., Okt., Nov., Dez.,
    bzw., ca., etc., usw., vgl., ggf., evtl., inkl., zzgl., bspw., bzgl., sog., geb., gest., engl.,
    lat., z., u., d., v., a., s., h., n.]
  starters: [
    der, die, das, den, dem, ein, eine, er, sie, es, wir, ich, man, dies, diese, dieser, dieses,
    aber, und, doch, auch, da, dann, danach, dabei, so, im, in, am, mit, nach, bei, für, als, wenn]
