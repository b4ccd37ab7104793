"""Multisets: dice values with their order and their dice forgotten, numbered within each size.

A multiset's key counts each value in four bits, so putting two multisets together adds their keys.
"""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicetable.games.lumps.dice import FACES

Array = NDArray[Any]
# Dice named by their number of faces alone, such as (4, 8, 8).
Kinds = tuple[int, ...]
# By the dice still to throw: [multiset held, goal].
Holds = dict[Kinds, Array]

DICE_COUNT = len(FACES)
VALUES = np.arange(1, max(FACES) + 1)
# A key has 40 bits, and in WebAssembly NumPy's own integers have 32.
KEY_OF_FACE: Array = 1 << 4 * (VALUES.astype(np.int64) - 1)


@cache
def keys(size: int) -> Array:
    """The key of every multiset of this size. A multiset's number is its place here."""
    if size == 0:
        return np.zeros(1, np.int64)
    return np.unique((keys(size - 1)[:, None] + KEY_OF_FACE).ravel())


def numbered(size: int, key: Array) -> Array:
    return keys(size).searchsorted(key)


def counts(size: int) -> Array:
    """[multiset, value - 1]: how many dice show the value."""
    return np.asarray(keys(size)[:, None] // KEY_OF_FACE & 15, np.intp)


@cache
def joined(more: int, held: int) -> Array:
    """[multiset of `more`, multiset of `held`]: the two together."""
    return numbered(more + held, keys(more)[:, None] + keys(held)).astype(np.int16)


@cache
def different_throws(kinds: Kinds) -> tuple[Array, Array]:
    """[die, throw]: keys, with like dice in rising order. And each throw's chance."""
    faces = np.indices(kinds).reshape(len(kinds), -1)
    for kind in set(kinds):
        like = np.equal(kinds, kind)
        faces[like] = np.sort(faces[like], axis=0)
    throws, ways = np.unique(np.ravel_multi_index(tuple(faces), kinds), return_counts=True)
    return KEY_OF_FACE[np.array(np.unravel_index(throws, kinds))], ways / ways.sum()


@cache
def possible(kinds: Kinds) -> Array:
    """The multisets that these dice can show."""
    return np.flatnonzero(chances(kinds))


@cache
def chances(kinds: Kinds) -> Array:
    """The chance of each multiset, in one throw of these dice."""
    if not kinds:
        return np.ones(1)
    *others, faces = kinds
    shares = np.tile(chances(tuple(others)) / faces, faces)
    return np.bincount(joined(1, len(others))[:faces].ravel(), shares, len(keys(len(kinds))))


@cache
def kinds_of(count: int) -> tuple[Kinds, ...]:
    """Every different way to pick `count` of the eight dice."""
    return tuple(sorted(set(combinations(FACES, count))))


def all_but(kinds: Kinds, among: Kinds = FACES) -> Kinds:
    others = list(among)
    for faces in kinds:
        others.remove(faces)
    return tuple(others)
