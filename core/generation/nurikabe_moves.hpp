// Small changes of a Nurikabe that keep it legal, with one clue an island.
#pragma once

#include "generation/layout.hpp"

namespace nurikave::generation::inline SIZED {

class NurikabeMoves {
public:
    explicit NurikabeMoves(Context& context) : c_(context) {}

    // A 1 at every other cell of every other row, from the top, until so few cells are open.
    CellSet lattice(int most_open) const {
        if (board_.rows == 1 || board_.cols == 1) return board_.all - CellSet::of(0);
        CellSet wall;
        for (const Cell cell : board_.all) {
            if (board_.area() - wall.size() <= most_open) break;
            if (board_.row_of(cell) % 2 == 1 || board_.col_of(cell) % 2 == 1) continue;
            wall |= board_.surround(CellSet::of(cell)) - CellSet::of(cell);
        }
        return wall;
    }

    // With clues on `places` where they can be.
    Layout layout_of(const CellSet& wall, const CellSet& places) const {
        Layout layout{.wall = wall};
        add_islands(layout, board_.all - wall, places);
        return layout;
    }

    // A layout that differs at or around a cell, if this try finds one.
    std::optional<Layout> changed(const Layout& layout, Cell cell) const {
        std::optional<Layout> result;
        if (layout.wall.contains(cell) ||
            (!c_.fixed.contains(cell) && !c_.random.chance(kClueMoves))) {
            result = flipped(layout, cell);
        } else if (Layout moved = layout; move_clue_to(moved, cell)) {
            result = std::move(moved);
        }
        if (result && c_.order.symmetry != Symmetry::none) pair_clues(*result, cell);
        return result;
    }

    // Whether an island `near` could move one of its tips, and leave a legal wall. This finds most
    // second solutions far sooner than solving does.
    bool is_loose(const Layout& layout, const CellSet& near) const {
        const CellSet open = board_.all - layout.wall;
        const CellSet tips = islands_at(layout, near) - board_.beside_two(open) - layout.clue_cells;
        for (const Cell tip : tips) {
            const CellSet gone = CellSet::of(tip), island = islands_at(layout, gone);
            for (const Cell spot :
                 board_.grow(island - gone, layout.wall) - board_.grow(open - island)) {
                const CellSet wall = (layout.wall | gone) - CellSet::of(spot);
                if (!board_.blocks_inside(wall) && !cut_off(layout.wall, wall)) return true;
            }
        }
        return false;
    }

private:
    // Follows a change at a cell with a few more that give lone clues their partners.
    void pair_clues(Layout& layout, Cell cell) const {
        for (int pairing = 0; pairing < kPairings; ++pairing) {
            const CellSet lone = layout.clue_cells - c_.partners(layout.clue_cells);
            if (!lone) break;
            const Cell clue = c_.any_cell(lone), across = c_.partner(clue);
            const CellSet island = islands_at(layout, CellSet::of(clue));
            if (const CellSet places = island & c_.partners(islands_at(layout, lone) - island)) {
                const Cell place = places.contains(cell) ? cell : c_.any_cell(places);
                move_clue_to(layout, place);
                move_clue_to(layout, c_.partner(place));
            } else if (layout.wall.contains(across) || c_.random.below(2) == 0) {
                auto result = flipped(layout, c_.random.chance(kFlipsAcross) ? across : clue);
                if (result) layout = std::move(*result);
            } else {
                move_clue_to(layout, across);
            }
        }
    }

    std::optional<Layout> flipped(const Layout& layout, Cell cell) const {
        if (c_.fixed.contains(cell)) return std::nullopt;
        CellSet flip = CellSet::of(cell);
        if (c_.random.chance(kSwaps)) {
            const CellSet island = islands_at(layout, board_.grow(flip));
            const CellSet others = layout.wall.contains(cell)
                                       ? island - layout.clue_cells
                                       : board_.grow(island - flip, layout.wall);
            if (others - c_.fixed) flip.add(c_.any_cell(others - c_.fixed));
        }
        const std::optional<CellSet> wall = made_legal(layout.wall, layout.wall ^ flip);
        if (!wall) return std::nullopt;
        const CellSet touched = islands_at(layout, board_.grow(*wall ^ layout.wall));
        Layout result{*wall, layout.clue_cells - touched};
        result.numbers.reserve(layout.numbers.size() + 2);
        for (const Number& number : layout.numbers) {
            if (!touched.contains(number.cell)) result.numbers.push_back(number);
        }
        const bool keeps_places = !c_.is_large() || !c_.random.chance(kFreshPlaces);
        const CellSet tips =
            keeps_places ? layout.clue_cells : board_.all - board_.beside_two(board_.all - *wall);
        add_islands(result, (touched | layout.wall) - *wall, tips);
        return result;
    }

    // The wall after a few more flips, which open a 2×2 block or bridge a split.
    std::optional<CellSet> made_legal(const CellSet& before, CellSet wall) const {
        for (int flips = 0; wall; ++flips) {
            CellSet cures;
            if (const CellSet blocks = board_.blocks_inside(wall)) {
                cures = board_.block_cells(blocks.only_first());
            } else if (const CellSet piece = cut_off(before, wall)) {
                cures = board_.grow(piece) & board_.grow(wall - piece);
            } else {
                break;
            }
            cures -= c_.fixed | (wall ^ before);
            if (flips == kMostCures[c_.is_large() ? 1 : 0] || !cures) return std::nullopt;
            wall = wall ^ CellSet::of(c_.any_cell(cures));
        }
        return wall;
    }

    // A piece of the wall that a change has parted from the rest, if there is one. Two pieces are
    // grown from the change in turn, so that the work is that of the smaller, or of a way round.
    CellSet cut_off(const CellSet& before, const CellSet& wall) const {
        const CellSet ends = board_.grow(before - wall, wall) | (wall - before);
        if (!ends) return {};
        for (CellSet one = ends.only_first(), others = ends - one;;) {
            const CellSet grown = board_.grow(one, wall);
            if (grown == one) return one == wall ? CellSet() : one;
            one = grown;
            if (one.covers(ends) && one.meets(before)) return {};
            if (others.meets(one)) others = ends - one;
            const CellSet more = board_.grow(others, wall);
            if (others && more == others) return others;
            others = more;
        }
    }

    void add_islands(Layout& layout, CellSet open, const CellSet& places) const {
        while (open) {
            const CellSet island = board_.first_piece(open);
            const CellSet liked = first_not_empty(island & c_.pinned, island & places);
            const Cell clue = c_.any_cell(first_not_empty(liked, island));
            layout.clue_cells.add(clue);
            layout.numbers.push_back({clue, island.size()});
            open -= island;
        }
    }

    // Moves the clue of an open cell's island to that cell. False if it stays where it is.
    bool move_clue_to(Layout& layout, Cell cell) const {
        const CellSet island = islands_at(layout, CellSet::of(cell));
        if (layout.clue_cells.contains(cell) || island.meets(c_.pinned)) return false;
        const Cell old = (island & layout.clue_cells).first();
        std::ranges::find(layout.numbers, old, &Number::cell)->cell = cell;
        layout.clue_cells.remove(old);
        layout.clue_cells.add(cell);
        return true;
    }

    CellSet islands_at(const Layout& layout, const CellSet& cells) const {
        return board_.flood(cells, board_.all - layout.wall);
    }

    Context& c_;
    const Board& board_ = c_.board;
};

}  // namespace nurikave::generation::inline SIZED
