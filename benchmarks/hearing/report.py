"""The benchmark's results as Markdown tables and a plot."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from scipy.stats import beta, chi2

from benchmarks.hearing.plan import COMMANDS, OURS, Results
from benchmarks.hearing.scoring import Tally
from benchmarks.hearing.suites import RATIOS, SCENES

ROOM = COMMANDS[2:]
ORDERS = tuple(f"orders, {ratio} dB" for ratio in RATIOS)
IDLE = ("real play", "recordings")
PLOT = "hearing.png"


def _right(t: Tally) -> str:
    return f"{t.right / t.cases:.1%} of {t.cases}"


def _wrong(t: Tally) -> str:
    return f"{t.wrong / t.cases:.1%}"


def _hourly(count: int, t: Tally) -> str:
    low, high = _rate_interval(count, t)
    hours = t.seconds / 3600
    return f"{count / hours:.3g} ({low:.2g} to {high:.3g}): {count} in {hours:.3g} h"


def _rate_interval(count: int, t: Tally) -> tuple[float, float]:
    """The exact 95% Poisson interval, by the hour."""
    low = chi2.ppf(0.025, 2 * count) if count else 0
    return low * 1800 / t.seconds, chi2.ppf(0.975, 2 * count + 2) * 1800 / t.seconds


_COMPARED: list[tuple[str, tuple[str, ...], Callable[[Tally], str]]] = [
    ("Right, quiet", COMMANDS[:2], _right),
    ("Right, room, bare", ROOM[:1], _right),
    ("Right, room, addressed", ROOM[1:], _right),
    ("Wrong action, room", ROOM, _wrong),
    ("Orders, mean of 6 to 24 dB", ORDERS, _right),
    ("Orders, 6 dB", ORDERS[:1], _right),
    ("Orders, room", ("orders, room",), _right),
    ("False actions, `chatter.txt`", ("chatter.txt",), lambda t: f"{t.wrong} in {t.cases}"),
    ("False actions an hour (95% interval)", IDLE, lambda t: _hourly(t.wrong, t)),
]
_OURS_ALONE = {
    "answers": "Real voices: a die's face, yes or no",
    "names": "Invented names, parties of four",
    **{scene: scene[0].upper() + scene[1:] for scene in SCENES},
    **{suite: f"Table sentences, {suite}" for suite in ROOM},
}


def total(results: Results, system: str, suites: Iterable[str], like: str = "") -> Tally:
    """With `like`, over only the cases which that other system heard."""
    return sum(
        (
            tally
            for suite in suites
            for number, tally in results[system].get(suite, {}).items()
            if not like or number in results[like].get(suite, {})
        ),
        Tally(),
    )


def markdown(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    header = list(header)
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def tables(results: Results) -> str:
    def cell(system: str, suites: tuple[str, ...], show: Callable[[Tally], str]) -> str:
        tally = total(results, system, suites)
        return show(tally) if tally.cases else ""

    rows = [[name, *(cell(s, suites, show) for s in results)] for name, suites, show in _COMPARED]
    text = markdown(["", *results], (row for row in rows if any(row[1:])))
    if OURS not in results:
        return text
    alone = ((name, total(results, OURS, [suite])) for suite, name in _OURS_ALONE.items())
    text += "\n" + markdown(
        [OURS, "Right", "Wrong action", "Asked"],
        ([name, _right(t), _wrong(t), f"{t.unsure / t.cases:.1%}"] for name, t in alone if t.cases),
    )
    if (idle := total(results, OURS, IDLE)).cases:
        text += f"\nUnwanted replies an hour: {_hourly(idle.unsure, idle)}.\n"
    return text


def faults(results: Results) -> str:
    return "\n".join(
        f"{system} | {suite} | {fault}"
        for system, suites in results.items()
        for suite in suites
        for fault in total(results, system, [suite]).faults
    )


def write(folder: Path, text: str, results: Results) -> None:
    page = folder / "hearing.md"
    marked = re.compile(r"(?<=<!-- results -->\n).*(?=<!-- end of results -->)", re.DOTALL)
    page.write_text(marked.sub(lambda _: text, page.read_text(encoding="utf-8")), encoding="utf-8")
    _plot(results, folder / PLOT)


def _plot(results: Results, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.5, 4.6), layout="constrained")
    axes = figure.subplots()
    for system, marker in zip(results, "osD^vP", strict=False):
        room, idle = total(results, system, ROOM), total(results, system, IDLE)
        missed, rate = room.cases - room.right, idle.wrong * 3600 / idle.seconds
        share = missed / room.cases
        least = beta.ppf(0.025, missed, room.right + 1) if missed else 0
        most = beta.ppf(0.975, missed + 1, room.right) if room.right else 1
        low, high = _rate_interval(idle.wrong, idle)
        axes.errorbar(
            rate,
            100 * share,
            xerr=[[rate - low], [high - rate]],
            yerr=[[100 * (share - least)], [100 * (most - share)]],
            marker=marker,
            markersize=8,
            capsize=3,
            linewidth=1,
            label=system,
            clip_on=False,
        )
    axes.set_xscale("symlog", linthresh=0.25)
    axes.set_xticks(ticks := [0, 0.25, 1, 4, 16, 64], map(str, ticks))
    axes.set(xlim=(0, None), ylim=(0, 100), xlabel="False actions an hour of talk")
    axes.set(ylabel="Commands missed in the room, %", title="Lower left is better (95% intervals)")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper", frameon=False)
    figure.savefig(path, dpi=110)
