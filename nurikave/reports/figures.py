"""The report's figures. Each is one function, which gives None if the rows hold nothing to draw."""

from collections.abc import Callable
from functools import partial
from math import ceil, floor, inf, isnan, log10
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import (
    LogLocator,
    MaxNLocator,
    NullLocator,
    PercentFormatter,
    StrMethodFormatter,
)

from nurikave.puzzle import TIERS
from nurikave.reports import figure_style
from nurikave.reports.comparable import encoding_groups
from nurikave.reports.comparison import is_faster, is_slower
from nurikave.reports.costs import METRICS, SHORTEST, median, quantile
from nurikave.reports.figure_style import (
    BLUE,
    RED,
    legend,
    lines_in,
    literal,
    looks,
    panels,
    time_axis,
)
from nurikave.reports.standings import contenders
from nurikave.reports.study import Study
from nurikave.reports.tables import Tables, by_kind
from nurikave.reports.text import duration, kind_title

# Matplotlib 3.10 renamed this option.
_HORIZONTAL: dict[str, Any] = (
    {"orientation": "horizontal"} if matplotlib.__version_info__ >= (3, 10) else {"vert": False}
)
_VIRTUAL_BEST = "virtual best"
_SHADOW = {"color": "#c9cdd4", "linewidth": 4, "zorder": 1}
_UNSOLVED: dict[str, Any] = {"color": figure_style.GREY, "linewidth": 0.7, "linestyle": ":"}
_MOST_DUELS = 24
_MOST_FAMILIES = 12
_IN_CELL: dict[str, Any] = {"ha": "center", "va": "center", "fontsize": 6.5}
_MOST_VECTOR_POINTS = 1500  # more are drawn as an image, to keep the file small
_TIER_COLOURS = dict(zip(TIERS, ("#a6cee3", "#4f9bcb", "#14599c", "#0a2342"), strict=True))
_DIFFICULTY_AXES = {"rating": "Rating given by people", "score": "Score of the deduction engine"}


def figures_of(study: Study, tables: Tables) -> dict[str, Figure]:
    with figure_style.styled():
        figures = {name: draw(study, tables) for name, draw in FIGURES.items()}
    return {name: figure for name, figure in figures.items() if figure is not None}


def _cactus(study: Study, tables: Tables) -> Figure | None:
    if "summary" not in tables:
        return None
    figure, axes = panels(len(study.kinds), 3.1, sharey=True)
    is_count = study.metric == "conflicts"
    lines, handles = looks(study.labels) | {_VIRTUAL_BEST: _SHADOW}, {}
    for ax, kind in zip(axes, study.kinds, strict=True):
        times = study.of_kind(study.efforts, kind)
        if kind in by_kind(tables, "virtual_best"):
            times[_VIRTUAL_BEST] = times[contenders(study, kind)].min(axis="columns")
        for order, (label, own) in enumerate(times.items()):
            solved = np.sort(own[own < inf].clip(study.least))
            gap = max(1, len(times) // 6)  # markers are sparse, and staggered between lines
            marked = [*range(order % gap, len(solved) - 1, gap), len(solved) - 1][: len(solved)]
            [handles[str(label)]] = ax.plot(
                np.arange(len(solved)) + 1, solved, markevery=marked, **lines[str(label)]
            )
        ax.set(title=_title(kind), xlabel=f"Puzzles solved, of {len(times):,}")
        ax.set_xlim(0, 1.04 * max(1, len(times)))
        ax.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
        what = "Conflicts allowed" if is_count else "Time limit"
        _time_on_y(ax, _span(study.efforts.clip(study.least)), f"{what} per puzzle", is_count)
    legend(figure, {label: handles[label] for label in lines if label in handles})
    return figure


def _by_family(study: Study, tables: Tables) -> Figure | None:
    if "families" not in tables or study.puzzles.family.nunique() < 2:
        return None
    table, is_count = tables["families"], study.metric == "conflicts"
    unit = "conflicts" if is_count else "seconds"
    has_gaps = f"shared_{unit}" in table  # then a method could lead by lacking the hard puzzles
    costs = table[f"shared_{unit}" if has_gaps else f"par2_{unit}"]
    if costs.isna().all():
        return None
    table = table.assign(cost=costs.clip(study.least), family=table.family.fillna("no family"))
    is_shared = table.groupby("family").kind.transform("nunique") > 1
    table.loc[is_shared, "family"] += " (" + table.kind.map(kind_title) + ")"
    all_methods, all_families = list(tables["summary"].method), list(table.family.unique())
    covered = table.method.value_counts()
    all_methods.sort(key=lambda method: -covered[method])  # one that skips a kind comes last
    methods, families = all_methods[:_MOST_DUELS], all_families[:_MOST_FAMILIES]
    table = table.dropna(subset="cost")
    right = table.cost.mask(table.method.isin(study.discredited))  # a wrong method is never best
    table["behind"] = right / right.groupby(table.family).transform("min")
    names = [literal(method, 24) for method in methods]
    row_height = 0.2 + 0.12 * max(map(lines_in, names))
    figure, [ax] = panels(1, 1.4 + row_height * len(methods))
    # It grows if it must, or the families' names would run into one another.
    needed = 0.58 * len(families) + 0.075 * min(24, max(map(len, names)))
    figure.set_figwidth(max(figure_style.WIDTH, needed))
    grid = table.pivot(index="method", columns="family", values="behind")
    shades = grid.reindex(index=methods, columns=families)
    mesh = ax.pcolormesh(shades, cmap="Blues", norm=LogNorm(1, 1000), edgecolors="white")
    for row in table[table.method.isin(methods) & table.family.isin(families)].to_dict("records"):
        cost = f"{row['cost']:,.0f}" if is_count else duration(row["cost"])
        ax.text(
            families.index(row["family"]) + 0.5,
            methods.index(row["method"]) + 0.53,
            f"{cost}\n{row['solved']:,} of {row['runs']:,}",
            color="white" if row["behind"] > 60 else "black",
            weight="bold" if row["behind"] == 1 and row["solved"] else "normal",
            **_IN_CELL,
        )
    headings = [literal(each.replace("-", "- "), 11).replace("- ", "-") for each in families]
    ax.set_xticks(np.arange(len(families)) + 0.5, headings, fontsize=7)
    ax.set_yticks(np.arange(len(methods)) + 0.5, names)
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    ax.set(frame_on=False, ylim=(len(methods), 0))
    ax.grid(False)
    among = " on the puzzles that all ran" if has_gaps else ""
    caption = f"PAR-2 in {METRICS[study.metric]}{among}, and the runs that were solved."
    if (methods, families) != (all_methods, all_families):
        caption += " The table by family has more."
    ax.set_xlabel(caption)
    bar = figure.colorbar(
        mesh, location="bottom", format="{x:,g}×", shrink=0.5, aspect=40, pad=0.02
    )
    bar.set_label("Over the family's best")
    bar.minorticks_off()
    return figure


def _head_to_head(study: Study, tables: Tables) -> Figure | None:
    if "duels" not in tables:
        return None
    duels = tables["duels"].head(_MOST_DUELS)
    across = 2 if len(duels) in (1, 2, 4) else 3
    others = duels.method if study.baseline else duels.rival
    names = [literal(other, 40 if across == 2 else 26) for other in others]
    height = (3.2 if across == 2 else 2.3) + 0.14 * max(map(lines_in, names))
    figure, axes = panels(len(duels), height, across, sharey=True)
    efforts, is_count = study.efforts.clip(study.least), study.metric == "conflicts"
    fixed = study.baseline or duels.method.iloc[0]
    span, edge = _span_with_unsolved(efforts)
    for ax, other, name in zip(axes, others, names, strict=True):
        ax.plot([span[0], edge], [span[0], edge], color=figure_style.GREY, linewidth=0.7)
        both = efforts[[other, fixed]].dropna().clip(upper=edge)
        handles = _scatter(ax, study, both[other], both[fixed])
        if (efforts == inf).any(axis=None):
            ax.axhline(edge, **_UNSOLVED)
            ax.axvline(edge, **_UNSOLVED)
        ax.set(xscale="log", xlim=span, xlabel=name)
        time_axis(ax.xaxis, 6 if across == 2 else 4, is_count)
        _time_on_y(ax, span, literal(fixed, 40 if across == 2 else 26), is_count)
    if len(duels) < len(tables["duels"]):
        figure.supxlabel(
            f"The {len(duels)} best of {len(tables['duels']):,} rivals. The table of duels has all."
        )
    _legend_of_kinds(figure, handles)
    return figure


def _effects(study: Study, tables: Tables) -> Figure | None:
    if "factors" not in tables or tables["factors"].speed_up.isna().all():
        return None
    table = tables["factors"].dropna(subset="speed_up")
    ends = table[["speed_up", "speed_up_low", "speed_up_high"]].to_numpy()
    finite = [0.6, 1.7, *ends[(ends > 0) & (ends < inf)]]
    low, high = min(finite) / 1.3, max(finite) * 1.3
    names = table.apply(
        lambda row: f"{row.backend} {row.option}: {row.against} → {row.value}", axis="columns"
    )
    places = {name: place for place, name in enumerate(dict.fromkeys(names))}
    ticks = [literal(name, 48) for name in places]
    kinds = table.groupby("kind", sort=False)
    figure, axes = panels(
        len(kinds), 1.0 + 0.18 * len(ticks) * max(map(lines_in, ticks)), sharey=True
    )
    for ax, (kind, own) in zip(axes, kinds, strict=True):
        ax.axvline(1, color="black", linewidth=0.7)
        for name, (_, row) in zip(names[own.index], own.iterrows(), strict=True):
            colour = BLUE if is_faster(row) else RED if is_slower(row) else figure_style.GREY
            place = places[name]
            ax.plot(np.clip([row.speed_up_low, row.speed_up_high], low, high), [place] * 2, colour)
            fill = colour if is_faster(row) or is_slower(row) else "white"
            ax.plot(row.speed_up, place, "o", color=colour, markerfacecolor=fill)
        gain = "Saving in conflicts" if study.metric == "conflicts" else "Speed-up"
        ax.set(title=_title(str(kind)), xscale="log", xlim=(low, high), xlabel=gain)
        ax.set_yticks(list(places.values()), ticks)
        ax.set_ylim(len(places) - 0.3, -0.7)
        steps = (1,) if high / low > 300 else (1, 3) if high / low > 30 else (1, 2, 5)
        ax.xaxis.set_major_locator(LogLocator(subs=steps))
        ax.xaxis.set_major_formatter(StrMethodFormatter("{x:g}×"))
        ax.xaxis.set_minor_locator(NullLocator())
    return figure


def _connectivity(study: Study, tables: Tables) -> Figure | None:
    if "encodings" not in tables:
        return None
    groups = {kind: encoding_groups(study, kind) for kind in by_kind(tables, "encodings")}
    table = tables["encodings"]
    ticks = (table.backend + " " + table.connectivity).map(
        partial(literal, width=64 // len(groups) - 4)
    )
    height = table.kind.value_counts().max() * (0.12 + 0.13 * max(map(lines_in, ticks)))
    figure, axes = panels(len(groups), 1.1 + height)
    labels = [x for each in groups.values() for ways in each.values() for x in ways.values()]
    span, edge = _span_with_unsolved(study.times[labels])
    colours = figure_style.connectivity_colours(table.connectivity)
    for ax, (kind, rows) in zip(axes, by_kind(tables, "encodings").items(), strict=True):
        places = np.arange(len(rows)) + pd.factorize(rows.backend)[0] / 2
        for place, backend, name in zip(places, rows.backend, rows.connectivity, strict=True):
            ways = groups[kind][backend]
            times = study.times.loc[study.ids_of(kind), list(ways.values())].dropna()
            _box(ax, times[ways[name]].clip(SHORTEST), place, colours[name], edge)
        if (rows.solved < rows.puzzles).any():
            ax.axvline(edge, **_UNSOLVED)
        ax.set_yticks(places, ticks[rows.index])
        ax.set(title=_title(kind), xscale="log", xlim=span, xlabel="Time per puzzle")
        ax.set_ylim(places[-1] + 0.7, -0.7)
        ax.grid(axis="y", visible=False)
        time_axis(ax.xaxis, 6 // len(groups) + 1)
    return figure


def _box(ax: Axes, times: "pd.Series[float]", place: float, colour: str, edge: float) -> None:
    """A quartile that rests on an unsolved puzzle is at the edge; such a median is not drawn."""
    shares = {"whislo": 0, "q1": 0.25, "q3": 0.75, "whishi": 1}
    marks = {name: quantile(times, share) for name, share in shares.items()}
    ax.bxp(
        [{name: edge if isnan(at) else at for name, at in marks.items()} | {"med": median(times)}],
        positions=[place],
        widths=0.6,
        **_HORIZONTAL,
        showfliers=False,
        patch_artist=True,
        manage_ticks=False,
        boxprops={"facecolor": colour, "linewidth": 0.6},
        medianprops={"color": "black", "linewidth": 1.3},
        whiskerprops={"linewidth": 0.6},
        capprops={"linewidth": 0.6},
    )
    if unsolved := (times == inf).sum():
        ax.annotate(
            f"+{unsolved:,}", (edge, place), (3, 0), textcoords="offset points", va="center",
            fontsize=7, annotation_clip=False,
        )  # fmt: skip


def _growth(study: Study, tables: Tables) -> Figure | None:
    sizes = tables["sizes"].dropna() if "sizes" in tables else pd.DataFrame()
    if sizes.empty:
        return None
    of_kinds = sizes.groupby("kind", sort=False)
    figure, axes = panels(len(of_kinds), 3.1, sharey=True)
    lines, handles = looks(study.labels), {}
    for ax, (kind, table) in zip(axes, of_kinds, strict=True):
        for label, points in table.groupby("method", sort=False):
            medians = points.median_seconds.clip(SHORTEST)
            [handles[str(label)]] = ax.plot(points.cells, medians, **lines[str(label)])
        ax.set(title=_title(str(kind)), xscale="log", xlabel="Cells")
        ax.set_xticks(_spaced(sorted(table.cells.unique())))
        ax.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        ax.xaxis.set_minor_locator(NullLocator())
        _time_on_y(ax, _span(sizes[["median_seconds"]]), "Median time")
    legend(figure, {label: handles[label] for label in study.labels if label in handles})
    return figure


def _effort(study: Study, tables: Tables) -> Figure | None:
    """Of the best method that counts its conflicts, or else of the best."""
    if "correlations" not in tables:
        return None
    table = tables["correlations"]
    label = table.sort_values("rho_conflicts", key=pd.isna, kind="stable").method.iloc[0]
    efforts = {"Time": study.times[label].clip(SHORTEST), "Conflicts": study.conflicts[label]}
    views = [
        (difficulty, name)
        for difficulty in table.difficulty.unique()
        for name, effort in efforts.items()
        if (effort < inf).any()
    ]
    if not views:
        return None
    figure, axes = panels(len(views), 2.7)
    for ax, (difficulty, name) in zip(axes, views, strict=True):
        values = study.puzzles[difficulty]
        if difficulty == "rating":  # ratings are few, so their points would hide one another
            values = values + np.random.default_rng(0).uniform(-0.12, 0.12, len(values))
        span, edge = _span_with_unsolved(efforts[name].replace(0, 1).to_frame())
        handles = _scatter(ax, study, values, efforts[name].clip(upper=edge))
        if (efforts[name] == inf).any():
            ax.axhline(edge, **_UNSOLVED)
        ax.set(xlabel=_DIFFICULTY_AXES[difficulty], ylabel=literal(f"{name} of {label}", 32))
        ax.xaxis.set_major_locator(MaxNLocator(6, integer=difficulty == "rating"))
        if name == "Time":
            ax.set(yscale="log", ylim=span)
            time_axis(ax.yaxis)
        else:
            ax.set_yscale("symlog", linthresh=1, linscale=0.4)
            ax.set_ylim(-0.4, span[1])
            ax.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    _legend_of_kinds(figure, handles)
    return figure


def _technique_use(study: Study, tables: Tables) -> Figure | None:
    if "techniques" not in tables:
        return None
    of_kinds = tables["techniques"].groupby("kind", sort=False)
    most = of_kinds.size().max()
    figure, axes = panels(len(of_kinds), 0.9 + 0.16 * most)
    for ax, (kind, table) in zip(axes, of_kinds, strict=True):
        colours = [_TIER_COLOURS.get(tier, figure_style.GREY) for tier in table.tier]
        ax.barh(range(len(table)), table.share, 0.7, color=colours)
        ax.set_yticks(range(len(table)), list(map(literal, table.technique)))
        ax.set(title=_title(str(kind)), xlabel="Puzzles whose solve uses it")
        ax.set(xlim=(0, 1), ylim=(most - 0.4, -0.6))
        ax.xaxis.set_major_formatter(PercentFormatter(1))
        ax.grid(axis="y", visible=False)
    legend(figure, {tier: Patch(color=colour) for tier, colour in _TIER_COLOURS.items()})
    return figure


def _scatter(
    ax: Axes, study: Study, x: "pd.Series[float]", y: "pd.Series[float]"
) -> dict[str, Any]:
    points = pd.DataFrame({"x": x, "y": y, "kind": study.puzzles.kind}).dropna()
    handles = {}
    for kind, look in looks(study.kinds).items():
        own = points[points.kind == kind]
        handles[kind_title(kind)] = ax.scatter(
            own.x,
            own.y,
            s=12 if len(points) < 300 else 5,
            color=look["color"],
            marker=look["marker"],
            alpha=0.7,
            linewidths=0,
            rasterized=len(points) > _MOST_VECTOR_POINTS,
        )
    return handles


def _legend_of_kinds(figure: Figure, handles: dict[str, Any]) -> None:
    if len(handles) > 1:
        names = list(map(literal, handles))
        figure.legend(handles.values(), names, loc="outside upper center", ncols=4, markerscale=1.5)


def _time_on_y(ax: Axes, span: tuple[float, float], title: str, is_count: bool = False) -> None:
    ax.set(yscale="log", ylim=span)
    time_axis(ax.yaxis, is_count=is_count)
    if (place := ax.get_subplotspec()) and place.is_first_col():
        ax.set_ylabel(title)


def _span(times: pd.DataFrame) -> tuple[float, float]:
    """Limits that hold every finite time, and at least two powers of ten for ticks."""
    values = times.to_numpy()
    finite = values[values < inf].clip(SHORTEST)
    if not finite.size:
        return 1e-3, 1.0
    low, high = finite.min() / 1.4, finite.max() * 1.4
    if floor(log10(high)) > ceil(log10(low)):
        return low, high
    return 10.0 ** floor(log10(low)), 10.0 ** ceil(log10(high))


def _span_with_unsolved(costs: pd.DataFrame) -> tuple[tuple[float, float], float]:
    """Limits, and the place past every finite cost where the unsolved are drawn."""
    low, high = _span(costs)
    return (low, high * (high / low) ** 0.11), high * (high / low) ** 0.07


def _spaced(sizes: list[float]) -> list[float]:
    """Those sizes whose labels have room on a logarithmic axis."""
    gap = (sizes[-1] / sizes[0]) ** 0.14
    kept = sizes[:1]
    for size in sizes[1:]:
        if size >= kept[-1] * gap:
            kept.append(size)
    return kept


def _title(kind: str) -> str:
    return literal(kind_title(kind))


FIGURES: dict[str, Callable[[Study, Tables], Figure | None]] = {
    "cactus": _cactus,
    "by_family": _by_family,
    "head_to_head": _head_to_head,
    "effects": _effects,
    "connectivity": _connectivity,
    "growth": _growth,
    "effort": _effort,
    "technique_use": _technique_use,
}
