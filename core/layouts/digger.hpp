// Random caves. Each flip keeps the cave in one piece and every wall joined to the edge.
#pragma once

#include "layouts/trials.hpp"

namespace nurikave::layouts::inline SIZED {

class Digger {
public:
    Digger(const Board& board, const CaveStyle& style, Random& random)
        : board_(board), style_(style), random_(random) {}

    // The open cells of a new cave, as near to the style's size as it got.
    CellSet cave(Watch& watch) const;

    // How likely a flip should be; 0 if it is not allowed.
    double odds(const CellSet& land, Cell cell) const;

private:
    CellSet crosses() const;

    const Board& board_;
    const CaveStyle& style_;
    Random& random_;
};

// What a clue would say on an open cell.
int count_seen(const Board& board, const CellSet& land, Cell cell);

}  // namespace nurikave::layouts::inline SIZED
