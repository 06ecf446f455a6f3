// A partly solved board, and the ways in which one can break.
#pragma once

#include <string_view>
#include <vector>

#include "boundary/watch.hpp"
#include "deduction/board.hpp"

namespace nurikave::deduction::inline SIZED {

// What stays the same throughout a solve.
struct Givens {
    Givens(const Board& board, Watch& watch)
        : board(board), watch(watch), numbers(static_cast<std::size_t>(board.all.last()) + 1) {}

    void add_clue(Cell cell, int number) {
        clues.add(cell);
        numbers[cell] = number;
    }

    const Board& board;
    Watch& watch;
    CellSet clues;
    std::vector<int> numbers;  // by cell
};

// Thrown when no solution extends a position.
struct Contradiction {
    std::string_view fault;
    CellSet cells;
};

// Findings that each hold, and that give one cell both values.
constexpr std::string_view kClash = "clash";

// The cells decided so far. Each kind adds what its techniques keep between steps, which only saves
// work: what a technique finds depends on the cells alone.
class Position {
public:
    explicit Position(const Givens& givens) : free(givens.board.all), givens_(&givens) {}

    CellSet wall;
    CellSet open;
    CellSet free;

    const Givens& givens() const { return *givens_; }
    const Board& board() const { return givens_->board; }
    const CellSet& clues() const { return givens_->clues; }
    void tick() const { givens_->watch.tick(); }

    // The connected wall or open cells that hold the first of these.
    CellSet piece_at(const CellSet& cells) const {
        return board().flood(cells.only_first(), wall.contains(cells.first()) ? wall : open);
    }

protected:
    void fill(const CellSet& new_wall, const CellSet& new_open) {
        if (new_wall.meets(new_open)) throw Contradiction{kClash, new_wall & new_open};
        wall |= new_wall;
        open |= new_open;
        free -= new_wall | new_open;
    }

private:
    const Givens* givens_;
};

inline CellSet smaller_of(const CellSet& one, const CellSet& other) {
    return other.size() < one.size() ? other : one;
}

}  // namespace nurikave::deduction::inline SIZED
