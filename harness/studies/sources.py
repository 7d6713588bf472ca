"""Where the studies come from, as their pages say it."""

LYON_AND_BROWN = "After Lyon and Brown, Evaluating Parsing Schemes with Entropy Indicators."


def entwisle_and_powers(part: str) -> str:
    return (
        f"After {part} of Entwisle and Powers (1998), The Present Use of Statistics in the "
        "Evaluation of NLP Parsers."
    )
