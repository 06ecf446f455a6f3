// Trying a tier on a draft, and the geometry that both generators use.
#pragma once

#include <cstdint>
#include <vector>

#include "deduction/settle.hpp"
#include "layouts/layouts.hpp"

namespace nurikave::layouts::inline SIZED {

using deduction::Board;
using deduction::Cell;
using deduction::CellSet;

struct Number {
    Cell cell;
    int value;
};
using Numbers = std::vector<Number>;

// One cell of a set that is not empty.
inline Cell any_cell(Random& random, const CellSet& cells) {
    return cells.nth(random.below(cells.size()));
}

inline CellSet first_not_empty(const CellSet& choice, const CellSet& otherwise) {
    return choice ? choice : otherwise;
}

// The cells after a half turn.
CellSet opposite(const Board& board, const CellSet& cells);

// In reading order.
std::vector<Clue> clues_from(const Board& board, Numbers numbers);

class Trials {
public:
    Trials(Kind kind, const Board& board) : kind_(kind), board_(board), settler_(kind) {}

    std::int64_t solves = 0;

    // The cells that a tier cannot decide, when all but those `among` are given as in the solution.
    CellSet undecided(Watch& watch, Tier tier, const Numbers& numbers, const CellSet& wall,
                      const CellSet& among);

    bool finishes(Watch& watch, Tier tier, const Numbers& numbers, const CellSet& wall,
                  const CellSet& among);

private:
    Kind kind_;
    const Board& board_;
    deduction::Settler settler_;
};

}  // namespace nurikave::layouts::inline SIZED
