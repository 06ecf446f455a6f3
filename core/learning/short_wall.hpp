// What follows from a Nurikabe wall's size, where it is known and small.
#pragma once

#include "learning/model.hpp"

namespace nurikave::learning {

// `meetings` are the literals that say two islands, or an island and the outside, meet.
void limit_links(Model& model, int wall_size, const Literals& meetings);

}  // namespace nurikave::learning
