// From a puzzle to a position of its kind.
#pragma once

#include <stdexcept>

#include "deduction/cave/position.hpp"
#include "deduction/nurikabe/rings.hpp"

namespace nurikave::deduction::inline SIZED {

// Calls `work` with a position of the kind in which nothing is decided, not even the clues.
auto with_blank_position(Kind kind, const Givens& givens, Memos& memos, const auto& work) {
    switch (kind) {
        case Kind::nurikabe:
            return work(NurikabePosition(givens, memos));
        case Kind::cave:
            return work(CavePosition(givens));
    }
    throw std::logic_error("no such kind");
}

void with_blank_position(const Puzzle& puzzle, Watch& watch, const auto& work) {
    const Board board(puzzle.rows, puzzle.cols);
    Givens givens(board, watch);
    for (const auto& [row, col, number] : puzzle.clues) {
        givens.add_clue(board.cell_at(row, col), number);
    }
    Memos memos;
    with_blank_position(puzzle.kind, givens, memos, work);
}

// The marks that a request starts from, and the clues.
inline Finding start_of(const Request& request, const Position& blank) {
    const Board& board = blank.board();
    return {board.where(request.start, kWall), board.where(request.start, kOpen) | blank.clues()};
}

}  // namespace nurikave::deduction::inline SIZED
