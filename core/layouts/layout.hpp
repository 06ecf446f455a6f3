// A puzzle together with its answer, and what a walk asks of a kind.
#pragma once

#include <optional>

#include "layouts/trials.hpp"

namespace nurikave::layouts::inline SIZED {

struct Layout {
    CellSet wall;
    CellSet clue_cells;
    Numbers numbers;  // the last changed last
};

// The demands, on their board.
struct Frame : Demands {
    explicit Frame(const Demands& demands)
        : Demands(demands),
          board(pattern.rows, pattern.cols),
          fixed(board.where(picture, kWall) | board.where(picture, kOpen)) {
        for (const Clue& clue : pattern.clues) pinned.add(board.cell_at(clue.row, clue.col));
    }

    Board board;
    CellSet fixed;   // keep their colour
    CellSet pinned;  // keep their clue
};

// The small changes that keep a layout legal, and true to the picture.
class Changer {
public:
    Changer() = default;
    Changer(const Changer&) = delete;
    Changer& operator=(const Changer&) = delete;
    virtual ~Changer() = default;

    // A legal wall, with clues on `places` where they can be.
    virtual Layout layout_of(const CellSet& wall, const CellSet& places) const = 0;

    // A layout that differs at or around a cell, if this try finds one.
    virtual std::optional<Layout> changed(const Layout& layout, Cell cell) const = 0;

    // Whether a cell or two `near` could change and give a second solution. This finds most such
    // puzzles far sooner than solving does.
    virtual bool is_loose(const Layout& layout, const CellSet& near) const = 0;
};

}  // namespace nurikave::layouts::inline SIZED
