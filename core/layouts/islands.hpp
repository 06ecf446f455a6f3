// A Nurikabe together with its answer, and the small changes that keep it legal.
#pragma once

#include <optional>

#include "layouts/trials.hpp"

namespace nurikave::layouts::inline SIZED {

struct Layout {
    CellSet wall;
    CellSet clue_cells;
    Numbers numbers;  // one an island, the last changed last
};

// The open cells with at most one open neighbour.
inline CellSet tips(const Board& board, const CellSet& land) {
    return land - board.beside_two(land);
}

// Whether an island that meets `near` could move one of its tips and leave a legal wall. Such a
// puzzle has a second solution, and this finds it far sooner than solving does.
bool is_loose(const Board& board, const Layout& layout, const CellSet& near);

class LayoutChanger {
public:
    LayoutChanger(const Board& board, Random& random) : board_(board), random_(random) {}

    // A legal wall with one clue an island, on one of `clue_cells` where the island holds any.
    Layout layout_of(const CellSet& wall, const CellSet& clue_cells) const;

    // A legal layout that differs at or around a cell, if this try finds one.
    std::optional<Layout> changed(const Layout& layout, Cell cell) const;

    // Follows a change at a cell with a few more that give lone clues a partner opposite.
    void pair_clues(Layout& layout, Cell cell) const;

private:
    std::optional<Layout> flipped(const Layout& layout, Cell cell) const;
    std::optional<CellSet> repaired(CellSet wall, CellSet flipped) const;
    void add_islands(Layout& layout, CellSet land, const CellSet& clue_cells) const;
    void move_clue_to(Layout& layout, Cell cell) const;

    const Board& board_;
    Random& random_;
};

}  // namespace nurikave::layouts::inline SIZED
