// Small changes of a Cave. Each flip keeps the cave in one piece and every wall joined to the edge.
#pragma once

#include "generation/layout.hpp"

namespace nurikave::generation::inline SIZED {

class CaveMoves {
public:
    explicit CaveMoves(Context& context) : c_(context) {}

    // How likely a flip should be. It is legal if one open arc and one wall arc surround the cell.
    double flip_odds(const CellSet& open, Cell cell) const {
        const int down = board_.stride;
        const std::array ring{-down - 1, -down, -down + 1, 1, down + 1, down, down - 1, -1};
        int arcs = 0, alike = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const bool is_open = open.contains(cell + ring[i]);
            if (is_open != open.contains(cell + ring[(i + 1) % ring.size()])) ++arcs;
            if (i % 2 == 1 && is_open == open.contains(cell)) ++alike;
        }
        return arcs == 2 && !c_.fixed.contains(cell) ? kFlipOdds[alike] : 0;
    }

    // With clues on those `places` that are open.
    Layout layout_of(const CellSet& wall, const CellSet& places) const {
        const CellSet open = board_.all - wall;
        Layout layout{wall, (places | c_.pinned) & open};
        layout.numbers.reserve(layout.clue_cells.size());
        for (const Cell cell : layout.clue_cells) {
            int seen = 1;
            for (const int step : board_.directions()) seen += open.run_after(cell, step);
            layout.numbers.push_back({cell, seen});
        }
        return layout;
    }

    // A layout that differs at or around a cell, if this try finds one.
    std::optional<Layout> changed(const Layout& layout, Cell cell) const {
        const CellSet pair = c_.with_partner(cell);
        if (c_.pinned.contains(cell)) return std::nullopt;
        if (layout.clue_cells.contains(cell))
            return layout_of(layout.wall, layout.clue_cells - pair);
        const CellSet near = board_.grow(board_.surround(CellSet::of(cell))) - CellSet::of(cell);
        if (c_.order.most_added > 0 && !layout.wall.meets(pair) &&
            (c_.fixed.contains(cell) || c_.random.chance(kNewClues))) {
            CellSet others = layout.clue_cells;
            const CellSet movable = (near & others) - c_.pinned;
            if (movable && c_.random.chance(kMovedClues)) {
                others -= c_.with_partner(c_.any_cell(movable));
            }
            return layout_of(layout.wall, others | pair);
        }
        CellSet open = board_.all - layout.wall;
        const auto flip = [&](Cell which) {
            if (layout.clue_cells.contains(which) || flip_odds(open, which) == 0) return false;
            open = open ^ CellSet::of(which);
            return true;
        };
        if (!flip(cell)) return std::nullopt;
        if (near && c_.random.chance(kDoubleFlips)) flip(c_.any_cell(near));
        return layout_of(board_.all - open, layout.clue_cells);
    }

    // How many cells could flip without any clue noticing, and so give a second solution.
    int unseen_flips(const Layout& layout) const {
        const CellSet open = board_.all - layout.wall;
        CellSet seen = layout.clue_cells;
        for (const Cell clue : layout.clue_cells) {
            for (const int step : board_.directions()) {
                for (Cell cell = clue + step; board_.all.contains(cell); cell += step) {
                    seen.add(cell);
                    if (!open.contains(cell)) break;
                }
            }
        }
        int count = 0;
        for (const Cell cell : board_.all - seen) count += flip_odds(open, cell) > 0 ? 1 : 0;
        return count;
    }

private:
    Context& c_;
    const Board& board_ = c_.board;
};

}  // namespace nurikave::generation::inline SIZED
