// Open cells that meet at corners, or through the board's edge, must never make a ring.
#pragma once

#include <optional>

#include "deduction/engine.hpp"
#include "deduction/nurikabe/position.hpp"

namespace nurikave::deduction::inline SIZED {

// A cell that would close such a ring by every way in which any island could get to it.
std::optional<Refuted> refuted_by_every_way(NurikabePosition position);

}  // namespace nurikave::deduction::inline SIZED
