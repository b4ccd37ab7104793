"""Advice for tables: bounded, shared among those who ask alike, and worked out elsewhere."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from dicetable.games.game import Game, position_of, setup_of
from dicetable.games.rules import Json, State
from dicetable.refusals.errors import Refused, refusal
from dicetable.strategy import bots, coach, game_review, solution_cache
from dicetable.strategy.interfaces import SolveSpec, unwatched

T = TypeVar("T")

MOST_QUESTIONS = 64
MOST_REVIEWS = 4
MOST_SOLVES = 4
MOST_REVIEWED_MOVES = 5_000
REVIEW_SECONDS = 60
# Past this, a bot stops waiting for the solver and goes by its rule of thumb.
BOT_SECONDS = 5

log = logging.getLogger("dicetable")


class Runner(Protocol):
    """Somewhere to call the solver, such as another process. Calls and answers can be pickled."""

    async def call(self, function: Callable[..., T], *arguments: object) -> T: ...

    def rest(self) -> None:
        """Nothing is waiting, so it may give its memory back."""

    async def close(self) -> None: ...


async def _find_at_once(spec: SolveSpec) -> bytes | None:
    return solution_cache.find(spec)


class Advisor:
    """With no runner for `solves`, options that have no solution on disk stay estimates.

    An expert who gets no answer within `bot_seconds` plays as `casual`, and `on_fallback` is told.
    """

    def __init__(
        self,
        questions: Runner,
        reviews: Runner,
        solves: Runner | None = None,
        find_solution: Callable[[SolveSpec], Awaitable[bytes | None]] = _find_at_once,
        bot_seconds: float | None = None,
        on_fallback: Callable[[], None] = lambda: None,
    ) -> None:
        self._bot_seconds = bot_seconds
        self._on_fallback = on_fallback
        self._questions = _Lane(questions, MOST_QUESTIONS, retry_after=2)
        self._reviews = _Lane(reviews, MOST_REVIEWS, retry_after=10)
        self._solves = _Lane(solves, MOST_SOLVES, retry_after=60) if solves else None
        self._find_solution = find_solution
        self._solutions: _Recent[bytes] = _Recent(32)
        self._solving: set[SolveSpec] = set()
        self._failed: _Recent[bool] = _Recent(32)
        self._warm: _Recent[bool] = _Recent(8)
        # Everyone at a table asks the same question at the same moment.
        self._outlooks: _Recent[asyncio.Task[Json]] = _Recent(256)
        self._reviewed: _Recent[asyncio.Task[Json]] = _Recent(MOST_REVIEWS)
        self._askers: Counter[asyncio.Task[Json]] = Counter()
        self._tasks: set[asyncio.Task[Any]] = set()

    async def close(self) -> None:
        for lane in (self._questions, self._reviews, self._solves):
            if lane is not None:
                await lane.close()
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
                patience = self._bot_seconds or BOT_SECONDS
                return await asyncio.wait_for(self._ask(coach.best_move, state), patience)
            except (Refused, TimeoutError):
                pass
            except RuntimeError:
                log.exception("An expert could not think, and went by a rule of thumb.")
            self._on_fallback()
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
            raise refusal("review_too_long")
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
        if (
            task is None
            or task.cancelling()
            or (task.done() and (task.cancelled() or task.exception()))
        ):
            answers.put(key, task := self._start(asking()))
        self._askers[task] += 1
        try:
            return dict(await asyncio.shield(task))
        finally:
            self._askers[task] -= 1
            if not self._askers[task]:
                del self._askers[task]
                # Unless it is done, the last to want it has left.
                task.cancel()

    async def _solution(self, state: State) -> bytes | None:
        """If it is not at hand, a solve is started that nobody waits for."""
        spec = coach.solve_spec_for(state)
        if spec is None or not spec.is_quick or spec in self._solving:
            return None
        solution = self._solutions.get(spec) or await self._find_solution(spec)
        if solution is not None:
            self._solutions.put(spec, solution)
        elif (
            self._solves is not None
            and spec not in self._solving
            and len(self._solving) < self._solves.most
            and not self._failed.get(spec)
        ):
            self._solving.add(spec)
            self._start(self._solve(self._solves, spec))
        return solution

    async def _solve(self, lane: "_Lane", spec: SolveSpec) -> None:
        try:
            if solution := await lane.run(solution_cache.find_or_solve, spec, unwatched, 1):
                self._solutions.put(spec, solution)
        except (Refused, RuntimeError) as failure:
            self._failed.put(spec, True)
            if not lane.is_closed:
                log.warning("Advice under some options stays an estimate: %s", failure)
        finally:
            self._solving.discard(spec)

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
    """A runner and its queue."""

    def __init__(self, runner: Runner, most: int, retry_after: int) -> None:
        self.runner = runner
        self.most = most
        self.is_closed = False
        self._retry_after = retry_after
        self._waiting = 0

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        if self.is_closed or self._waiting >= self.most:
            raise refusal("coach_busy", seconds=self._retry_after, retry_after=self._retry_after)
        self._waiting += 1
        try:
            return await self.runner.call(function, *arguments)
        finally:
            self._waiting -= 1
            if not (self._waiting or self.is_closed):
                self.runner.rest()

    async def close(self) -> None:
        self.is_closed = True
        await self.runner.close()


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
