"""A model of UDPipe 1."""

from typing import Any

from obvious_tagger.errors import TaggerError

from ...checksums import files_digest
from ...corpus import Corpus
from ...files.reading import parse
from ...files.source import Wanted
from ..adapter import Adapter, Context, importable
from ..processes.hosted import hosted
from ..protocol import Tagger


class UDPipe(Tagger):
    splits_clitics = True

    def __init__(self, model: str, context: Context) -> None:
        from ufal import udpipe

        path = context.path(model)
        self.model: Any = udpipe.Model.load(str(path)) if path.is_file() else None
        if self.model is None:
            cause = "is not a model of UDPipe 1" if path.exists() else "does not exist"
            raise TaggerError(f"{path} {cause}", "Name a .udpipe file.")
        self.name, self.wanted = f"udpipe:{model}", Wanted("prediction", None, context.annotated)
        self.version = f"{udpipe.__version__}+{files_digest(path)}"
        self.has_tokeniser = self.model.newTokenizer(self.model.DEFAULT) is not None

    def tag(self, text: Corpus) -> Corpus:
        # A word a line, so that words may hold spaces.
        lines = "\n\n".join(map("\n".join, text.tokens.sentences()))
        return self._process("vertical", lines)

    def tag_raw(self, sentences: list[str]) -> Corpus:
        if not self.has_tokeniser:
            return super().tag_raw(sentences)
        return self._process("tokenizer=presegmented", "\n".join(sentences))

    def _process(self, input_format: str, text: str) -> Corpus:
        from ufal.udpipe import Pipeline, ProcessingError

        pipeline = Pipeline(self.model, input_format, Pipeline.DEFAULT, Pipeline.NONE, "conllu")
        output = pipeline.process(text + "\n", error := ProcessingError())
        if error.occurred():
            raise TaggerError(error.message)
        return parse(output, self.name, "conllu", wanted=self.wanted)


UDPIPE = Adapter(
    "udpipe", "MODEL", "A UDPipe 1 model's file", hosted(UDPipe),
    "pip install 'obvious-tagger[udpipe]'", importable("ufal", "ufal.udpipe"),
)  # fmt: skip
