"""A cache that drops the least recently used items."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class LRUCache(Generic[T]):
    """Forgets whatever has gone longest unused, once the sizes add up to more than `most`."""

    def __init__(self, most: int, size_of: Callable[[T], int] = lambda item: 1) -> None:
        self._room = most
        self._size_of = size_of
        self._items: dict[object, T] = {}

    def get(self, key: object) -> T | None:
        if key in self._items:
            self._items[key] = self._items.pop(key)
        return self._items.get(key)

    def put(self, key: object, item: T) -> None:
        if key in self._items:
            self._forget(key)
        self._items[key] = item
        self._room -= self._size_of(item)
        while self._room < 0:
            self._forget(next(iter(self._items)))

    def _forget(self, key: object) -> None:
        self._room += self._size_of(self._items.pop(key))
