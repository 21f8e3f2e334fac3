"""Learns a book's typeface: men that are printed alike are the same man.

The network names each square alone. Here the squares that look alike pool their votes, so a worn
one is read by its cleaner kin, and by those whose man the laws or the book's moves have given.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gambett.diagrams.cells import MEN, Floats, Labels, cells_of
from gambett.diagrams.laws import AT_HOME, lawful
from gambett.diagrams.likeness import distances, is_dark, strength
from gambett.diagrams.sighting import Sighting

_ROUNDS = 4
_KIN = 8
_NEARLY_AS_NEAR = 1.5
"""Kin are at most so many times further than the nearest."""
_STRANGE = 3.0
"""So many times the book's usual distance between twins, two cells are no kin."""
_KNOWN_WEIGHT = 10
_KEPT = 8
"""A book is read again once its moves are known, and after each decision of an editor."""
_ONE_HOT = np.eye(len(MEN), dtype=np.float32)


class Evidence(NamedTuple):
    """For each square of the book, in order."""

    labels: Labels
    scores: Floats
    """By label, with all the evidence but the laws."""
    network: Floats
    """By label: the network's chance for this square alone."""
    pooled: Floats
    """By label: the share of its kin's votes. All 0 if it has no kin."""
    nearest: Floats
    """By label: how far the nearest other square so labelled is, in usual distances."""
    middling: Floats
    """How far the middling other square of its own label is. Infinite if there is none."""
    is_blank: NDArray[np.bool_]
    """Both the network and the pixels show nothing on it."""


class Typeface:
    def __init__(self, boards: Sequence[Sighting]) -> None:
        by_board = [cells_of(board.ink) for board in boards]
        cells, dark = np.concatenate(by_board), np.concatenate([*map(is_dark, by_board)])
        self._network = np.concatenate([board.chances for board in boards])
        self._is_blank = _blank(cells, dark, self._network)
        self._marked = np.flatnonzero(~self._is_blank)
        self._apart = np.full((len(self._marked),) * 2, np.inf, np.float32)
        for shade in (False, True):
            among = np.flatnonzero(dark[self._marked] == shade)
            self._apart[np.ix_(among, among)] = _in_usual_distances(cells[self._marked[among]])
        self._kin, self._closeness = _kin(self._apart)
        self._read: dict[tuple[tuple[int, bytes], ...], Evidence] = {}

    def read(self, known: Mapping[int, Labels]) -> Evidence:
        """`known` are the labels of some boards, by their places. The result is shared."""
        key = tuple((at, known[at].tobytes()) for at in sorted(known))
        evidence = self._read.pop(key, None) or self._weighed(known)
        self._read = dict([*self._read.items(), (key, evidence)][-_KEPT:])
        return evidence

    def _weighed(self, known: Mapping[int, Labels]) -> Evidence:
        votes, weights = self._network.copy(), np.ones((len(self._network), 1), np.float32)
        for at, given in known.items():
            votes[64 * at : 64 * at + 64] = _ONE_HOT[given]
            weights[64 * at : 64 * at + 64] = _KNOWN_WEIGHT
        own = np.log(votes + 2e-4) + np.tile(AT_HOME, (len(votes) // 64, 1))
        scores, labels = own, _lawful(own)
        for _ in range(_ROUNDS):
            taught = self._pooled(votes + _ONE_HOT[labels], weights)
            nearest = self._nearest(labels)
            unlike = np.log(np.minimum(nearest, _STRANGE))
            trust = np.clip((_STRANGE - nearest.min(1, keepdims=True)) / 1.5, 0, 1)
            by_print = np.log(taught + 0.02) - 4 * unlike
            scores = own * np.where(weights > 1, 3, 1 - 0.4 * trust) + trust * by_print
            labels = _lawful(scores)
        pooled, middling = self._pooled(votes, weights), self._middling(labels)
        nearest = self._nearest(labels)
        return Evidence(labels, scores, self._network, pooled, nearest, middling, self._is_blank)

    def _pooled(self, votes: Floats, weights: Floats) -> Floats:
        """Votes pass from kin to kin, some steps far."""
        passed, total = (votes * weights)[self._marked], np.zeros_like(votes)
        for _ in range(4):
            passed = np.einsum("ck,ckl->cl", self._closeness, passed[self._kin])
            total[self._marked] += passed
        return np.asarray(total / np.maximum(total.sum(1, keepdims=True), 1e-9))

    def _nearest(self, labels: Labels) -> Floats:
        nearest = np.full(self._network.shape, np.inf, np.float32)
        nearest[self._is_blank, 0] = 1
        for label in range(len(MEN)):
            others = self._apart[labels[self._marked] == label]
            nearest[self._marked, label] = others.min(0, initial=np.inf)
        return nearest

    def _middling(self, labels: Labels) -> Floats:
        middling, own = np.full(len(labels), np.inf, np.float32), labels[self._marked]
        for at, row, label in zip(self._marked, self._apart, own, strict=True):
            if len(fellows := row[(own == label) & np.isfinite(row)]):
                middling[at] = np.percentile(fellows, 40)
        return middling


def _lawful(scores: Floats) -> Labels:
    return np.concatenate([lawful(board) for board in scores.reshape(-1, 64, len(MEN))])


def _blank(cells: Floats, dark: NDArray[np.bool_], network: Floats) -> NDArray[np.bool_]:
    """The squares that the network calls empty, and that are far plainer than the book's men."""
    strengths, is_empty = strength(cells), network[:, 0] > 0.8
    for shade in (dark, ~dark):
        men, empty = strengths[shade & (network[:, 0] < 0.2)], strengths[shade & is_empty]
        if len(men) and len(empty):
            plain = np.median(empty)
            is_empty &= ~shade | (strengths < plain + 0.6 * abs(np.percentile(men, 10) - plain))
    return is_empty


def _in_usual_distances(cells: Floats) -> Floats:
    apart = distances(cells, cells)
    apart = np.minimum(apart, apart.T)
    np.fill_diagonal(apart, np.inf)
    # Among a few men, the nearest may be no twin at all.
    most = 0.05 if len(cells) < 30 else np.inf
    usual = min(np.median(apart.min(1)), most) if len(cells) else most
    return np.asarray(apart / usual, np.float32)


def _kin(apart: Floats) -> tuple[Labels, Floats]:
    """For each cell its nearest others, and their weights."""
    kin = np.argsort(apart, axis=1)[:, :_KIN]
    far = np.take_along_axis(apart, kin, 1)
    is_kin = (far <= _NEARLY_AS_NEAR * far[:, :1]) & (far < _STRANGE)
    weights = is_kin / far**3
    return kin, weights / np.maximum(weights.sum(1, keepdims=True), 1e-9)
