// For Nurikabe: what the clues and marks ahead allow each cell of the frontier.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "boundary/watch.hpp"
#include "counting/board.hpp"
#include "counting/columns.hpp"

namespace nurikave::counting {

// A frontier cell's exits are its undecided neighbours. Each set has the columns with any such
// exit.
struct Exits {
    Columns may_be_wall;
    Columns may_be_open;
    Columns must_be_open;
    Columns is_clear_of_clues;  // it may be open, and neither is nor touches a clue ahead
    Columns reaches_unknown;    // a ? ahead
    // The most decided cells that a number ahead could take in.
    std::array<std::int16_t, kMaxSide> spare{};
};

class ExitTable {
public:
    // From the last cell back, so that the clues ahead only ever grow in number.
    ExitTable(const Board& board, Watch& watch)
        : board_(board),
          exits_(board.size()),
          spare_(board.size(), -1),
          reaches_unknown_(board.size(), -1),
          is_near_clue_ahead_(board.size()),
          is_passable_(board.size()) {
        for (int cell = 0; cell < board.size(); ++cell) {
            is_passable_[cell] = board[cell].may_be_open && clues_near(cell) == 0;
        }
        for (int cell = board.size() - 1; cell >= 0; --cell) {
            watch.tick();
            const int last = std::min(cell + board.cols, board.size() - 1);
            for (int next = cell + 1; next <= last; ++next)
                note(exits_[cell], next % board.cols, next);
            if ((cell + 1) % board.cols != 0) note(exits_[cell], cell % board.cols, cell + 1);
            if (board[cell].has_clue) add_clue(cell);
        }
    }

    const Exits& after(int cell) const { return exits_[cell]; }
    std::size_t bytes() const { return exits_.size() * sizeof(Exits); }

private:
    int clues_near(int cell) const {
        int clues = board_[cell].has_clue ? 1 : 0;
        board_.for_each_neighbour(cell, [&](int next) { clues += board_[next].has_clue ? 1 : 0; });
        return clues;
    }

    void note(Exits& exits, int col, int next) const {
        const Cell& cell = board_[next];
        const Columns column = Columns::only(col);
        (cell.may_be_wall ? exits.may_be_wall : exits.must_be_open) |= column;
        if (cell.may_be_open) exits.may_be_open |= column;
        if (cell.may_be_open && !is_near_clue_ahead_[next]) exits.is_clear_of_clues |= column;
        if (reaches_unknown_[next] >= 0) exits.reaches_unknown |= column;
        exits.spare[col] = std::max(exits.spare[col], static_cast<std::int16_t>(spare_[next]));
    }

    // A way from a clue may lead through decided cells, since those may be of the same island.
    void add_clue(int clue) {
        is_near_clue_ahead_[clue] = true;
        board_.for_each_neighbour(clue, [&](int next) { is_near_clue_ahead_[next] = true; });
        const bool has_number = board_[clue].has_number();
        std::vector<int>& best = has_number ? spare_ : reaches_unknown_;
        best[clue] = has_number ? board_[clue].number - 1 : 0;
        std::vector<int> queue{clue};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            const int from = queue[i], left = best[from] - (has_number ? 1 : 0);
            board_.for_each_neighbour(from, [&](int next) {
                const bool is_own =
                    from == clue && board_[next].may_be_open && clues_near(next) == 1;
                if (left <= best[next] || !(is_own || is_passable_[next])) return;
                best[next] = left;
                queue.push_back(next);
            });
        }
    }

    const Board& board_;
    std::vector<Exits> exits_;
    std::vector<int> spare_;            // the cells that a number has left on getting here, or -1
    std::vector<int> reaches_unknown_;  // 0 if a ? can get here, or -1
    std::vector<bool> is_near_clue_ahead_;
    std::vector<bool> is_passable_;  // it may be of any clue's island
};

}  // namespace nurikave::counting
