// Choosing the side to start from, which changes the work but never a count.
#pragma once

#include <vector>

#include "counting/board.hpp"

namespace nurikave::counting {

// For each cell: the most that a number in a later row has left on getting there.
inline std::vector<int> pull_of_numbers(const Board& board, Kind kind) {
    std::vector<int> pull(board.size());
    for (int row = board.rows - 2; row >= 0; --row) {
        const int first = row * board.cols, last = first + board.cols - 1;
        const auto draw = [&](int cell, int from) {
            if (board[cell].may_be_open) pull[cell] = std::max(pull[cell], from - 1);
        };
        for (int cell = first; cell <= last; ++cell) {
            const int under = cell + board.cols;
            draw(cell, board[under].has_number() ? board[under].number : pull[under]);
            if (kind == Kind::cave) pull[cell] = std::min(pull[cell], row);
        }
        if (kind == Kind::cave) continue;
        for (int cell = first + 1; cell <= last; ++cell) draw(cell, pull[cell - 1]);
        for (int cell = last - 1; cell >= first; --cell) draw(cell, pull[cell + 1]);
    }
    return pull;
}

// A guess at the states of all rows. Each undecided cell of a row doubles them, and a number ahead
// makes them tell more lengths or sizes apart.
inline double guess_at_work(const Board& board, Kind kind) {
    const double weight_of_pull = kind == Kind::cave ? 0.2 : 0.025;
    const std::vector<int> pull = pull_of_numbers(board, kind);
    double work = 0;
    for (int row = 0; row < board.rows; ++row) {
        double states = 1;
        for (int cell = row * board.cols; cell < (row + 1) * board.cols; ++cell) {
            states *= (board[cell].is_undecided() ? 2 : 1) * (1 + weight_of_pull * pull[cell]);
        }
        work += states * board.cols * board.cols;
    }
    return work;
}

// On a board that is alike all over, this goes along the longer side.
inline Board cheapest_board(const Puzzle& puzzle, const Marks& marks) {
    Board best(puzzle, marks, puzzle.rows >= puzzle.cols ? Side::top : Side::left);
    double least = guess_at_work(best, puzzle.kind);
    for (const Side start : {Side::top, Side::bottom, Side::left, Side::right}) {
        const Board board(puzzle, marks, start);
        if (const double work = guess_at_work(board, puzzle.kind); work < least) {
            least = work;
            best = board;
        }
    }
    return best;
}

}  // namespace nurikave::counting
