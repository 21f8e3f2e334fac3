"""How a run ends, and how it says what went wrong."""

from __future__ import annotations

from enum import IntEnum

import click


class ExitStatus(IntEnum):
    """Of several inputs, the worst status is the run's."""

    COMPLETE = 0
    INCOMPLETE = 1
    UNUSABLE = 2
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def complaint(message: str) -> str:
    from gambett.text import printable

    return f"gambett: {printable(message)}"


def complain(message: str) -> None:
    click.echo(complaint(message), err=True)
