// How far a layout is from the demands, and from a goal.
#pragma once

#include "layouts/layout.hpp"

namespace nurikave::layouts::inline SIZED {

struct Misfit {
    double total;  // one clue too many or too few weighs 4.5, times the care
    int breaches;  // by how many cells it misses the demands
};

Misfit misfit_of(const Frame& frame, const Layout& layout, const Goal& goal);

}  // namespace nurikave::layouts::inline SIZED
