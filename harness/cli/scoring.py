"""obvious score, baseline and bench"""

from typing import Annotated

from typer import Argument

from obvious_tagger.errors import ObviousError

from .app import command
from .options import Corpora, ScoringOptions, Taggers
from .output import Output


@command("score")
def score(
    gold: Annotated[str, Argument(metavar="GOLD", help="The corpus with the right tags.")],
    predictions: Annotated[list[str], Argument(metavar="PREDICTION...", help="Taggers' output.")],
    options: ScoringOptions,
    output: Output,
) -> None:
    """Score files that taggers already wrote.

    \b
    Examples:
      obvious score gold.conllu udpipe.conllu spacy.tsv
      obvious score gold.txt predicted.txt --tagset core --no-punct --json
    """
    from ..evaluation import Evaluation
    from ..report.scores import scores_report

    settings = options.settings()
    result = Evaluation(settings).run([f"file:{path}" for path in predictions], gold)
    output.show(scores_report(result, settings.by))


@command("baseline")
def baseline(
    corpora: Annotated[list[str], Argument(metavar="CORPUS...", help="Files, folders or names.")],
    options: ScoringOptions,
    output: Output,
) -> None:
    """Measure the zero level of each corpus.

    \b
    Examples:
      obvious baseline en_ewt-ud-test.conllu --by genre
      obvious baseline de_gsd-ud-test.conllu --baseline frequent:de_gsd-ud-dev.conllu
    """
    from ..evaluation import Evaluation
    from ..report.scores import baseline_report

    evaluation = Evaluation(settings := options.settings())
    if evaluation.baseline is None:
        raise ObviousError(
            "there is no zero level without a baseline", "Leave out --baseline none."
        )
    output.show(baseline_report(evaluation.run(evaluation.baseline, corpora), settings.by))


@command("bench")
def bench(
    options: ScoringOptions, output: Output, taggers: Taggers = None, corpora: Corpora = None
) -> None:
    """Run taggers on corpora. Alone, it runs the built-in taggers on the sample.

    \b
    Examples:
      obvious bench
      obvious bench -t frequent:train.conllu -t my-rules.yaml -c test.conllu
    """
    from ..corpus_names import SAMPLE
    from ..evaluation import Evaluation
    from ..report.scores import scores_report

    settings = options.settings()
    result = Evaluation(settings).run(taggers or ["obvious"], corpora or SAMPLE)
    output.show(scores_report(result, settings.by))
