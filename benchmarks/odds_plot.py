"""Draws both games' exact odds for the docs.

python -m benchmarks.odds_plot docs/odds.png
"""

import sys

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from assistant.cli.games import GAMES
from assistant.core.balance import DIFFICULTIES
from assistant.core.game import MAX_PLAYERS, house_rules

STYLES = dict(zip(DIFFICULTIES, ["ko-", "C2^--", "C0s--", "C3v--"], strict=True))
VARIANTS = {"gungyria": ("failure", "rescue"), "dragon": ("breath", "must-hit")}


def main(path: str) -> None:
    figure = Figure(figsize=(10, 4), layout="constrained")
    sizes = range(1, MAX_PLAYERS + 1)
    for axes, (name, (rule, value)) in zip(
        figure.subplots(1, 2, sharey=True), VARIANTS.items(), strict=True
    ):
        game = GAMES[name]()
        lines = {level: ({"difficulty": level}, style) for level, style in STYLES.items()}
        lines[f"written, {rule}={value}"] = ({rule: value}, "kx:")
        for label, (rules, style) in lines.items():
            wins = [game.odds(players, house_rules(game, rules))["win"] for players in sizes]
            axes.plot(sizes, wins, style, label=label)
        axes.set(title=game.title, xlabel="Players", ylim=(0, 1.03))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(alpha=0.3)
        axes.legend(loc="lower right", ncols=2, fontsize="small")
    figure.axes[0].set_ylabel("Chance to win")
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    main(sys.argv[1])
