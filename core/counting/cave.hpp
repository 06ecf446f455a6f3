// Cave's frontier: where the cave's outline crosses it, and what each column's clues still need.
#pragma once

#include <vector>

#include "boundary/watch.hpp"
#include "counting/board.hpp"
#include "counting/states.hpp"

namespace nurikave::counting {

// The cave is connected, and all wall reaches the edge, just when the outline is one loop that
// never touches itself. Its loose ends pair up along the frontier as brackets do.
class CaveRules {
public:
    CaveRules(const Board& board, Watch& watch) : board_(board), below_(board.size()) {
        is_closed_ = layout_.add(1);
        for (int i = 0; i < board.cols + 2; ++i) ends_.push_back(layout_.add(kClosing));
        for (int col = 0; col < board.cols; ++col) {
            watch.tick();
            add_column(col);
        }
    }

    int words() const { return layout_.words(); }

    void go_to(int cell) {
        row_ = cell / board_.cols;
        col_ = cell % board_.cols;
        numbered_cols_.clear();
        for (int col = col_; col >= 0; --col) {
            if (board_.at(row_, col).has_number()) numbered_cols_.push_back(col);
        }
    }

    void load(const Word* state) { loaded_ = state; }

    // Writes the state that follows the loaded one. False if that cannot be finished.
    bool decide(bool is_open, Word* state) const {
        copy_state(loaded_, state, words());
        const bool is_open_above = is_open_at(state, col_);
        const bool is_open_before = col_ > 0 && is_open_at(state, col_ - 1);
        if (!extend_column(state, is_open) || !extend_row(state, is_open)) return false;
        if (!pass_corner(state, col_, is_open_before != is_open, is_open_above != is_open)) {
            return false;
        }
        if (col_ < board_.cols - 1) return true;
        return end_row(state, is_open) && (row_ < board_.rows - 1 || end_board(state));
    }

private:
    static constexpr int kNoEnd = 0, kOpening = 1, kClosing = 2;
    static constexpr int kFree = 0;  // for `wall_in`

    struct Column {
        // The open cells that end at the frontier. Lengths that no clue tells apart are one.
        Field run;
        // Once a clue has fixed the run's length: how many rows down its wall, or the edge, is.
        Field wall_in;
    };

    // What the clues and marks say of the cells under one.
    struct Below {
        int room = 0;          // cells in a line that may be open
        int to_number = 0;     // rows to the first number in those, if there is one
        int too_long_run = 1;  // the shortest run ending here that would show that number too much
    };

    void add_column(int col) {
        int longest_run = 1, farthest_wall = 0;
        Below below;
        for (int row = board_.rows - 1; row >= 0; --row) {
            below_[row * board_.cols + col] = below;
            const Cell& cell = board_.at(row, col);
            if (cell.has_number()) {
                longest_run = std::max(longest_run, std::min(cell.number, board_.rows));
                farthest_wall = std::max(farthest_wall, std::min(cell.number, below.room + 1));
                below = {below.room + 1, 1, cell.number};
            } else {
                below = {below.room + 1, below.to_number == 0 ? 0 : below.to_number + 1,
                         std::max(1, below.too_long_run - 1)};
            }
            if (!cell.may_be_open) below = {};
        }
        columns_.push_back({layout_.add(longest_run), layout_.add(farthest_wall)});
    }

    bool is_open_at(const Word* state, int col) const { return columns_[col].run.of(state) > 0; }

    bool extend_column(Word* state, bool is_open) const {
        const Column& column = columns_[col_];
        const int wall_in = column.wall_in.of(state);
        if (wall_in != kFree) {
            if (is_open == (wall_in == 1)) return false;
            column.wall_in.set(state, wall_in - 1);
        }
        const int run = is_open ? column.run.of(state) + 1 : 0;
        const Cell& cell = board_.at(row_, col_);
        if (!cell.has_number()) {
            set_run(state, col_, run);
        } else if (run <= cell.number) {
            column.run.set(state, run);  // which is needed until the row's run ends
        } else {
            return false;
        }
        return true;
    }

    void set_run(Word* state, int col, int run) const {
        const Below& below = below_[row_ * board_.cols + col];
        const int wall_in = columns_[col].wall_in.of(state);
        const bool stops_short = wall_in != kFree && wall_in <= below.to_number;
        columns_[col].run.set(state, std::min(run, stops_short ? 1 : below.too_long_run));
    }

    // When a run in this row ends, each number in it knows how far it must see down.
    bool extend_row(Word* state, bool is_open) const {
        if (numbered_cols_.empty()) return true;
        int start = col_;
        while (start > 0 && is_open_at(state, start - 1)) --start;
        const int width = col_ - start + (is_open ? 1 : 0);
        const bool has_ended = !is_open || col_ == board_.cols - 1;
        for (const int col : numbered_cols_) {
            if (col < start) break;
            const Column& column = columns_[col];
            const int run = column.run.of(state), fixed = column.wall_in.of(state);
            const int wall_in = board_.at(row_, col).number + 2 - width - run;
            if (wall_in < std::max(1, fixed)) return false;
            if (!has_ended) continue;
            if (fixed == kFree ? !may_stop_in(wall_in, col) : fixed != wall_in) return false;
            column.wall_in.set(state, wall_in);
            set_run(state, col, run);
        }
        return true;
    }

    bool may_stop_in(int rows, int col) const {
        if (rows > below_[row_ * board_.cols + col].room + 1) return false;
        return row_ + rows == board_.rows || board_.at(row_ + rows, col).may_be_wall;
    }

    // Carries the outline through the top left corner of a cell. The ends at `col` and after it
    // come in from the left and from above, and go on down and to the right.
    bool pass_corner(Word* state, int col, bool goes_down, bool goes_right) const {
        const int left = ends_[col].of(state), above = ends_[col + 1].of(state);
        const bool are_both = left != kNoEnd && above != kNoEnd;
        if (!goes_down && !goes_right) return !are_both || join_ends(state, col, left, above);
        if (are_both || is_closed_.of(state) != 0) return false;
        const bool is_new = goes_down && goes_right;
        const int down = is_new ? kOpening : left + above, right = is_new ? kClosing : left + above;
        ends_[col].set(state, goes_down ? down : kNoEnd);
        ends_[col + 1].set(state, goes_right ? right : kNoEnd);
        return true;
    }

    bool join_ends(Word* state, int col, int left, int above) const {
        ends_[col].set(state, kNoEnd);
        ends_[col + 1].set(state, kNoEnd);
        if (left == above) {  // the other end of the inner one takes over
            const int step = left == kOpening ? 1 : -1;
            int other = col;
            for (int depth = 1; depth > 0;) {
                other += step;
                const int end = ends_[other].of(state);
                if (end != kNoEnd) depth += end == left ? 1 : -1;
            }
            ends_[other].set(state, left);
        } else if (left == kOpening) {
            is_closed_.set(state, 1);
            return std::ranges::all_of(ends_, [&](Field end) { return end.of(state) == kNoEnd; });
        }
        return true;
    }

    bool end_row(Word* state, bool is_last_open) const {
        if (!pass_corner(state, board_.cols, is_last_open, false)) return false;
        for (int i = board_.cols + 1; i > 0; --i) ends_[i].set(state, ends_[i - 1].of(state));
        ends_[0].set(state, kNoEnd);
        return true;
    }

    bool end_board(Word* state) const {
        for (int col = 0; col <= board_.cols; ++col) {
            const bool goes_right = col < board_.cols && is_open_at(state, col);
            if (!pass_corner(state, col, false, goes_right)) return false;
        }
        return is_closed_.of(state) != 0;
    }

    const Board& board_;
    Layout layout_;
    Field is_closed_;  // the loop is complete, so the rest is wall
    std::vector<Field> ends_;
    std::vector<Column> columns_;
    std::vector<Below> below_;

    int row_ = 0;
    int col_ = 0;
    std::vector<int> numbered_cols_;  // of this row, from this cell back
    const Word* loaded_ = nullptr;
};

}  // namespace nurikave::counting
