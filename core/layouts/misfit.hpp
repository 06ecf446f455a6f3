// How far a Nurikabe layout is from a goal.
#pragma once

#include "layouts/islands.hpp"

namespace nurikave::layouts::inline SIZED {

struct Misfit {
    double total;  // one island too many or too few weighs about 4
    int breaches;  // by how many cells it misses the settings, which a puzzle must meet
};

Misfit misfit_of(const Board& board, const Layout& layout, const Style& style);
Misfit misfit_of(const Board& board, const Layout& layout, const Puzzle& setters);

}  // namespace nurikave::layouts::inline SIZED
