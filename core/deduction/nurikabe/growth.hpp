// What holds however an island grows, found by trying a few ways and listing none.
#pragma once

#include "deduction/position.hpp"

namespace nurikave::deduction::inline SIZED {

// An island's cells, how many more it takes, and where.
struct Growth {
    CellSet cells;
    int spare;
    CellSet room;
};

// `start`, and what so many steps through `within` reach.
inline CellSet spread(const Board& board, CellSet start, const CellSet& within, int steps) {
    for (; steps > 0; --steps) {
        const CellSet grown = board.grow(start, within);
        if (start.covers(grown)) break;
        start |= grown;
    }
    return start;
}

// At most `length` cells that lead from beside `start` into `end`; none if there is no such way.
CellSet shortest_way(const Position& position, const CellSet& start, CellSet end, int length,
                     CellSet within);

// The cells that all those ways pass through.
CellSet on_every_way(const Position& position, const CellSet& start, const CellSet& end, int length,
                     const CellSet& within);

// The cells without which the island has too little room.
CellSet always_covered(const Position& position, const Growth& island);

// The cells `beside` its room that the island has too little room to stay clear of.
CellSet always_touched(const Position& position, const Growth& island, const CellSet& beside);

}  // namespace nurikave::deduction::inline SIZED
