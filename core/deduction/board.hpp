// The geometry of a board. A spare column keeps a sideways step from wrapping into the next row.
#pragma once

#include <array>
#include <vector>

#include "boundary/puzzle.hpp"
#include "deduction/cell_set.hpp"

namespace nurikave::deduction::inline SIZED {

class Board {
public:
    Board(int rows, int cols) : rows(rows), cols(cols), stride(cols + 1) {
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) all.add(cell_at(row, col));
        }
        edge = all - (left_of(all) & right_of(all) & above(all) & below(all));
    }

    int rows;
    int cols;
    int stride;
    CellSet all;
    CellSet edge;

    int area() const { return rows * cols; }
    Cell cell_at(int row, int col) const { return row * stride + col; }
    int row_of(Cell cell) const { return cell / stride; }
    int col_of(Cell cell) const { return cell % stride; }
    std::array<int, 4> directions() const { return {-stride, -1, 1, stride}; }
    Cell opposite(Cell cell) const { return cell_at(rows - 1, cols - 1) - cell; }

    // These four may give places off the board.
    static CellSet left_of(const CellSet& cells) { return cells.moved_back(1); }
    static CellSet right_of(const CellSet& cells) { return cells.moved_on(1); }
    CellSet above(const CellSet& cells) const { return cells.moved_back(stride); }
    CellSet below(const CellSet& cells) const { return cells.moved_on(stride); }

    // The cells together with their neighbours.
    CellSet grow(const CellSet& cells) const { return cells.stepped(stride, all); }
    CellSet grow(const CellSet& cells, const CellSet& within) const {
        return cells.stepped(stride, within);
    }
    CellSet neighbours(const CellSet& cells) const { return grow(cells) - cells; }

    // The cells together with all that meet them at a side or a corner.
    CellSet surround(const CellSet& cells) const {
        const CellSet wide = cells | left_of(cells) | right_of(cells);
        return (wide | above(wide) | below(wide)) & all;
    }

    // All of `within` that is connected to the seeds that lie in it.
    CellSet flood(const CellSet& seeds, const CellSet& within) const {
        return seeds.flooded(stride, within);
    }

    // The connected piece that holds the first cell of a set that is not empty.
    CellSet first_piece(const CellSet& cells) const { return flood(cells.only_first(), cells); }

    std::vector<CellSet> pieces(CellSet cells) const {
        std::vector<CellSet> found;
        for (; cells; cells -= found.back()) found.push_back(first_piece(cells));
        return found;
    }

    // The cells with at least two neighbours in the set.
    CellSet beside_two(const CellSet& cells) const {
        const CellSet left = left_of(cells), right = right_of(cells);
        const CellSet up = above(cells), down = below(cells);
        return (left & right) | (up & down) | ((left | right) & (up | down));
    }

    // A 2×2 block is known by its top left cell, its corner.
    CellSet blocks_inside(const CellSet& cells) const {
        const CellSet pairs = cells & left_of(cells);
        return pairs & above(pairs);
    }
    CellSet blocks_meeting(const CellSet& cells) const {
        const CellSet pairs = cells | left_of(cells);
        return pairs | above(pairs);
    }
    CellSet block_cells(const CellSet& corners) const {
        const CellSet tops = corners | right_of(corners);
        return tops | below(tops);
    }

    Place place_of(Cell cell) const { return cell - row_of(cell); }

    Places places(const CellSet& cells) const {
        Places found;
        for (const Cell cell : cells) found.push_back(place_of(cell));
        return found;
    }

    CellSet cells_at(const Places& places) const {
        CellSet found;
        for (const Place place : places) found.add(place + place / cols);
        return found;
    }

    CellSet where(const Marks& marks, char symbol) const {
        CellSet found;
        for (Place place = 0; place < std::ssize(marks); ++place) {
            if (marks[place] == symbol) found.add(place + place / cols);
        }
        return found;
    }

    Marks marks(const CellSet& wall, const CellSet& open) const {
        Marks symbols(area(), kUndecided);
        for (const Cell cell : wall) symbols[place_of(cell)] = kWall;
        for (const Cell cell : open) symbols[place_of(cell)] = kOpen;
        return symbols;
    }
};

}  // namespace nurikave::deduction::inline SIZED
