// A puzzle with its marks, turned so that the counter goes through it in reading order.
#pragma once

#include <algorithm>
#include <vector>

#include "boundary/puzzle.hpp"

namespace nurikave::counting {

// The side of the board from which the counter sets out.
enum class Side : std::uint8_t { top, bottom, left, right };

struct Cell {
    bool may_be_wall = true;
    bool may_be_open = true;
    bool has_clue = false;
    int number = kUnknown;

    bool may_be(bool is_open) const { return is_open ? may_be_open : may_be_wall; }
    bool is_undecided() const { return may_be_wall && may_be_open; }
    bool has_number() const { return number != kUnknown; }
};

class Board {
public:
    Board(const Puzzle& puzzle, const Marks& marks, Side start)
        : rows(start == Side::top || start == Side::bottom ? puzzle.rows : puzzle.cols),
          cols(puzzle.rows + puzzle.cols - rows) {
        std::vector<Cell> unturned(size());
        for (std::size_t place = 0; place < marks.size(); ++place) {
            unturned[place].may_be_wall = marks[place] != kOpen;
            unturned[place].may_be_open = marks[place] != kWall;
        }
        for (const auto& [row, col, number] : puzzle.clues) {
            Cell& cell = unturned[row * puzzle.cols + col];
            cell = {false, cell.may_be_open, true, std::min(number, size() + 1)};
        }
        const bool is_upright = start == Side::top || start == Side::bottom;
        for (int row = 0; row < rows; ++row) {
            const int line = start == Side::top || start == Side::left ? row : rows - 1 - row;
            for (int col = 0; col < cols; ++col) {
                places.push_back(is_upright ? line * cols + col : col * rows + line);
                cells_.push_back(unturned[places.back()]);
            }
        }
    }

    int size() const { return rows * cols; }
    const Cell& operator[](int index) const { return cells_[index]; }
    const Cell& at(int row, int col) const { return cells_[row * cols + col]; }

    void for_each_neighbour(int index, const auto& visit) const {
        if (index >= cols) visit(index - cols);
        if (index % cols > 0) visit(index - 1);
        if (index % cols < cols - 1) visit(index + 1);
        if (index + cols < size()) visit(index + cols);
    }

    int rows;
    int cols;
    Places places;  // where each cell is in the puzzle

private:
    std::vector<Cell> cells_;
};

}  // namespace nurikave::counting
