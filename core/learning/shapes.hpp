// An island with few shapes left takes one of them.
#pragma once

#include "learning/island.hpp"
#include "learning/model.hpp"

namespace nurikave::learning {

// Does nothing, and gives false, if they are too many. What all shapes hold is then open without a
// conflict to show it, and what all of them touch is wall.
bool state_shapes(Model& model, const Island& island);

}  // namespace nurikave::learning
