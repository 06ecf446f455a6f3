// A puzzle together with its answer, and the order that it is made to.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "deduction/board.hpp"
#include "generation/generator.hpp"

namespace nurikave::generation::inline SIZED {

using namespace tuning;
using deduction::Board;
using deduction::Cell;
using deduction::CellSet;

struct Number {
    Cell cell;
    int value;
};

struct Layout {
    CellSet wall;
    CellSet clue_cells;
    std::vector<Number> numbers;
    double misfit = 0;  // how far it is from the order and the looks
    int breaches = 0;   // by how many cells it misses the order
    CellSet stuck;      // what the last solve of it left undecided

    int largest() const {
        return numbers.empty() ? 0 : std::ranges::max(numbers, {}, &Number::value).value;
    }
};

// What all stages share.
struct Context {
    Context(const Order& order, const std::string& seed)
        : order(order),
          board(order.pattern.rows, order.pattern.cols),
          fixed(board.where(order.picture, kWall) | board.where(order.picture, kOpen)),
          pinned(places_of(order.pattern)),
          random(seed) {}

    Order order;
    Board board;
    CellSet fixed;   // keep their colour
    CellSet pinned;  // keep their clue
    Random random;
    Polish polish = *std::ranges::lower_bound(kLargePolish, board.area(), {}, &Polish::most_cells);
    Watch* watch = nullptr;
    int attempt = 0;  // from 1
    int solves = 0;

    bool is_cave() const { return order.pattern.kind == Kind::cave; }
    bool is_large() const { return board.area() > kMostSolvedWhole; }
    bool has_large_islands() const { return is_large() && !is_cave(); }
    int window_area() const { return std::min(board.area(), kMostSolvedWhole); }

    // A Metropolis tolerance, for `anneal`.
    auto heat(double level) {
        return [this, level](int /*tries*/) { return level * random.tolerance(); };
    }

    // Whether nothing binds the layout.
    bool is_free() const {
        return !fixed && order.numbers.empty() && order.symmetry == Symmetry::none &&
               std::min({order.open_cells.high, order.clues.high, order.largest.high}) == kAny;
    }

    // One cell of a set that is not empty.
    Cell any_cell(const CellSet& cells) { return cells.nth(random.below(cells.size())); }

    // The cell that the symmetry maps this one to.
    Cell partner(Cell cell) const {
        if (order.symmetry == Symmetry::rotational) return board.opposite(cell);
        if (order.symmetry == Symmetry::none) return cell;
        return board.cell_at(board.row_of(cell), board.cols - 1 - board.col_of(cell));
    }

    CellSet partners(const CellSet& cells) const {
        if (order.symmetry == Symmetry::none) return cells;
        CellSet found;
        for (const Cell cell : cells) found.add(partner(cell));
        return found;
    }

    CellSet with_partner(Cell cell) const { return CellSet::of(cell) | CellSet::of(partner(cell)); }

    CellSet places_of(const Puzzle& puzzle) const {
        CellSet cells;
        for (const Clue& clue : puzzle.clues) cells.add(board.cell_at(clue.row, clue.col));
        return cells;
    }

    Puzzle puzzle_of(const Layout& layout) const {
        std::vector<Number> numbers = layout.numbers;
        std::ranges::sort(numbers, {}, &Number::cell);
        Puzzle puzzle{order.pattern.kind, board.rows, board.cols};
        for (const auto& [cell, value] : numbers) {
            puzzle.clues.push_back({board.row_of(cell), board.col_of(cell), value});
        }
        return puzzle;
    }

    Marks solution_of(const Layout& layout) const {
        return board.marks(layout.wall, board.all - layout.wall);
    }
};

inline CellSet first_not_empty(const CellSet& choice, const CellSet& otherwise) {
    return choice ? choice : otherwise;
}

// The cells and all within so many steps, by sides or corners.
inline CellSet around(const Board& board, CellSet cells, int steps) {
    for (; steps > 0; --steps) cells = board.surround(cells);
    return cells;
}

// The clues that have another beside them, diagonal to them, and two cells away in line.
inline std::array<int, 3> close_clues(const Board& board, const CellSet& clues) {
    const CellSet left = Board::left_of(clues) & board.all, up = board.above(clues);
    const CellSet right = Board::right_of(clues) & board.all, down = board.below(clues);
    const CellSet in_line =
        Board::left_of(left) | Board::right_of(right) | board.above(up) | board.below(down);
    return {(clues & (left | right | up | down)).size(),
            (clues & (board.above(left | right) | board.below(left | right))).size(),
            (clues & in_line).size()};
}

}  // namespace nurikave::generation::inline SIZED
