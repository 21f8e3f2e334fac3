"""The `gambett` command. Each subcommand is imported only when it is called for."""

from __future__ import annotations

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from gambett import __version__
from gambett.cli.pool import wait_for_endings
from gambett.cli.status import ExitStatus, complain
from gambett.errors import GambettError, PhraseError

_MODULES = {
    "translate": "gambett.cli.translate",
    "review": "gambett.cli.review",
    "explain": "gambett.cli.explain",
    "corpus": "gambett.cli.corpus",
    "glossary": "gambett.cli.corpus",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            if os.path.exists(cmd_name) and not ctx.resilient_parsing:
                ctx.fail(f"No such command {cmd_name!r}. Try: gambett translate {cmd_name}")
            return None
        command: click.Command = getattr(import_module(_MODULES[cmd_name]), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        _speak_utf8()
        ctx.call_on_close(wait_for_endings)
        try:
            return super().invoke(ctx)
        except GambettError as error:
            complain(str(error))
            unread = isinstance(error, PhraseError)
            ctx.exit(ExitStatus.INCOMPLETE if unread else ExitStatus.UNUSABLE)
        except KeyboardInterrupt:
            complain("interrupted")
            ctx.exit(ExitStatus.INTERRUPTED)
        except BrokenPipeError:
            # Python flushes both streams as it exits, and would report the closed pipe again.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            for stream in (sys.stdout, sys.stderr):
                os.dup2(nowhere, stream.fileno())
            ctx.exit(ExitStatus.PIPE_CLOSED)


def _speak_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@click.group("gambett", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="gambett %(version)s")
def main() -> None:
    """Translate old chess writing into PGN.

    \b
    Try:  gambett translate saul-1614
          gambett translate --text "1. P-K4 P-K4 2. Kt-KB3"
    """
