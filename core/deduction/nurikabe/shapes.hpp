// The shapes that one island can take: listed where they are few, and bounded where not.
#pragma once

#include <optional>
#include <vector>

#include "deduction/nurikabe/growth.hpp"

namespace nurikave::deduction::inline SIZED {

struct Duties {
    CellSet strays;  // that the island must take
    CellSet blocks;  // that it must enter
};

struct Outlook {
    CellSet covered;            // by every shape
    CellSet touched;            // by every shape, and covered by none
    CellSet possible;           // covered by some shape
    std::optional<int> shapes;  // how many there are, if they were listed
};

// A shape holds each of the `strays` that it touches, and does all its duties.
Outlook outlook_of(const Position& position, const Growth& island, bool is_numbered,
                   const CellSet& strays, const Duties& duties);

// The shapes that such an outlook has counted.
std::vector<CellSet> shapes_of(const Board& board, const Growth& island, const CellSet& strays,
                               const Duties& duties);

}  // namespace nurikave::deduction::inline SIZED
