"""The functions that generated code calls for `*` and `+`, to extend matches as far as they go."""

from collections.abc import Callable, Sequence

# A loop goes a word at a time for so many words, and then in strides that double.
SINGLE_STEPS = 8


def run_on(words: int, run: int) -> int:
    """Some words, and those of `run` that follow them without a break."""
    # Adding a bit to a run carries to its end. With the first word at the right:
    #   run 0111_1100 + entered 0001_0000 = 1000_1100, which differs in 1111_0000.
    if entered := (words << 1) & run:
        return words | ((((run + entered) ^ run) | entered) & run)
    return words


def run_back(words: int, run: int) -> int:
    """The same leftwards, where no carry goes: the stride doubles instead."""
    stride = 1
    while (more := words | ((words >> stride) & run)) != words:
        words, run, stride = more, run & (run >> stride), stride * 2
    return words


def go_round(
    shift: Callable[[int, int], int],
    sources: Sequence[Sequence[int]],
    passes: list[int],
    held: list[int],
) -> list[int]:
    """Run a loop of several states, and return the words that each of them holds.

    `held` is what they hold on entering it. `sources` and `passes` are as for a `Scanner`.
    """
    fresh = held
    for _ in range(SINGLE_STEPS):
        if not any(fresh):
            return held
        before, fresh = fresh, []
        for state, numbers in enumerate(sources):
            words = 0
            for source in numbers:
                words |= before[source]
            if words := words and shift(words, 1) & passes[state]:
                words ^= words & held[state]
                held[state] |= words
            fresh.append(words)
    moves = [dict.fromkeys(numbers, words) for numbers, words in zip(sources, passes, strict=True)]
    return _stride_round(shift, moves, held)


def _stride_round(
    shift: Callable[[int, int], int], moves: list[dict[int, int]], held: list[int]
) -> list[int]:
    """`moves[to][source]` holds the words that `to` gets from `source`, `stride` words earlier.

    The stride doubles each time, so even a very long run takes few steps.
    """
    stride = 1
    while True:
        moved, before = [shift(words, stride) for words in held], held.copy()
        for to, sources in enumerate(moves):
            for source, words in sources.items():
                held[to] |= moved[source] & words
        if held == before:
            return held
        doubled: list[dict[int, int]] = [{} for _ in moves]
        for to, sources in enumerate(moves):
            for middle, second in sources.items():
                for source, first in moves[middle].items():
                    if words := shift(first, stride) & second:
                        doubled[to][source] = doubled[to].get(source, 0) | words
        moves, stride = doubled, stride * 2
