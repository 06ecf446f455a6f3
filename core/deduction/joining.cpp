#include "deduction/joining.hpp"

namespace nurikave::deduction::inline SIZED {
namespace {

// A barrier is blocked cells that meet at sides or corners. Only a loop of them parts the others.
CellSet barrier_at(const Board& board, CellSet seeds, const CellSet& blocked) {
    while (true) {
        const CellSet grown = board.surround(seeds) & blocked;
        if (grown == seeds) return seeds;
        seeds = grown;
    }
}

// The cells whose clear neighbours form two or more arcs. `clear` takes `source`, moved one step in
// some direction, to the cells from which the way back is clear.
CellSet parted(const Board& board, const CellSet& source, const auto& clear) {
    const CellSet by_north = board.below(source), by_south = board.above(source);
    const CellSet north = clear(by_north), east = clear(Board::left_of(source));
    const CellSet south = clear(by_south), west = clear(Board::right_of(source));
    // Going round clockwise, an arc ends at a clear side unless the corner and next side are clear.
    const CellSet first = north - (clear(Board::left_of(by_north)) & east);
    const CellSet second = east - (clear(Board::left_of(by_south)) & south);
    const CellSet third = south - (clear(Board::right_of(by_south)) & west);
    const CellSet fourth = west - (clear(Board::right_of(by_north)) & north);
    return ((first | second) & (third | fourth)) | (first & second) | (third & fourth);
}

// The cells whose neighbours a barrier alone parts, as if the board had no edge.
CellSet pinched_by(const Board& board, const CellSet& barrier) {
    const CellSet near = board.surround(barrier);
    return parted(board, barrier, [&](const CellSet& moved) { return near - moved; });
}

// The cells that would close a loop in a barrier that holds a fresh cell.
CellSet loop_closers(const Board& board, const CellSet& blocked, CellSet fresh, bool fenced) {
    CellSet closers;
    if (fenced && fresh) {
        const CellSet rim = barrier_at(board, blocked & board.edge, blocked);
        if (rim.meets(fresh)) closers = narrows_of(board, board.all - rim);
        fresh -= rim;
    }
    while (fresh) {
        const CellSet barrier = barrier_at(board, fresh.only_first(), blocked);
        if (barrier.has_several()) closers |= pinched_by(board, barrier);
        fresh -= barrier;
    }
    return closers;
}

}  // namespace

CellSet narrows_of(const Board& board, const CellSet& clear) {
    return parted(board, clear, [](const CellSet& moved) { return moved; });
}

CellSet Joining::cut_off(const Position& position, const CellSet& known) {
    const CellSet passable = known | position.free;
    if (!(known || to_edge_) || joined_ == passable) return {};
    const CellSet lost = unjoined(position.board(), known, passable);
    if (lost.meets(known)) throw Contradiction{fault_, lost & known};
    if (!lost) joined_ = passable;
    return lost;
}

CellSet Joining::unjoined(const Board& board, const CellSet& known, const CellSet& passable) const {
    return passable - board.flood(to_edge_ ? board.edge : known.only_first(), passable);
}

void Joining::update_suspects(const Position& position, const CellSet& known) {
    const CellSet blocked = position.board().all - known - position.free;
    suspects_ |= loop_closers(position.board(), blocked, blocked - blocked_, !to_edge_);
    blocked_ = blocked;
    if (pockets_.meets(known)) {
        suspects_ |= idle_;
        idle_ = pockets_ = {};
    }
    suspects_ &= position.free;
}

}  // namespace nurikave::deduction::inline SIZED
