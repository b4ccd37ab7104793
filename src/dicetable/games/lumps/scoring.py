"""What dice are worth, and why."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.shapes import PartKind, ScorePart, ScoreSummary

BONUS_FROM = 6

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_ONE_IN = {
    ("run", 6): 20,
    ("run", 7): 93,
    ("run", 8): 944,
    ("odd", 8): 256,
    ("even", 8): 256,
    ("alike", 6): 925,
    ("alike", 7): 19_200,
    ("alike", 8): 921_600,
}


@dataclass(frozen=True, slots=True)
class Part:
    """One reason for points.

    `kind` is `group` or `alike` (`count` dice show `value`), `run` (`count` values from `value`
    up), `odd` or `even` (`value` is 0).
    """

    kind: PartKind
    value: int
    count: int
    points: int

    @property
    def text(self) -> str:
        match self.kind:
            case "group":
                return f"{_COUNTS[self.count]} {self.value}s"
            case "alike":
                return f"{_COUNTS[self.count]} alike"
            case "run":
                return f"a run from {self.value} to {self.value + self.count - 1}"
            case _:
                return f"all {self.kind}"

    def as_json(self) -> ScorePart:
        return {"kind": self.kind, "value": self.value, "count": self.count, "points": self.points}


@dataclass(frozen=True, slots=True)
class Score:
    """Lumps points, their parts, and whether every die had a share in them."""

    points: int
    all_scored: bool
    parts: tuple[Part, ...]

    def as_json(self) -> ScoreSummary:
        parts = [part.as_json() for part in self.parts]
        return {"points": self.points, "all_scored": self.all_scored, "parts": parts}


def group_points(value: int, count: int) -> int:
    """A pair scores its value, and each further die adds the value again."""
    return value * (count - 1)


def longest_run(values: Collection[int]) -> range:
    best = range(0)
    for low in values:
        high = low
        while high in values:
            high += 1
        best = max(best, range(low, high), key=len)
    return best


def score(values: Iterable[int], options: LumpsOptions) -> Score:
    """Score up to eight dice."""
    return _score(
        tuple(sorted(values)), options.bonus_parity, options.bonus_run, options.bonus_kind
    )


@lru_cache(maxsize=4096)
def _score(
    values: tuple[int, ...],
    bonus_parity: int,
    bonus_run: tuple[int, ...],
    bonus_kind: tuple[int, ...],
) -> Score:
    counts = Counter(values)
    groups = {value: count for value, count in counts.items() if count > 1}
    parts = [Part("group", v, count, group_points(v, count)) for v, count in groups.items()]
    scoring = set(groups)

    for value, count in groups.items():
        if count >= BONUS_FROM and (bonus := bonus_kind[count - BONUS_FROM]):
            parts.append(Part("alike", value, count, bonus))

    run = longest_run(counts)
    if len(run) >= BONUS_FROM and (bonus := bonus_run[len(run) - BONUS_FROM]):
        parts.append(Part("run", run.start, len(run), bonus))
        scoring.update(run)

    if bonus_parity and len(values) == len(FACES) and len({value % 2 for value in values}) == 1:
        parts.append(Part("odd" if values[0] % 2 else "even", 0, len(values), bonus_parity))
        scoring.update(values)

    all_scored = bool(values) and scoring == set(values)
    return Score(sum(part.points for part in parts), all_scored, tuple(parts))


def one_in(part: Part) -> int:
    """The N for which a bonus comes once in N throws of all eight dice; 0 for a plain group."""
    return _ONE_IN.get((part.kind, part.count), 0)


def ungraded_options(options: LumpsOptions) -> list[str]:
    """The options that rule out a grade: another target, other bonuses, or an easier game."""
    plain = replace(options, ending="first", roll_again=False, second_keep="two_more")
    return [name for name, usual in vars(LumpsOptions()).items() if getattr(plain, name) != usual]


def solitaire_grade(turns: int) -> str:
    if turns <= 3:
        return "champion"
    return "expert" if turns <= 5 else "novice"
