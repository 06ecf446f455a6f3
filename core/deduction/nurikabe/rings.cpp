#include "deduction/nurikabe/rings.hpp"

namespace nurikave::deduction::inline SIZED {
namespace {

// The cells that meet these at a corner, with wall on both sides of it. A ring through such a
// corner has one of those walls inside it and the other outside.
CellSet across_corners(const Position& position, const CellSet& cells) {
    const Board& board = position.board();
    const CellSet& wall = position.wall;
    const CellSet left = Board::left_of(cells) & wall, right = Board::right_of(cells) & wall;
    const CellSet up = board.above(cells) & wall, down = board.below(cells) & wall;
    return (board.above(left) & Board::left_of(up)) | (board.above(right) & Board::right_of(up)) |
           (board.below(left) & Board::left_of(down)) |
           (board.below(right) & Board::right_of(down));
}

// The open cells that are chained to an island by such corners, and by the edge.
CellSet chained_to(const Position& position, CellSet chain) {
    const Board& board = position.board();
    for (CellSet before; chain != before;) {
        position.tick();
        before = chain;
        if (chain.meets(board.edge)) chain |= board.edge;
        chain = board.flood(chain | across_corners(position, before), position.open);
    }
    return chain;
}

}  // namespace

std::optional<Refuted> refuted_by_every_way(NurikabePosition position) {
    const Board& board = position.board();
    CellSet closers = position.survey() & position.free;
    for (const Island& island : position.growing) {
        if (!island.reach.meets(closers)) continue;
        const CellSet chain = chained_to(position, island.cells);
        CellSet forbidden = across_corners(position, chain);
        // Two ways to the edge with no corner on either may have all the wall on one side.
        if (chain.meets(board.edge) && !island.cells.meets(board.edge)) forbidden |= board.edge;
        closers -= island.reach - forbidden;
    }
    if (!closers) return std::nullopt;
    const CellSet cell = closers.only_first();
    CellSet islands;
    for (const Island& island : position.growing) {
        if (island.reach.meets(cell)) islands |= island.cells;
    }
    const Facts facts{
        {"fault", "ring"}, cells_fact("cells", position, cell), clues_fact(position, islands)};
    return Refuted{{cell.first(), false}, Grounds{facts, islands, board.surround(cell | islands)}};
}

}  // namespace nurikave::deduction::inline SIZED
