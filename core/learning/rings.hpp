// A ring of islands would have wall inside and outside it, and so cut the wall in two.
//
// `Connected` sees such a ring only once all of it is open. These rules see it from where islands
// touch, whatever their shapes turn out to be. They remove no solution.
#pragma once

#include "learning/island.hpp"
#include "learning/model.hpp"

namespace nurikave::learning {

// Gives the literals that say two islands, or an island and the outside, meet.
Literals forbid_rings(Model& model, const Islands& islands, Watch& watch);

}  // namespace nurikave::learning
