// Counting, as clauses.
#pragma once

#include <span>
#include <vector>

#include "learning/model.hpp"
#include "learning/unary.hpp"

namespace nurikave::learning {

// The sum of some numbers, or `cap` if that is less.
Unary add_up(Model& model, std::span<const Unary> terms, int cap);

struct Counted {
    Cell cell;
    Literal literal;
};

// While the condition holds, just `total` of the literals are true; and never more.
//
// The cells are halved again and again across their longer side, and each half's count is a number
// in unary. A learned clause can then say "at most 5 in this corner", where a propagator's reason
// has to name the cells, and so is learned anew for each way to choose them.
void count_by_patches(Model& model, std::vector<Counted> cells, int total, Literal condition);

}  // namespace nurikave::learning
