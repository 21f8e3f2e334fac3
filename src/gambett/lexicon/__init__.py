"""From text to tokens: spelling, abbreviations and damaged words."""

from gambett.lexicon.lexicon import Lexicon
from gambett.lexicon.loading import standard_lexicon
from gambett.lexicon.token import Token

__all__ = ["Lexicon", "Token", "standard_lexicon"]
