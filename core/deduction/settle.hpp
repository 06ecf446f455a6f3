// How far some techniques get, with no steps and no words: the solve that generators ask for.
#pragma once

#include <optional>

#include "deduction/engine.hpp"
#include "deduction/nurikabe/position.hpp"

namespace nurikave::deduction::inline SIZED {

// For many puzzles on one board, which are much alike.
class Settler {
public:
    explicit Settler(Kind kind) : kind_(kind) {}

    // The cells that are decided in the end, or nothing after a contradiction. `answer` is a known
    // solution or empty. Its values are given, but for the cells `among`.
    std::optional<Values> decided(const Givens& givens, const Choice& choice, const Values& answer,
                                  const CellSet& among);

private:
    Kind kind_;
    Memos memos_;
};

}  // namespace nurikave::deduction::inline SIZED
