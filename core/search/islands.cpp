#include "search/islands.hpp"

#include <vector>

namespace nurikave::search::inline SIZED {
namespace {

constexpr int kMostMissingToList = 4;
constexpr int kMostListingSteps = 100;
constexpr int kMostSlack = 5;  // with more squares to waste, a duty hardly narrows the room
constexpr int kMostQuads = 2;

// Redelmeier's method: each square beside a shape is either taken or barred for good, so no shape
// comes up twice.
class Polyominoes {
public:
    Polyominoes(const Grid& grid, const Island& island, const Squares& land)
        : common{grid.squares, grid.squares, {}},
          grid_(grid),
          quads_(island.quads),
          land_(land),
          owned_(island.claim & land) {
        extend(island.core, grid.spread(island.core), island.room - island.core, island.missing);
    }

    Consensus common;  // unless the steps are too many
    int steps = 0;

private:
    void extend(const Squares& shape, const Squares& covered, Squares untried, int missing) {
        const Squares touched = (covered & land_) - shape;
        if (missing == 0) {
            if (!touched.any()) accept(shape, covered);
            return;
        }
        if (!includes(untried, touched | (owned_ - shape))) return;
        const Squares choices = touched.any() ? Squares::just(touched.lowest()) : covered & untried;
        choices.each([&](Square square) {
            if (++steps > kMostListingSteps) return;
            const Squares added = Squares::just(square);
            untried -= added;
            extend(shape | added, covered | grid_.spread(added), untried, missing - 1);
        });
    }

    void accept(const Squares& shape, const Squares& covered) {
        if (!includes(shape, owned_) || !includes(grid_.quads_met(shape), quads_)) return;
        common.held &= shape;
        common.claimed &= covered;
        common.room |= shape;
    }

    const Grid& grid_;
    const Squares& quads_;
    const Squares& land_;
    Squares owned_;
};

// An island has to get to the land that it owns, and into each quad that is left to it.
class RequiredCells {
public:
    RequiredCells(Context& context, const Island& island)
        : context_(context),
          island_(island),
          from_core_(rings_from(island.core, island.room, island.missing)) {}

    // The squares that it can afford to hold besides. None if it cannot do them all.
    Squares room(Squares detached) const {
        const Grid& grid = context_.grid;
        Squares room = island_.room;
        while (detached.any()) {
            const Squares piece = grid.connected(Squares::just(detached.lowest()), detached);
            detached -= piece;
            room = affordable(room, piece, piece.count());
        }
        Squares unmet = island_.quads, farthest;
        for (auto ring = from_core_.begin(); ring != from_core_.end() && unmet.any(); ++ring) {
            farthest = unmet;
            unmet -= grid.quads_met(*ring);
        }
        for (int tried = 0; tried < kMostQuads && farthest.any(); ++tried) {
            const Squares quad = Squares::just(farthest.lowest());
            farthest -= quad;
            room = affordable(room, grid.quad_squares(quad), 1);
        }
        return unmet.any() ? Squares() : room;
    }

private:
    using Rings = std::vector<Squares>;  // the squares at each distance from ring 0

    Rings rings_from(const Squares& start, Squares allowed, int steps) const {
        Rings rings;
        rings.reserve(16);
        for (Squares ring = start; ring.any(); ring = context_.grid.spread(ring, allowed)) {
            rings.push_back(ring);
            allowed -= ring;
            if (std::ssize(rings) > steps) break;
        }
        context_.spend(8 * static_cast<int>(rings.size()));
        return rings;
    }

    // What an island can cover that takes `taken` squares of a goal: one, or all of it. With core
    // and goal each shrunk to a point, a tree that joins them and a square forks at most once.
    Squares affordable(const Squares& room, const Squares& goal, int taken) const {
        const int budget = island_.missing - taken + 1;
        int gap = 1;
        while (gap < std::ssize(from_core_) && !overlap(from_core_[gap], goal)) ++gap;
        if (gap == std::ssize(from_core_) || gap > budget) return {};
        if (budget - gap > kMostSlack) return room;
        const Rings from_goal = rings_from(goal & room, room - island_.core, budget - 1);
        Squares covered = island_.core | (taken > 1 ? goal : Squares());
        for (int length = gap; length <= budget; ++length) {
            // A tree of this length has a square more than a shorter one, or is a longer way.
            if (length > gap) covered = context_.grid.spread(covered, room);
            for (int out = 1; out <= length && out < std::ssize(from_core_); ++out) {
                if (length - out >= std::ssize(from_goal)) continue;
                covered |= from_core_[out] & from_goal[length - out];
            }
        }
        context_.spend(2 * budget * (budget - gap + 1));
        return covered & room;
    }

    Context& context_;
    const Island& island_;
    Rings from_core_;
};

// Where the shapes are too many to list, distances and narrows still tell.
std::optional<Consensus> bounds(Context& context, const Island& island, const Squares& land) {
    const Squares owned = island.claim & land, detached = owned - island.core;
    Consensus common{.room = island.room};
    if (island.size != kUnknown && (detached | island.quads).any()) {
        common.room = RequiredCells(context, island).room(detached);
    }
    if (!includes(common.room, owned)) return std::nullopt;
    const int slack = common.room.count() - island.size;
    const auto hold_if_needed = [&](Square cut, int behind, bool owns_land_behind) {
        if (owns_land_behind || behind >= slack) common.held.put(cut);
    };
    common.room = context.each_cut(island.clue, common.room, owned, hold_if_needed);
    common.claimed = context.grid.spread(common.held);
    return common;
}

}  // namespace

std::optional<Consensus> study(Context& context, const Island& island, const Squares& land) {
    if (island.size != kUnknown && island.missing <= kMostMissingToList) {
        const Polyominoes shapes(context.grid, island, land);
        context.spend(12 * shapes.steps);
        if (shapes.steps <= kMostListingSteps) {
            return shapes.common.room.any() ? std::optional(shapes.common) : std::nullopt;
        }
    }
    return bounds(context, island, land);
}

}  // namespace nurikave::search::inline SIZED
