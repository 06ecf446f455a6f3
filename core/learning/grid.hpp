// The board inside a frame one cell wide, so that every cell of it has eight neighbours.
#pragma once

#include <array>
#include <vector>

#include "boundary/puzzle.hpp"

namespace nurikave::learning {

using Cell = int;
using Cells = std::vector<Cell>;
constexpr Cell kNoCell = -1;

struct Grid {
    Grid(int rows, int cols) : rows(rows), cols(cols), width(cols + 2), size((rows + 2) * width) {
        cells.reserve(static_cast<std::size_t>(rows) * cols);
        places.assign(size, -1);
        for (Place place = 0; place < rows * cols; ++place) {
            cells.push_back(at(place / cols, place % cols));
            places[cells.back()] = place;
        }
    }

    Cell at(int row, int col) const { return (row + 1) * width + col + 1; }
    Cell at(const Clue& clue) const { return at(clue.row, clue.col); }
    bool is_inside(Cell cell) const { return places[cell] >= 0; }

    // The cell that comes before one of the board's outermost, clockwise. kNoCell for any other,
    // and on a board of one row or column.
    Cell before_on_edge(Cell cell) const {
        const bool is_inner = is_inside(cell - width - 1) && is_inside(cell + width + 1);
        if (is_inner || rows == 1 || cols == 1) return kNoCell;
        const int row = cell / width, col = cell % width;
        if (row == 1 && col > 1) return cell - 1;
        if (col == cols && row > 1) return cell - width;
        if (row == rows && col < cols) return cell + 1;
        return cell + width;
    }

    // Steps to the neighbours, clockwise from the top.
    std::array<int, 4> sides() const { return {-width, 1, width, -1}; }
    std::array<int, 4> corners() const { return {1 - width, width + 1, width - 1, -width - 1}; }
    std::array<int, 8> ring() const {
        return {-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1};
    }

    int rows;
    int cols;
    int width;
    int size;
    Cells cells;    // by place
    Places places;  // by cell; negative in the frame
};

}  // namespace nurikave::learning
