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
    std::size_t bytes() const { return below_.size() * sizeof(Below); }

    void go_to(int cell) {
        row_ = cell / board_.cols;
        col_ = cell % board_.cols;
        cell_ = board_[cell];
        column_ = columns_[col_];
        end_ = ends_[col_];
        below_cell_ = below_[cell];
        numbered_cols_.clear();
        for (int col = col_; col >= 0; --col) {
            if (board_.at(row_, col).has_number()) numbered_cols_.push_back(col);
        }
    }

    // Visits the states that follow this one, but for those that cannot be finished.
    void for_each_next(const auto& state, const auto& visit) const {
        // The outline goes right just when the cell differs from the one above. Asked this way, and
        // not by the cell's value, the processor foresees more of the branches.
        const bool is_open_above = state[column_.run] > 0;
        const Corner corner{col_, end_, state[side_end_], state[end_]};
        if (auto next = state; go_down(corner, next) && decide(is_open_above, next)) {
            visit(is_open_above, next);
        }
        if (auto next = state; go_right(corner, next) && decide(!is_open_above, next)) {
            visit(!is_open_above, next);
        }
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
        Field end;  // of the upright line through it
        int left = kNoEnd;
        int above = kNoEnd;

        bool do_ends_meet() const { return left * above != kNoEnd; }  // with no branch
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

    bool is_open_at(const auto& state, int col) const { return state[columns_[col].run] > 0; }

    bool decide(bool is_open, auto& state) const {
        if (!cell_.is_undecided() && !cell_.may_be(is_open)) return false;
        if (!extend_column(state, is_open)) return false;
        if (!numbered_cols_.empty() && !extend_row(state, is_open)) return false;
        return col_ < board_.cols - 1 || end_row(state);
    }

    bool extend_column(auto& state, bool is_open) const {
        const int wall_in = state[column_.wall_in];
        if (wall_in != kFree) {
            if (is_open == (wall_in == 1)) return false;
            state.set(column_.wall_in, wall_in - 1);
        }
        const int run = (state[column_.run] + 1) * static_cast<int>(is_open), number = cell_.number;
        if (number != kUnknown && run > number) return false;
        // A number needs its true run until the run of its row ends.
        state.set(column_.run, number != kUnknown ? run : kept_run(below_cell_, run, wall_in - 1));
        return true;
    }

    static int kept_run(Below below, int run, int wall_in) {
        const bool stops_short = wall_in > 0 && wall_in <= below.to_number;
        return std::min(run, stops_short ? 1 : below.too_long_run);
    }

    // When a run in this row ends, each number in it knows how far it must see down.
    bool extend_row(auto& state, bool is_open) const {
        int start = col_;
        while (start > 0 && is_open_at(state, start - 1)) --start;
        const int width = col_ - start + (is_open ? 1 : 0);
        const bool has_ended = !is_open || col_ == board_.cols - 1;
        for (const int col : numbered_cols_) {
            if (col < start) break;
            const Column& column = columns_[col];
            const int run = state[column.run], fixed = state[column.wall_in];
            const int wall_in = board_.at(row_, col).number + 2 - width - run;
            if (wall_in < std::max(1, fixed)) return false;
            if (!has_ended) continue;
            if (fixed == kFree ? !may_stop_in(wall_in, col) : fixed != wall_in) return false;
            state.set(column.wall_in, wall_in);
            state.set(column.run, kept_run(below_[row_ * board_.cols + col], run, wall_in));
        }
        return true;
    }

    bool may_stop_in(int rows, int col) const {
        if (rows > below_[row_ * board_.cols + col].room + 1) return false;
        return row_ + rows == board_.rows || board_.at(row_ + rows, col).may_be_wall;
    }

    Corner corner_at(const auto& state, int col) const {
        return {col, ends_[col], state[side_end_], state[ends_[col]]};
    }

    // The two ways through a corner. In this one an end goes down, or two meet, or there is none.
    bool go_down(Corner corner, auto& state) const {
        const auto [col, end, left, above] = corner;
        if (corner.do_ends_meet()) return join_ends(corner, state);
        state.set(end, left + above);
        state.set(side_end_, kNoEnd);
        return true;
    }

    // An end goes right, or if there is none, a new pair goes down and right.
    bool go_right(Corner corner, auto& state) const {
        const auto [col, end, left, above] = corner;
        if (corner.do_ends_meet() || state[is_closed_] != 0) return false;
        const int is_new = static_cast<int>(left + above == kNoEnd);
        state.set(end, is_new * kOpening);
        state.set(side_end_, is_new * kClosing + left + above);
        return true;
    }

    bool join_ends(Corner corner, auto& state) const {
        const auto [col, end, left, above] = corner;
        state.set(end, kNoEnd);
        state.set(side_end_, kNoEnd);
        if (left == above) {  // the other end of the inner one takes over
            const int step = left == kOpening ? 1 : -1;
            int other = col;
            for (int depth = 1; depth > 0;) {
                other += step;
                const int met = state[ends_[other]];
                depth += (met == left ? 1 : 0) - (met == kOpening + kClosing - left ? 1 : 0);
            }
            state.set(ends_[other], left);
        } else if (left == kOpening) {
            state.set(is_closed_, 1);
            return std::ranges::all_of(ends_, [&](Field each) { return state[each] == kNoEnd; });
        }
        return true;
    }

    bool end_row(auto& state) const {
        if (!go_down(corner_at(state, board_.cols), state)) return false;
        if (row_ < board_.rows - 1) return true;
        for (int col = 0; col <= board_.cols; ++col) {
            const Corner corner = corner_at(state, col);
            const bool goes_right = col < board_.cols && is_open_at(state, col);
            if (!(goes_right ? go_right(corner, state) : go_down(corner, state))) return false;
        }
        return state[is_closed_] != 0;
    }

    const Board& board_;
    Layout layout_;
    Field is_closed_;          // the loop is complete, so the rest is wall
    std::vector<Field> ends_;  // on each upright line of the grid
    Field side_end_;           // on the line that leads to the next corner from the left
    std::vector<Column> columns_;
    std::vector<Below> below_;

    // About the cell that is being decided.
    int row_ = 0;
    int col_ = 0;
    Cell cell_;
    Column column_;
    Field end_;
    Below below_cell_;
    std::vector<int> numbered_cols_;  // of this row, from this cell back
};

}  // namespace nurikave::counting
