from .errors import ObviousError as ObviousError
from .tagger import RuleTagger as RuleTagger
from .tagger import load as load
from .tagger import loads as loads
from .tokens import Tokens as Tokens

__version__: str
