"""Tokens to descriptions, by the Lark grammars. Nothing here sees a board."""
