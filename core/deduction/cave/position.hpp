// A Cave position, which keeps track of what each clue sees.
#pragma once

#include <span>
#include <vector>

#include "deduction/joining.hpp"
#include "deduction/shared.hpp"
#include "deduction/technique.hpp"

namespace nurikave::deduction::inline SIZED {

// The cells that a clue decides.
struct Sight {
    Cell clue;
    bool is_complete;  // it sees its count
    CellSet ends;      // wall
    CellSet needed;    // open
};

// The clue's cell and those in line with it, up to the first that is not in `through`.
CellSet in_sight(const Board& board, Cell clue, const CellSet& through);

class CavePosition : public Position {
public:
    explicit CavePosition(const Givens& givens);

    static std::span<const Technique<CavePosition>> techniques();
    Grounds grounds_of(const Contradiction& contradiction) const;
    static bool shows(const Contradiction& /*contradiction*/) { return true; }  // none is trimmed

    void decide(const CellSet& new_wall, const CellSet& new_open) { fill(new_wall, new_open); }

    // The clues that decide something, those that have done so longest first.
    const std::vector<Shared<Sight>>& sights();

    Joining wall_joining;
    Joining cave_joining;

private:
    Sight look(Cell clue) const;
    CellSet clues_in_sight_of(const CellSet& cells) const;

    std::vector<Shared<Sight>> sights_;
    CellSet unfinished_;  // the numbered clues that have an undecided cell in sight
    CellSet free_when_seen_;
};

}  // namespace nurikave::deduction::inline SIZED
