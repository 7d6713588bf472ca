"""The papers that the studies come from, as their pages cite them."""

LYON_AND_BROWN = "After Lyon and Brown, Evaluating Parsing Schemes with Entropy Indicators."


def entwisle_and_powers(part: str) -> str:
    return (
        f"After {part} of Entwisle and Powers (1998), The Present Use of Statistics in the "
        "Evaluation of NLP Parsers."
    )
