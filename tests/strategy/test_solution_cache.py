import os

import pytest

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy import solution_cache
from dicetable.strategy.lumps import solve_spec
from dicetable.strategy.lumps.solve_spec import LumpsSolveSpec

SMALL, OTHER, THIRD = (
    LumpsSolveSpec("solitaire", LumpsOptions(target=n, bonus_parity=5)) for n in (1, 2, 3)
)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DICETABLE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def file_of(cache, spec):
    return cache / f"{spec.name}.solution"


def test_a_solution_is_worked_out_once(cache, monkeypatch):
    solution = solution_cache.find_or_solve(SMALL)
    monkeypatch.setattr(LumpsSolveSpec, "solve", None)
    assert solution_cache.find_or_solve(SMALL) == solution


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: b"\1" + data[1:]]
)
def test_a_damaged_file_is_rebuilt(cache, damage):
    solution = solution_cache.find_or_solve(SMALL)
    file = file_of(cache, SMALL)
    file.write_bytes(damage(file.read_bytes()))
    assert solution_cache.find(SMALL) is None
    assert solution_cache.find_or_solve(SMALL) == solution == solution_cache.find(SMALL)


def test_another_puzzles_file_is_not_believed(cache):
    solution_cache.save(SMALL, b"12345678")
    file_of(cache, SMALL).rename(file_of(cache, OTHER))
    assert solution_cache.find(OTHER) is None


def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.write_text("a file where the folder should be")
    assert solution_cache.find_or_solve(SMALL) == SMALL.solve()


def test_the_longest_unused_go_first_and_other_files_stay(cache, monkeypatch):
    monkeypatch.setattr(solution_cache, "MOST_CACHED_BYTES", 2500)
    for age, spec in enumerate((SMALL, OTHER)):
        solution_cache.save(spec, bytes(1000))
        os.utime(file_of(cache, spec), (age, age))
    (cache / "notes.txt").write_bytes(bytes(5000))
    solution_cache.find(SMALL)
    solution_cache.save(THIRD, bytes(1000))
    assert set(cache.iterdir()) == {
        file_of(cache, SMALL),
        file_of(cache, THIRD),
        cache / "notes.txt",
    }


def test_options_that_make_no_difference_share_a_solution():
    odd = LumpsOptions(target=7, ending="elimination")
    assert solution_cache.find(LumpsSolveSpec.of("points", odd)) is not None
    assert LumpsSolveSpec.of("solitaire", odd) == LumpsSolveSpec(
        "solitaire", LumpsOptions(target=7)
    )


@pytest.mark.parametrize("goal", ["solitaire", "win"])
def test_a_lower_target_is_read_from_the_shipped_solution(goal):
    spec = LumpsSolveSpec(goal, LumpsOptions(target=5))
    found = solve_spec.numbers(solution_cache.find(spec))
    assert found == pytest.approx(solve_spec.numbers(spec.solve(cores=1)), abs=1e-6)
