"""Thinking for a server: all of it in other processes, at low priority, and bounded.

There are three workers, each started when first needed: one for hints, bots and outlooks, one for
reviews, and one for solves. The last two leave when they have nothing to do.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any, Generic, TypeVar

from dicetable.games.game import Game, position_of, setup_of
from dicetable.games.rules import Json, State
from dicetable.refusals.errors import Refused
from dicetable.strategy import bots, coach, game_review, solution_cache
from dicetable.strategy.interfaces import Puzzle, unwatched
from dicetable.strategy.process_pool import Worker, WorkerLost

T = TypeVar("T")

MOST_QUESTIONS = 64
MOST_REVIEWS = 4
MOST_SOLVES = 4
MOST_REVIEWED_MOVES = 5_000
REVIEW_SECONDS = 60
# Past this, a bot stops waiting for the solver and goes by its rule of thumb.
BOT_SECONDS = 5

log = logging.getLogger("dicetable")


class Thinker:
    """With `solves=False`, options that have no solution on disk stay estimates."""

    def __init__(self, solves: bool = True) -> None:
        self._questions = _Lane(MOST_QUESTIONS, niceness=10, retry_after=2, stays=True)
        self._reviews = _Lane(MOST_REVIEWS, niceness=15, retry_after=10)
        self._solves = _Lane(MOST_SOLVES if solves else 0, niceness=19, retry_after=60)
        self._solutions: _Recent[bytes] = _Recent(32)
        self._solving: set[Puzzle] = set()
        self._failed: _Recent[bool] = _Recent(32)
        self._warm: _Recent[bool] = _Recent(8)
        # Everyone at a table asks the same question at the same moment.
        self._outlooks: _Recent[asyncio.Task[Json]] = _Recent(256)
        self._reviewed: _Recent[asyncio.Task[Json]] = _Recent(MOST_REVIEWS)
        self._tasks: set[asyncio.Task[Any]] = set()

    async def close(self) -> None:
        for lane in (self._questions, self._reviews, self._solves):
            await asyncio.to_thread(lane.close)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def warm_up(self, state: State) -> None:
        """Get ready for this game and its options. Returns at once; needs a running loop."""
        key = (state.options, min(state.seats, 3))
        if not self._warm.get(key):
            self._warm.put(key, True)
            self._start(self._ask(coach.warm_up, state))

    async def choose(self, state: State, level: str, random: Random) -> str:
        if bots.needs_solver(state.game, level):
            coach.check_choice(state)
            try:
                return await asyncio.wait_for(self._ask(coach.best_move, state), BOT_SECONDS)
            except (Refused, TimeoutError):
                pass
            except RuntimeError:
                log.exception("An expert could not think, and went by a rule of thumb.")
            level = "casual"
        return bots.choose_move(state, level, random)

    async def advise(self, state: State, chosen: str | None = None) -> Json:
        coach.check_choice(state)
        move = None if chosen is None else state.play(chosen)[0]
        return await self._ask(partial(coach.advise, chosen=move), state)

    async def outlook(self, state: State) -> Json:
        solution = await self._solution(state)
        asking = partial(self._questions.run, coach.outlook, state, solution)
        return await self._shared(self._outlooks, (state, solution is None), asking)

    async def review(self, game: Game) -> Json:
        if len(moves := game.moves) > MOST_REVIEWED_MOVES:
            raise Refused(game_review.TOO_LONG, code="too_large")
        solution = await self._solution(position_of(game))
        asking = partial(
            self._reviews.run, game_review.review, game, solution, unwatched, REVIEW_SECONDS
        )
        return await self._shared(self._reviewed, (setup_of(game), moves, solution is None), asking)

    async def _ask(self, question: Callable[[State, bytes | None], T], state: State) -> T:
        return await self._questions.run(question, state, await self._solution(state))

    async def _shared(
        self,
        answers: "_Recent[asyncio.Task[Json]]",
        key: object,
        asking: Callable[[], Coroutine[Any, Any, Json]],
    ) -> Json:
        task = answers.get(key)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            answers.put(key, task := self._start(asking()))
        return dict(await asyncio.shield(task))

    async def _solution(self, state: State) -> bytes | None:
        """If it is not at hand, a solve is started that nobody waits for."""
        puzzle = coach.puzzle_for(state)
        if puzzle is None or not puzzle.is_quick or puzzle in self._solving:
            return None
        solution = self._solutions.get(puzzle) or await asyncio.to_thread(
            solution_cache.find, puzzle
        )
        if solution is not None:
            self._solutions.put(puzzle, solution)
        elif (
            puzzle not in self._solving
            and len(self._solving) < self._solves.most
            and not self._failed.get(puzzle)
        ):
            self._solving.add(puzzle)
            self._start(self._solve(puzzle))
        return solution

    async def _solve(self, puzzle: Puzzle) -> None:
        try:
            if solution := await self._solves.run(
                solution_cache.find_or_solve, puzzle, unwatched, 1
            ):
                self._solutions.put(puzzle, solution)
        except (Refused, RuntimeError) as failure:
            self._failed.put(puzzle, True)
            if not self._solves.is_closed:
                log.warning("Advice under some options stays an estimate: %s", failure)
        finally:
            self._solving.discard(puzzle)

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        # Whoever asked may have gone, and asyncio would log a refusal that nobody collected.
        if not task.cancelled():
            task.exception()


class _Lane:
    """A worker and its queue."""

    def __init__(self, most: int, niceness: int, retry_after: int, stays: bool = False) -> None:
        self.most = most
        self.is_closed = False
        self._retry_after = retry_after
        self._stays = stays
        self._worker = Worker(niceness)
        self._thread = ThreadPoolExecutor(1, "dicetable-thinker")
        self._waiting: set[Awaitable[Any]] = set()

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        if self.is_closed or len(self._waiting) >= self.most:
            raise Refused(
                f"The coach is busy. Ask again in {self._retry_after} seconds.",
                code="slow_down",
                retry_after=self._retry_after,
            )
        answer = asyncio.wrap_future(self._thread.submit(self._call, function, arguments))
        self._waiting.add(answer)
        try:
            return await answer
        finally:
            self._waiting.discard(answer)
            if not (self._waiting or self._stays or self.is_closed):
                self._thread.submit(self._worker.rest)

    def close(self) -> None:
        self.is_closed = True
        self._worker.close()
        self._thread.shutdown()

    def _call(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        try:
            return self._worker.call(function, *arguments)
        except WorkerLost:
            return self._worker.call(function, *arguments)


class _Recent(Generic[T]):
    """A mapping that forgets whatever has gone longest unused."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._items: dict[object, T] = {}

    def get(self, key: object) -> T | None:
        if key in self._items:
            self._items[key] = self._items.pop(key)
        return self._items.get(key)

    def put(self, key: object, item: T) -> None:
        self._items.pop(key, None)
        self._items[key] = item
        if len(self._items) > self._most:
            del self._items[next(iter(self._items))]
