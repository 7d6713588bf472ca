"""A Hugging Face token classifier. A word gets the label of its first sub-word."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.tokens import Column

from ...checksums import files_digest
from ...corpus import Corpus
from ..adapter import Adapter, Context, importable
from ..processes.hosted import hosted
from ..protocol import Probabilities, Tagger

BATCH_WINDOWS = 16
# For a model that states no limit of its own.
DEFAULT_WINDOW = 512
_CHUNK = re.compile(r"^[BI]-(?=[^-]|-[A-Z]+-$)")


class HuggingFace(Tagger):
    def __init__(self, model: str, context: Context) -> None:
        # Threads that spin while they wait are ruinous when the cores are shared, as in CI.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        import transformers

        folder = context.path(model)
        if not folder.is_dir() and (Path(model).is_absolute() or model.startswith((".", "~"))):
            raise TaggerError(f"there is no folder {folder}")
        source = str(folder) if folder.is_dir() else model
        self.model, loaded = transformers.AutoModelForTokenClassification.from_pretrained(
            source, trust_remote_code=False, output_loading_info=True
        )
        # Byte-level tokenisers must be told that each word follows a space.
        self.tokeniser = transformers.AutoTokenizer.from_pretrained(
            source, trust_remote_code=False, add_prefix_space=True
        )
        if loaded["missing_keys"]:
            advice = "Fine-tune it on tags first: its classifier's weights would be random."
            raise TaggerError(f"{model} is not a trained token classifier", advice)
        if not self.tokeniser.is_fast:
            raise TaggerError(f"{model} has no fast tokeniser, so its sub-words cannot be traced")
        config = self.model.config
        self.tags = Column.of(_tags([config.id2label[n] for n in range(config.num_labels)]))
        self.model.to(_device())
        # RoBERTa and its kin keep two positions for themselves.
        positions = getattr(config, "max_position_embeddings", None) or 0
        room = positions - 2 if positions > 2 else DEFAULT_WINDOW
        self.window = min(self.tokeniser.model_max_length, room)
        files = Path(transformers.utils.cached_file(source, "config.json")).parent
        weights = sorted([*files.glob("*.safetensors"), *files.glob("*.bin")])
        self.name = f"hf:{model}"
        self.version = f"{transformers.__version__}+{files_digest(*weights)}"

    def tag(self, text: Corpus) -> Corpus:
        values = self._by_label(text)
        # A word of which the tokeniser keeps nothing has no tag.
        best = np.where(values.any(axis=1), values.argmax(axis=1), len(self.tags))
        return text.with_tags({"tag": Column(best, [*self.tags.to_list(), ""]).map(str)})

    def probabilities(self, text: Corpus) -> Probabilities:
        """Labels that stand for one tag add up."""
        same = self.tags.ids[:, None] == np.arange(len(self.tags.values))
        return Probabilities(self.tags.values, self._by_label(text) @ same)

    def _by_label(self, text: Corpus) -> Any:
        """A long sentence is read in overlapping windows, and a word where it has most context."""
        windows = self.tokeniser(
            text.tokens.sentences(), is_split_into_words=True, truncation=True,
            max_length=self.window, stride=self.window // 4, return_overflowing_tokens=True,
        )  # fmt: skip
        sentences = windows["overflow_to_sample_mapping"]
        values, widest = np.zeros((len(text), len(self.tags))), np.full(len(text), -1)
        for number, found in self._classify(windows):
            owners = np.array(windows.word_ids(number), float)
            inside = np.flatnonzero(~np.isnan(owners))
            if not len(inside):
                continue
            firsts = inside[np.unique(owners[inside], return_index=True)[1]]
            if number and sentences[number - 1] == sentences[number]:
                firsts = firsts[1:]  # the window may open within a word, which the last one has
            words = text.tokens.starts[sentences[number]] + owners[firsts].astype(int)
            margins = np.minimum(firsts - inside[0], inside[-1] - firsts)
            better = margins > widest[words]
            values[words[better]], widest[words[better]] = found[firsts[better]], margins[better]
        return values

    def _classify(self, windows: Any) -> Iterator[tuple[int, Any]]:
        """Windows of like length go together, so that little is padding."""
        import torch
        from torch.nn.utils.rnn import pad_sequence

        keys = [key for key in self.tokeniser.model_input_names if key in windows]
        padding = {"input_ids": self.tokeniser.pad_token_id or 0}
        lengths = list(map(len, windows["input_ids"]))
        order = [n for n in np.argsort(lengths, kind="stable").tolist() if lengths[n]]
        for start in range(0, len(order), BATCH_WINDOWS):
            batch, inputs = order[start : start + BATCH_WINDOWS], {}
            for key in keys:
                rows = [torch.tensor(windows[key][number]) for number in batch]
                inputs[key] = pad_sequence(rows, True, padding.get(key, 0)).to(self.model.device)
            with torch.inference_mode():
                found = self.model(**inputs).logits.cpu().double().softmax(-1).numpy()
            yield from zip(batch, found, strict=True)


def _tags(labels: list[str]) -> list[str]:
    if all(re.fullmatch(r"LABEL_\d+", label) for label in labels):
        raise TaggerError("the model's labels have no names", "Set id2label in its config.json.")
    # Some taggers are trained as if tags were entities, for all of their labels or for a part.
    if any(map(_CHUNK.match, labels)):
        labels = ["" if label == "O" else _CHUNK.sub("", label) for label in labels]
    # Others add features, and perhaps a relation: NOUN|Number=Sing|nsubj, or NOUN|_|root.
    if any(re.search(r"\|(_|[^|]+=[^|]+)(\||$)", label) for label in labels):
        labels = [label.rpartition("POS=")[2].partition("|")[0] for label in labels]
    return ["" if label == "_" else label for label in labels]


def _device() -> str:
    import torch

    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


# One copy only: torch uses all cores by itself.
HF = Adapter(
    "hf", "MODEL", "A Hugging Face token classifier, by name or folder",
    hosted(HuggingFace, copies=1), "pip install 'obvious-tagger[hf]'",
    importable("transformers", "torch"),
)  # fmt: skip
