// A Nurikabe position, which keeps track of its islands and of how far they reach.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "deduction/joining.hpp"
#include "deduction/memo.hpp"
#include "deduction/nurikabe/shapes.hpp"
#include "deduction/shared.hpp"
#include "deduction/technique.hpp"

namespace nurikave::deduction::inline SIZED {

// A clued island that may still grow.
struct Island {
    Cell clue;
    bool is_numbered;  // a ? island may use its spare cells, but need not
    int spare;
    CellSet cells;
    CellSet halo;   // its cells and their neighbours
    CellSet reach;  // as of the last survey
};

// An open piece with no clue yet.
struct Stray {
    CellSet cells;
    CellSet halo;
};

// An island that strays or duties constrain.
struct Prospect {
    int island;  // its index in `growing`
    Duties duties;
    Outlook outlook;
};

// Shared by all positions on one board.
struct Memos {
    using Ways = Memo<CellSet, CellSet, CellSet, int, CellSet>;

    Memo<Outlook, CellSet, int, bool, CellSet, CellSet, CellSet, CellSet> outlooks;
    Memo<CellSet, CellSet, int, CellSet> covered;
    Memo<CellSet, CellSet, int, CellSet, CellSet> touched;
    Ways ways;
    Ways needed;
};

class NurikabePosition : public Position {
public:
    NurikabePosition(const Givens& givens, Memos& memos);

    static std::span<const Technique<NurikabePosition>> techniques();
    Grounds grounds_of(const Contradiction& contradiction);
    bool shows(const Contradiction& contradiction);  // of one whose grounds have surroundings

    void decide(const CellSet& new_wall, const CellSet& new_open);

    // Takes these cells as complete islands, whose clues the givens lack. It comes before `decide`.
    void leave_out(const CellSet& islands) {
        fill({}, islands);
        clued = complete = islands;
        touched = board().grow(islands);
        if (wall_size) *wall_size -= islands.size();
    }

    // Brings each island's reach up to date, and gives all the cells that any reaches.
    const CellSet& survey();

    // The island's reach, less the cells beside open ones that it cannot reach.
    CellSet room(const Island& island) const;

    // The islands that a stray could join, as indices in `growing`. Each stray must have one.
    std::span<const int> takers(int stray);
    void require_takers();

    // A stray must join an island, and a 2×2 block must hold an open cell. Where only one island
    // can see to that, it is that island's duty.
    const std::vector<Prospect>& prospects();
    Duties duties(int island, const CellSet& lone_blocks);
    CellSet lone_blocks() const;
    std::vector<CellSet> shapes(const Prospect& prospect);  // of one whose shapes were listed
    const CellSet& coverable();                             // by any island, given its duties

    const Island& island_with(const CellSet& cells) const;

    Memos* memos;
    std::optional<int> wall_size;  // unless a clue is ?
    std::vector<Shared<Island>> growing;
    std::vector<Shared<Stray>> strays;
    CellSet clued;     // the cells of all clued islands
    CellSet complete;  // those of the complete ones
    CellSet touched;   // the cells in or beside a clued island
    CellSet touched_twice;

    // What the techniques have left to look at.
    CellSet room_due;  // clues whose reach has changed
    CellSet border_due;
    CellSet exit_due;  // wall with at most one exit, when the undecided cells were these:
    CellSet free_at_exits;
    Joining wall_joining;

private:
    void list_takers();
    void enlarge(const CellSet& cells);
    bool can_take(const Island& island, const CellSet& stray) const;
    CellSet takeable_by(int island);
    Growth growth_of(const Island& island, const CellSet& takeable) const;

    CellSet reached_;
    CellSet stale_;  // where a reach may have changed

    // Worked out when asked for, and kept until a cell is decided. A copy starts without it.
    struct Analysis {
        Analysis() = default;
        Analysis(const Analysis& /*other*/) {}
        Analysis& operator=(const Analysis& /*other*/) {  // NOLINT(*-self-assignment, *-oop54-cpp)
            forget();
            return *this;
        }
        ~Analysis() = default;
        void forget() { has_takers = has_prospects = false; }

        bool has_takers = false;
        bool has_prospects = false;
        std::vector<int> takers;       // of each stray in turn
        std::vector<int> takers_ends;  // by stray
        std::vector<Prospect> prospects;
        CellSet coverable;
    } analysis_;
};

}  // namespace nurikave::deduction::inline SIZED
