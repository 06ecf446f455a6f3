#include "layouts/caves.hpp"

#include <array>

namespace nurikave::layouts::inline SIZED {
namespace {

// The odds of a flip, by how many neighbours share the cell's colour. Favouring those that lengthen
// the outline gives corridors, not blobs.
constexpr std::array kOdds{0.0, 0.135, 0.37, 1.0, 0.0};
constexpr double kNewClues = 0.4;    // the share of changes at a bare open cell that put one there
constexpr double kMovedClues = 0.7;  // the share of those that take it from nearby
constexpr double kDoubleFlips = 0.4;

}  // namespace

// A cell may flip if one open arc and one wall arc surround it, both on its sides.
double flip_odds(const Board& board, const CellSet& land, Cell cell) {
    const int down = board.stride;
    const std::array ring{-down - 1, -down, -down + 1, 1, down + 1, down, down - 1, -1};
    int arcs = 0, alike = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const bool is_open = land.contains(cell + ring[i]);
        if (is_open != land.contains(cell + ring[(i + 1) % ring.size()])) ++arcs;
        if (i % 2 == 1 && is_open == land.contains(cell)) ++alike;
    }
    return arcs == 2 ? kOdds[alike] : 0;
}

Numbers counts_seen(const Board& board, const CellSet& land, const CellSet& cells) {
    Numbers found;
    found.reserve(cells.size());
    for (const Cell cell : cells) {
        int count = 1;
        for (const int step : board.directions()) count += land.run_after(cell, step);
        found.push_back({cell, count});
    }
    return found;
}

CellSet unwatched(const Board& board, const Layout& layout) {
    const CellSet land = board.all - layout.wall;
    CellSet watched = layout.clue_cells;
    for (const Cell clue : layout.clue_cells) {
        for (const int step : board.directions()) {
            for (Cell cell = clue + step; board.all.contains(cell); cell += step) {
                watched.add(cell);
                if (!land.contains(cell)) break;
            }
        }
    }
    CellSet loose;
    for (const Cell cell : board.all - watched) {
        if (flip_odds(board, land, cell) > 0) loose.add(cell);
    }
    return loose;
}

Layout CaveChanger::layout_of(const CellSet& wall, const CellSet& places) const {
    const CellSet clue_cells = (places | frame_.pinned) - wall;
    return {wall, clue_cells, counts_seen(board_, board_.all - wall, clue_cells)};
}

std::optional<Layout> CaveChanger::changed(const Layout& layout, Cell cell) const {
    if (frame_.pinned.contains(cell)) return std::nullopt;
    if (layout.clue_cells.contains(cell)) {
        return layout_of(layout.wall, layout.clue_cells - group_of(frame_, cell));
    }
    const bool may_get_clue = frame_.most_added > 0 && !layout.wall.meets(group_of(frame_, cell));
    if (may_get_clue && (frame_.fixed.contains(cell) || random_.fraction() < kNewClues)) {
        return with_clue_at(layout, cell);
    }
    return flipped(layout, cell);
}

// A second flip close by often keeps the numbers that the first one changes.
std::optional<Layout> CaveChanger::flipped(const Layout& layout, Cell cell) const {
    CellSet land = board_.all - layout.wall;
    const auto flip = [&](Cell which) {
        const bool is_kept = frame_.fixed.contains(which) || layout.clue_cells.contains(which);
        if (is_kept || flip_odds(board_, land, which) == 0) return false;
        land = land ^ CellSet::of(which);
        return true;
    };
    if (!flip(cell)) return std::nullopt;
    const CellSet around = board_.grow(board_.surround(CellSet::of(cell))) - CellSet::of(cell);
    if (around && random_.fraction() < kDoubleFlips) flip(any_cell(random_, around));
    return layout_of(board_.all - land, layout.clue_cells);
}

std::optional<Layout> CaveChanger::with_clue_at(const Layout& layout, Cell cell) const {
    CellSet others = layout.clue_cells;
    const CellSet nearby = board_.grow(board_.surround(CellSet::of(cell)), others) - frame_.pinned;
    if (nearby && random_.fraction() < kMovedClues) {
        others -= group_of(frame_, any_cell(random_, nearby));
    }
    return layout_of(layout.wall, others | group_of(frame_, cell));
}

}  // namespace nurikave::layouts::inline SIZED
