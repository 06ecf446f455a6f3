// How far a tier gets, with no steps and no words: the solve that generators ask for.
#pragma once

#include <optional>

#include "deduction/nurikabe/position.hpp"

namespace nurikave::deduction::inline SIZED {

// For many puzzles on one board, which are much alike.
class Settler {
public:
    explicit Settler(Kind kind) : kind_(kind) {}

    // The cells that stay undecided, when all but those `among` are given as in `answer`, the wall
    // of a known solution. Nothing if the techniques contradict that solution, which is a bug.
    std::optional<CellSet> undecided(const Givens& givens, Tier tier, const CellSet& answer,
                                     const CellSet& among);

private:
    Kind kind_;
    Memos memos_;
};

}  // namespace nurikave::deduction::inline SIZED
