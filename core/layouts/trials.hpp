// Trying a tier on a draft, and the geometry that both generators use.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "deduction/settle.hpp"
#include "layouts/layouts.hpp"

namespace nurikave::layouts::inline SIZED {

using deduction::Board;
using deduction::Cell;
using deduction::CellSet;
using deduction::Values;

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

// The neighbours of each cell, of which the cell itself may be one. Some may be off the board.
inline CellSet beside(const Board& board, const CellSet& cells) {
    return Board::left_of(cells) | Board::right_of(cells) | board.above(cells) | board.below(cells);
}

inline CellSet diagonal_to(const Board& board, const CellSet& cells) {
    const CellSet sideways = (Board::left_of(cells) | Board::right_of(cells)) & board.all;
    return board.above(sideways) | board.below(sideways);
}

// Two steps away, in a row or a column.
inline CellSet in_line_with(const Board& board, const CellSet& cells) {
    return Board::left_of(Board::left_of(cells) & board.all) |
           Board::right_of(Board::right_of(cells) & board.all) | board.above(board.above(cells)) |
           board.below(board.below(cells));
}

// The cells after a half turn.
CellSet opposite(const Board& board, const CellSet& cells);

// In reading order.
std::vector<Clue> clues_from(const Board& board, Numbers numbers);

class Trials {
public:
    Trials(Kind kind, const Board& board) : kind_(kind), board_(board), settler_(kind) {}

    std::int64_t solves = 0;

    // The cells left undecided, when all but those `among` are given as in the solution.
    CellSet undecided(Watch& watch, const Choice& choice, const Numbers& numbers,
                      const CellSet& wall, const CellSet& among);

    // For the expert tier, which is far slower than the search: whether there is no other solution.
    bool finishes(Watch& watch, Tier tier, const Numbers& numbers, const CellSet& wall,
                  const CellSet& among);

    // For clues with no known solution. Nothing if they end in a contradiction.
    std::optional<Values> decided(Watch& watch, Tier tier, const Numbers& numbers) {
        return solve(watch, {tier}, numbers, {}, board_.all);
    }

private:
    std::optional<Values> solve(Watch& watch, const Choice& choice, const Numbers& numbers,
                                const Values& answer, const CellSet& among);

    Kind kind_;
    const Board& board_;
    deduction::Settler settler_;
};

}  // namespace nurikave::layouts::inline SIZED
