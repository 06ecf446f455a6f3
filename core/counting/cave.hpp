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
        side_end_ = layout_.add(kClosing);
        for (int i = 0; i <= board.cols; ++i) ends_.push_back(layout_.add(kClosing));
        for (int col = 0; col < board.cols; ++col) {
            watch.tick();
            add_column(col);
        }
    }

    int words() const { return layout_.words(); }

    void go_to(int cell) {
        row_ = cell / board_.cols;
        col_ = cell % board_.cols;
        column_ = columns_[col_];
        numbered_cols_.clear();
        for (int col = col_; col >= 0; --col) {
            if (board_.at(row_, col).has_number()) numbered_cols_.push_back(col);
        }
    }

    void load(const Word* state) {
        loaded_ = state;
        run_above_ = column_.run.of(state);
        wall_in_ = column_.wall_in.of(state);
        corner_ = corner_at(state, col_);
        // The outline runs between a wall cell and an open one.
        const bool do_sides_differ = (corner_.left == kNoEnd) != (corner_.above == kNoEnd);
        is_open_before_ = (run_above_ > 0) != do_sides_differ;
    }

    // Writes the state that follows the loaded one. False if that cannot be finished.
    bool decide(bool is_open, Word* state) const {
        const bool goes_down = is_open_before_ != is_open, goes_right = (run_above_ > 0) != is_open;
        copy_state(loaded_, state, words());
        if (!pass(corner_, state, goes_down, goes_right)) return false;
        if (!extend_column(state, is_open) || !extend_row(state, is_open)) return false;
        if (col_ < board_.cols - 1) return true;
        if (!pass(corner_at(state, board_.cols), state, is_open, false)) return false;
        return row_ < board_.rows - 1 || end_board(state);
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

    // The top left corner of a cell, with the ends of the outline that come to it.
    struct Corner {
        int col = 0;
        int left = kNoEnd;
        int above = kNoEnd;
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
        if (wall_in_ != kFree) {
            if (is_open == (wall_in_ == 1)) return false;
            column_.wall_in.set(state, wall_in_ - 1);
        }
        const int run = is_open ? run_above_ + 1 : 0, number = board_.at(row_, col_).number;
        if (number != kUnknown && run > number) return false;
        // A number needs its true run until the run of its row ends.
        column_.run.set(state, number != kUnknown ? run : kept_run(col_, run, wall_in_ - 1));
        return true;
    }

    int kept_run(int col, int run, int wall_in) const {
        const Below& below = below_[row_ * board_.cols + col];
        const bool stops_short = wall_in > 0 && wall_in <= below.to_number;
        return std::min(run, stops_short ? 1 : below.too_long_run);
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
            column.run.set(state, kept_run(col, run, wall_in));
        }
        return true;
    }

    bool may_stop_in(int rows, int col) const {
        if (rows > below_[row_ * board_.cols + col].room + 1) return false;
        return row_ + rows == board_.rows || board_.at(row_ + rows, col).may_be_wall;
    }

    Corner corner_at(const Word* state, int col) const {
        return {col, side_end_.of(state), ends_[col].of(state)};
    }

    // Carries the outline through a corner.
    bool pass(Corner corner, Word* state, bool goes_down, bool goes_right) const {
        const auto [col, left, above] = corner;
        const bool do_ends_meet = left != kNoEnd && above != kNoEnd;
        if (!goes_down && !goes_right) return !do_ends_meet || join_ends(corner, state);
        if (do_ends_meet || is_closed_.of(state) != 0) return false;
        const bool is_new = goes_down && goes_right;
        const int down = is_new ? kOpening : left + above, right = is_new ? kClosing : left + above;
        ends_[col].set(state, goes_down ? down : kNoEnd);
        side_end_.set(state, goes_right ? right : kNoEnd);
        return true;
    }

    bool join_ends(Corner corner, Word* state) const {
        const auto [col, left, above] = corner;
        ends_[col].set(state, kNoEnd);
        side_end_.set(state, kNoEnd);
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

    bool end_board(Word* state) const {
        for (int col = 0; col <= board_.cols; ++col) {
            const bool goes_right = col < board_.cols && is_open_at(state, col);
            if (!pass(corner_at(state, col), state, false, goes_right)) return false;
        }
        return is_closed_.of(state) != 0;
    }

    const Board& board_;
    Layout layout_;
    Field is_closed_;          // the loop is complete, so the rest is wall
    std::vector<Field> ends_;  // on each upright line of the grid
    Field side_end_;           // on the line that leads to the next corner from the left
    std::vector<Column> columns_;
    std::vector<Below> below_;

    int row_ = 0;
    int col_ = 0;
    Column column_;
    std::vector<int> numbered_cols_;  // of this row, from this cell back

    const Word* loaded_ = nullptr;
    int run_above_ = 0;
    int wall_in_ = kFree;
    Corner corner_;
    bool is_open_before_ = false;
};

}  // namespace nurikave::counting
