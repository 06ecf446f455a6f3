// What a technique is.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "deduction/position.hpp"
#include "deduction/solve.hpp"

namespace nurikave::deduction::inline SIZED {

struct Finding {
    CellSet wall;
    CellSet open;
    CellSet subject;  // the clue or the piece that the argument is about

    CellSet cells() const { return wall | open; }
    Finding only(const CellSet& part) const { return {wall & part, open & part, subject}; }
};

// Where a technique puts what it finds.
class Findings {
public:
    enum class Wanted : std::uint8_t { first, each, total };

    explicit Findings(Wanted wanted) : wanted_(wanted) {}

    // Whether more are wanted. A finding with no cells is none.
    bool add(const Finding& finding) {
        wall |= finding.wall;
        open |= finding.open;
        if (wanted_ == Wanted::total || !finding.cells()) return true;
        list.push_back(finding);
        return wanted_ == Wanted::each;
    }

    CellSet wall;
    CellSet open;
    std::vector<Finding> list;  // unless only the total is wanted

private:
    Wanted wanted_;
};

// A finding may span the board. These give as much of it as a person takes in one step.
template <class P>
Finding whole(const P& /*position*/, const Finding& finding) {
    return finding;
}

template <class P>
Finding one_cell(const P& /*position*/, const Finding& finding) {
    return finding.only(finding.cells().only_first());
}

template <class P>
Finding one_piece(const P& position, const Finding& finding) {
    return finding.only(position.board().first_piece(finding.cells()));
}

// An `Argument`, while its support is still a set.
struct Grounds {
    Facts facts;
    CellSet support;
    CellSet surroundings;  // if it needs more marks, where to start looking for them
};

// A technique that needs no supposition. `P` is the position of its kind.
template <class P>
struct Technique {
    TechniqueInfo info;
    int stage;  // those of one stage run together where no steps are wanted
    void (*find)(P&, Findings&);
    Grounds (*grounds)(P&, const Finding&);
    Finding (*first_step)(const P&, const Finding&) = whole;
};

inline Fact cells_fact(std::string_view name, const Position& position, const CellSet& cells) {
    return {name, position.board().places(cells)};
}

// The one clue among these cells, if there is one.
inline Fact clue_fact(const Position& position, const CellSet& cells) {
    const CellSet clue = cells & position.clues();
    return clue ? Fact{"clue", position.board().place_of(clue.first())} : Fact{"clue", {}};
}

inline Fact clues_fact(const Position& position, const CellSet& cells) {
    return cells_fact("clues", position, cells & position.clues());
}

}  // namespace nurikave::deduction::inline SIZED
