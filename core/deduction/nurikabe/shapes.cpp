#include "deduction/nurikabe/shapes.hpp"

#include <algorithm>
#include <vector>

namespace nurikave::deduction::inline SIZED {
namespace {

// Each limit is on a number that only falls as cells are decided. So what can be found stays
// findable, and the order of the steps cannot change where a tier ends.
constexpr int kMostListedSpare = 8;
constexpr int kMostListedShapes = 200;
constexpr int kMostDetourSpare = 24;

class ShapeListing {
public:
    ShapeListing(const Board& board, const CellSet& strays, const Duties& duties)
        : board_(board), strays_(strays), beside_strays_(board.grow(strays)), duties_(duties) {}

    // Nothing if the shapes are too many.
    std::optional<Outlook> outlook(const Growth& island) {
        const CellSet exits = board_.neighbours(island.cells) & island.room;
        extend(island.cells, island.spare, exits, island.room - island.cells - exits - strays_);
        if (listed_ > kMostListedShapes) return std::nullopt;
        return Outlook{covered_, touched_ - possible_, possible_, dutiful_};
    }

    std::vector<CellSet> shapes(const Growth& island) {
        keeps_shapes_ = true;
        outlook(island);
        return shapes_;
    }

private:
    // Each cell of the frontier in turn is taken, and then left out of the shapes that follow.
    void extend(const CellSet& shape, int missing, CellSet frontier, const CellSet& unseen) {
        while (frontier && listed_ <= kMostListedShapes) {
            CellSet added = frontier.take_first();
            int left = missing - 1;
            if (added.meets(beside_strays_)) {
                added = board_.flood(added, added | (strays_ - shape));
                left = missing - added.size();
            }
            if (left > 0) {
                const CellSet fresh = board_.grow(added, unseen);
                extend(shape | added, left, frontier | fresh, unseen - fresh);
            } else if (left == 0) {
                note(shape | added);
            }
        }
    }

    void note(const CellSet& shape) {
        ++listed_;
        if (!shape.covers(duties_.strays)) return;
        if (duties_.blocks && !board_.blocks_meeting(shape).covers(duties_.blocks)) return;
        ++dutiful_;
        if (keeps_shapes_) shapes_.push_back(shape);
        covered_ &= shape;
        if (touched_) touched_ = board_.grow(shape, touched_) - shape;
        possible_ |= shape;
    }

    const Board& board_;
    CellSet strays_;
    CellSet beside_strays_;
    Duties duties_;
    int listed_ = 0;
    int dutiful_ = 0;
    CellSet covered_ = board_.all;
    CellSet touched_ = board_.all;
    CellSet possible_;
    bool keeps_shapes_ = false;
    std::vector<CellSet> shapes_;
};

// What follows from the length of the way to each duty.
class Detours {
public:
    Detours(const Position& position, const Growth& island, const Duties& duties)
        : position_(position),
          board_(position.board()),
          island_(island),
          duties_(duties),
          paid_(island.cells | duties.strays),
          beside_paid_(board_.grow(paid_)),
          budget_(island.spare - duties.strays.size()) {}

    Outlook outlook() const {
        const Layers from_island = layers({island_.cells}, budget_);
        CellSet possible = from_island.back();
        if (!possible.covers(duties_.strays)) return {};
        if (!board_.blocks_meeting(possible & island_.room).covers(duties_.blocks)) return {};
        const bool is_short = budget_ <= kMostDetourSpare;
        for (const CellSet& stray : board_.pieces(is_short ? duties_.strays : CellSet())) {
            possible &= with_detour(from_island, layers({stray}, budget_));
        }
        CellSet covered;
        for (const Cell corner : duties_.blocks) {
            const CellSet block = board_.block_cells(CellSet::of(corner)) & island_.room;
            if (is_short) possible &= with_detour(from_island, layers({{}, join(block)}, budget_));
            covered |= on_every_way(position_, island_.cells, block, island_.spare, island_.room);
        }
        return {.covered = covered, .possible = possible};
    }

private:
    using Layers = std::vector<CellSet>;  // what 0, 1, 2, ... steps reach

    // Cells that the island holds anyway cost nothing more.
    CellSet join(const CellSet& cells) const {
        return cells.meets(beside_paid_) ? cells | board_.flood(board_.grow(cells), paid_) : cells;
    }

    CellSet step(const CellSet& cells) const {
        const CellSet grown = board_.grow(cells, island_.room);
        return duties_.strays ? join(grown) : grown;
    }

    // Goes on up to the last step that adds anything.
    Layers layers(std::initializer_list<CellSet> first, int steps) const {
        Layers found;
        found.reserve(kMostDetourSpare + 1);
        found = first;
        while (std::ssize(found) <= steps) {
            const CellSet grown = step(found.back());
            if (grown == found.back()) break;
            found.push_back(grown);
        }
        return found;
    }

    // The cells that the island can cover and still get to its duty: each is on a branch that forks
    // from a way between the two.
    CellSet with_detour(const Layers& from_island, const Layers& from_duty) const {
        position_.tick();
        CellSet covered;
        for (int cost = 1; cost <= budget_; ++cost) {
            CellSet forks;  // the cells on a way of this cost
            const int nearest = std::max(1, cost + 2 - static_cast<int>(from_duty.size()));
            for (int out = nearest; out <= cost && out < std::ssize(from_island); ++out) {
                forks |= (from_island[out] - from_island[out - 1]) & from_duty[cost - out + 1];
            }
            if (covered || forks) covered = step(covered) | join(forks - paid_);
        }
        return covered;
    }

    const Position& position_;
    const Board& board_;
    const Growth& island_;
    const Duties& duties_;
    CellSet paid_;
    CellSet beside_paid_;
    int budget_;
};

}  // namespace

Outlook outlook_of(const Position& position, const Growth& island, bool is_numbered,
                   const CellSet& strays, const Duties& duties) {
    position.tick();
    std::optional<Outlook> found;
    if (is_numbered && island.spare <= kMostListedSpare) {
        found = ShapeListing(position.board(), strays, duties).outlook(island);
    }
    return found ? *found : Detours(position, island, duties).outlook();
}

std::vector<CellSet> shapes_of(const Board& board, const Growth& island, const CellSet& strays,
                               const Duties& duties) {
    return ShapeListing(board, strays, duties).shapes(island);
}

}  // namespace nurikave::deduction::inline SIZED
