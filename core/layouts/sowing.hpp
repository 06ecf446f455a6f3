// Making a Cave from its clues, with no answer in mind. That takes fewer clues than digging does.
#pragma once

#include <optional>
#include <vector>

#include "layouts/layout.hpp"

namespace nurikave::layouts::inline SIZED {

// Clues, drawn from `numbers`, with which the tier decides every cell, if so many solves find any.
std::optional<Layout> sown(Watch& watch, const Board& board, Trials& trials, Random& random,
                           Tier tier, const std::vector<int>& numbers, int most_wall,
                           int most_solves);

}  // namespace nurikave::layouts::inline SIZED
