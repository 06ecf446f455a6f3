// What is known of one Nurikabe island, and what its possible shapes have in common.
#pragma once

#include <optional>

#include "search/context.hpp"

namespace nurikave::search::inline SIZED {

struct Island {
    Square clue;
    int size;       // kUnknown for a ?
    int missing;    // how many squares it takes besides its core, at most
    bool is_dirty;  // it has changed since it was last studied
    Squares core;   // the land that is joined to its clue
    Squares claim;  // what it holds or touches in every solution, so all land here is its own
    Squares room;   // what it may hold
    Squares quads;  // those in which no other island can put land
};

// What all the shapes of an island have in common.
struct Consensus {
    Squares held;
    Squares claimed;  // held or touched
    Squares room;
};

// Nothing if the island has no shape.
std::optional<Consensus> study(Context& context, const Island& island, const Squares& land);

}  // namespace nurikave::search::inline SIZED
