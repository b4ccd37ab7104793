"""The plots of docs/strategy.md."""

from pathlib import Path

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure

FOLDER = Path(__file__).parent
RED, BLUE = "#b2182b", "#2166ac"

# A fixed salt and no date, so that the same figures give the same files.
mpl.rcParams.update(
    {
        "svg.hashsalt": "dicetable",
        "svg.fonttype": "none",
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
)


def chances(wins: np.ndarray) -> None:
    figure = Figure((6.4, 5.2), layout="constrained")
    axes = figure.subplots()
    levels = [1, 10, 25, 50, 75, 90, 99]
    axes.contourf(100 * wins.T, [0, *levels, 100.01], cmap="RdBu", alpha=0.6)
    lines = axes.contour(100 * wins.T, levels, colors="black", linewidths=0.6)
    axes.clabel(lines, fmt="%d%%")
    axes.plot([0, len(wins) - 1], [0, len(wins) - 1], ":", color="black", label="equal scores")
    axes.legend(loc="lower right")
    axes.set(
        title="Your chance to win, before you throw", xlabel="your score", ylabel="their score"
    )
    _save(figure, "chances")


def going_for_it(totals: np.ndarray, aiming: np.ndarray, for_points: np.ndarray) -> None:
    figure = Figure((6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.plot(totals, 100 * aiming, color=BLUE, label="going for just that total")
    axes.plot(totals, 100 * for_points, "--", color=RED, label="playing for the best average")
    axes.set(
        title="The chance of a total in one turn", xlabel="points needed", ylabel="chance in %"
    )
    axes.set_ylim(0, 100)
    axes.grid(alpha=0.3)
    axes.legend()
    _save(figure, "going-for-it")


def _save(figure: Figure, name: str) -> None:
    figure.savefig(FOLDER / f"{name}.svg", metadata={"Date": None, "Creator": None})
