#include "search/nurikabe.hpp"

#include <algorithm>
#include <limits>

namespace nurikave::search::inline SIZED {

NurikabeState::NurikabeState(Context& context, const std::vector<Clue>& clues)
    : context_(&context), most_wall_(context.grid.rows * context.grid.cols) {
    const Grid& grid = context.grid;
    islands_.reserve(clues.size());
    for (const auto& [row, col, number] : clues) {
        const Square clue = grid.square_at(row, col);
        land.put(clue);
        islands_.push_back(
            {.clue = clue, .size = number, .core = Squares::just(clue), .room = grid.squares});
        most_wall_ -= std::max(1, number);
    }
    const auto is_sized = [](const Island& island) { return island.size != kUnknown; };
    least_wall_ = std::ranges::all_of(islands_, is_sized) && !context.is_draft ? most_wall_ : 0;
    for (Island& island : islands_) add_claim(island, grid.spread(island.core));
}

bool NurikabeState::assume(const Shading& more) {
    ++context_->tries;
    context_->spend(2 * static_cast<int>(islands_.size()));  // for the copy that this is
    wall |= more.wall;
    land |= more.land;
    do {
        do {
            if (!fit_islands()) return false;
        } while (has_news());
        if (!keep_wall_whole()) return false;
        if (!has_news() && !study_islands()) return false;
    } while (has_news() || rooms_changed_);
    return true;
}

bool NurikabeState::has_news() const {
    return !includes(fitted_.wall, wall) || !includes(fitted_.land, land) ||
           !includes(fitted_claims_, claimed_);
}

// One round of the cheap rules.
bool NurikabeState::fit_islands() {
    const Grid& grid = context_->grid;
    context_->spend(40 + static_cast<int>(islands_.size()));
    land |= grid.quad_ends(wall, wall);
    if (overlap(wall, land)) return false;
    const Squares news =
        (wall - fitted_.wall) | grid.spread(land - fitted_.land) | (claimed_ - fitted_claims_);
    fitted_ = {wall, land};
    fitted_claims_ = claimed_;
    for (std::size_t i = 0; i < islands_.size();) {
        Island& island = islands_[i];
        if (overlap(island.room, news)) {
            if (!fit(island)) return false;
            if (includes(island.core, island.room)) {
                finished_ |= island.core;
                island = islands_.back();
                islands_.pop_back();
                continue;
            }
        }
        ++i;
    }
    if (rooms_changed_ && !has_news()) share_out();
    return true;
}

// Joins to an island the land beside it, and narrows its room to what it can still reach.
bool NurikabeState::fit(Island& island) {
    const Grid& grid = context_->grid;
    rooms_changed_ = island.is_dirty = true;
    Squares around = grid.spread(island.core);
    while (overlap(around - island.core, land)) {
        island.core = around & land;
        around = grid.spread(island.core);
    }
    Squares allowed = island.room - wall - (claimed_ - island.claim);
    allowed -= grid.spread(land - allowed);
    if (!includes(allowed, island.core)) return false;
    add_claim(island, around);

    const int size = island.size == kUnknown ? grid.rows * grid.cols : island.size;
    island.missing = size - island.core.count();
    if (island.missing < 0) return false;
    island.room = island.size == kUnknown ? grid.connected(island.core, allowed) : island.core;
    int steps = 0;
    for (; steps < island.missing; ++steps) {
        const Squares wider = grid.spread(island.room, allowed);
        if (includes(island.room, wider)) break;
        island.room = wider;
    }
    context_->spend((island.size == kUnknown ? 100 : 30) + 6 * steps);
    wall |= island.claim - island.room;
    if (island.size == kUnknown) return true;

    const int room_size = island.room.count();
    const Squares exits = (around & island.room) - island.core;
    if (room_size == size) land |= island.room;
    if (exits.count() == 1) land |= exits;
    return room_size >= size;
}

// What two islands each hold or touch, neither can hold.
void NurikabeState::add_claim(Island& island, const Squares& claim) {
    wall |= (claim - island.claim) & claimed_;
    island.claim |= claim;
    claimed_ |= claim;
}

// A square in no room is wall. Land in just one room belongs to that island.
void NurikabeState::share_out() {
    context_->spend(5 * static_cast<int>(islands_.size()));
    rooms_changed_ = false;
    if (context_->is_draft) return;  // an island without a clue may lie anywhere
    Squares reached = finished_, contested;
    for (const Island& island : islands_) {
        contested |= reached & island.room;
        reached |= island.room;
    }
    wall |= context_->grid.squares - reached;
    const Squares adopted = land - claimed_ - contested;
    if (!adopted.any()) return;
    for (Island& island : islands_) {
        if (overlap(island.room, adopted))
            add_claim(island, context_->grid.spread(adopted & island.room));
    }
}

bool NurikabeState::keep_wall_whole() {
    const Grid& grid = context_->grid;
    const int to_come = most_wall_ - wall.count();
    if (to_come < 0 || (grid.squares - land).count() < least_wall_) return false;
    if (to_come == 0) land = grid.squares - wall;
    if (!wall.any() || (includes(whole_.wall, wall) && includes(whole_.land, land))) return true;
    // A dead end that hangs on other wall is safe for good, and need not be walked again.
    Squares passable = grid.squares - land - dead_ends_;
    while (true) {
        const Squares ends = (passable & wall) - grid.beside_two(passable);
        const Squares hanging = grid.spread((passable & wall) - ends, ends);
        context_->spend(30);
        if (!hanging.any()) break;
        dead_ends_ |= hanging;
        passable -= hanging;
    }
    Squares links;
    const auto note_link = [&](Square cut, int /*behind*/, bool has_wall_behind) {
        if (has_wall_behind) links.put(cut);
    };
    const Squares joined =
        context_->each_cut((passable & wall).lowest(), passable, wall, note_link);
    wall |= links;
    land |= passable - joined;
    whole_ = {wall, land};
    return !overlap(wall, land);
}

// The dear rules, for the islands that have changed, until one of them decides something.
bool NurikabeState::study_islands() {
    const Grid& grid = context_->grid;
    if (rooms_changed_) share_out();
    Squares once, twice;
    for (const Island& island : islands_) {
        const Squares met = grid.quads_met(island.room);
        twice |= once & met;
        once |= met;
    }
    if (context_->is_draft) twice |= grid.quads_met(grid.squares - wall - claimed_);
    context_->spend(12 * static_cast<int>(islands_.size()));
    const Squares lone = grid.quads_filled(grid.squares - land) - twice;
    for (Island& island : islands_) {
        if (has_news()) break;
        const Squares quads = lone & grid.quads_met(island.room);
        if (!island.is_dirty && includes(island.quads, quads)) continue;
        island.quads = quads;
        island.is_dirty = false;
        const std::optional<Consensus> common = study(*context_, island, land);
        if (!common) return false;
        land |= common->held;
        add_claim(island, common->claimed);
        wall |= island.claim - common->room;
        if (includes(common->room, island.room)) continue;
        island.room = common->room;
        if (!fit(island)) return false;
        island.is_dirty = false;
    }
    return true;
}

Square NurikabeState::branch_square() const {
    const Grid& grid = context_->grid;
    Square best = context_->undecided(*this).lowest();
    int least_freedom = std::numeric_limits<int>::max();
    for (const Island& island : islands_) {
        const Squares exits = grid.spread(island.core, island.room) - land;
        const int freedom = 3 * exits.count() + (island.room - land).count();
        if (exits.any() && freedom < least_freedom) {
            least_freedom = freedom;
            best = exits.lowest();
        }
    }
    return best;
}

std::vector<IslandBounds> NurikabeState::island_bounds() const {
    const auto bitboard = [](const Squares& set) {
        const Squares moved = set >> 1;
        Bitboard bytes;
        for (const std::uint64_t word : moved.words) {
            for (int bit = 0; bit < kWordBits; bit += 8) bytes.push_back(word >> bit & 0xFF);
        }
        return bytes;
    };
    std::vector<IslandBounds> bounds;
    bounds.reserve(islands_.size());
    for (const Island& island : islands_) {
        bounds.push_back(
            {bitboard(island.core), bitboard(island.claim & land), bitboard(island.room)});
    }
    return bounds;
}

}  // namespace nurikave::search::inline SIZED
