#include "deduction/nurikabe/growth.hpp"

#include <vector>

#include "deduction/joining.hpp"

namespace nurikave::deduction::inline SIZED {
namespace {

// The candidates that no way can do without. `way_without` gives the cells of some way that avoids
// one cell, or none. Each way that is found clears all the candidates that it does not need.
CellSet indispensable(CellSet candidates, const auto& way_without) {
    CellSet needed;
    while (candidates) {
        const CellSet cell = candidates.take_first();
        if (const CellSet way = way_without(cell)) {
            candidates &= way;
        } else {
            needed |= cell;
        }
    }
    return needed;
}

// The island grown ring by ring to its size or more; nothing if it does not fit.
CellSet grown_to(const Position& position, CellSet cells, int size, const CellSet& room) {
    position.tick();
    while (cells.size() < size) {
        const CellSet grown = position.board().grow(cells, room);
        if (grown == cells) return {};
        cells = grown;
    }
    return cells;
}

// The island grown to its size, towards the first cell of the board or the last.
CellSet outermost_shape(const Board& board, const Growth& island, bool backwards) {
    CellSet shape = island.cells;
    for (int added = 0; added < island.spare; ++added) {
        const CellSet frontier = board.grow(shape, island.room) - shape;
        if (!frontier) return {};
        shape |= CellSet::of(backwards ? frontier.last() : frontier.first());
    }
    return shape;
}

}  // namespace

CellSet shortest_way(const Position& position, const CellSet& start, CellSet end, int length,
                     CellSet within) {
    position.tick();
    const Board& board = position.board();
    std::vector<CellSet> rings;
    rings.reserve(8);
    for (CellSet ring = start; !ring.meets(end); rings.push_back(ring)) {
        within -= ring;
        ring = board.grow(ring, within);
        if (!ring || std::ssize(rings) >= length) return {};
    }
    CellSet way;
    for (; !rings.empty(); rings.pop_back()) {
        const CellSet cell = (rings.back() & end).only_first();
        way |= cell;
        end = board.grow(cell);
    }
    return way;
}

CellSet on_every_way(const Position& position, const CellSet& start, const CellSet& end, int length,
                     const CellSet& within) {
    const auto way_without = [&](const CellSet& cell) {
        return shortest_way(position, start, end, length, within - cell);
    };
    CellSet candidates = way_without({});
    // With four cells to spare, a way can step round any cell but a narrow one.
    if (candidates.size() + 4 <= length)
        candidates &= narrows_of(position.board(), within | start) | end;
    return indispensable(candidates, way_without);
}

CellSet always_covered(const Position& position, const Growth& island) {
    const Board& board = position.board();
    const int size = island.cells.size() + island.spare;
    CellSet room = board.flood(island.cells, island.room);
    if (room.size() < size) throw Contradiction{"no-room", island.cells};
    if (room.size() == size) return room;
    // With a cell to spare, only one that parts the room can be missed.
    const CellSet narrows = (narrows_of(board, room) & room) - island.cells;
    return indispensable(narrows, [&](const CellSet& cell) {
        return grown_to(position, island.cells, size, room - cell);
    });
}

CellSet always_touched(const Position& position, const Growth& island, const CellSet& beside) {
    const Board& board = position.board();
    const int size = island.cells.size() + island.spare;
    const CellSet halo = board.grow(island.cells);
    CellSet suspects = beside - halo;
    for (const bool backwards : {false, true}) {
        if (suspects) suspects &= board.grow(outermost_shape(board, island, backwards));
    }
    return (beside & halo) | indispensable(suspects, [&](const CellSet& cell) {
               return board.grow(
                   grown_to(position, island.cells, size, island.room - board.grow(cell)));
           });
}

}  // namespace nurikave::deduction::inline SIZED
