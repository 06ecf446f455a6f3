// The one way into the generators' inner loops. What to aim at, and in which order, is Python's.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <variant>
#include <vector>

#include "boundary/puzzle.hpp"
#include "boundary/watch.hpp"
#include "deduction/solve.hpp"
#include "layouts/random.hpp"

namespace nurikave::layouts {

using deduction::Choice;
using deduction::Tier;

// Deduction has contradicted a solution: a bug.
struct Disagreement : std::logic_error {
    using std::logic_error::logic_error;
};

// What a puzzle must meet.
struct Demands {
    Puzzle pattern;           // the kind, the size, and the clues that must be there
    int most_added;           // clues beyond those
    Marks picture;            // in which the pattern's cells are open
    std::vector<int> misses;  // for each number from 0, how far it is from one that is allowed
    int least_open;
    int most_open;
    bool is_symmetric;
};

// What a puzzle should look like. Each share is of its clues.
struct Looks {
    double care;  // what the looks weigh against the demands
    double clues;
    double open;
    std::vector<double> shares_up_to;  // each number from 0 to the largest that is wanted
    double on_edge;
    double beside;      // another clue
    double diagonal;    // to another clue
    double in_line;     // with another clue two cells away
    bool has_lake;      // one island that may be any size
    bool wants_snakes;  // islands in single file with a clue at the head
};

// A walk's goal: some looks, or to stay near a setter's clues.
using Goal = std::variant<Looks, Puzzle>;

// A puzzle that is being made, together with its solution.
class Draft {
public:
    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    virtual ~Draft() = default;

    virtual std::vector<Clue> clues() const = 0;
    virtual Marks solution() const = 0;
    virtual std::int64_t solves() const = 0;  // effort is counted in these, never by the clock
    virtual int undecided(Watch& watch, const Choice& techniques) = 0;
};

// A Metropolis walk over legal layouts, with a different aim in each stage. To stay solvable at
// the expert tier, it only stays unique.
class Walk : public Draft {
public:
    // By how many cells it misses the demands.
    virtual int breaches() const = 0;

    // Nears the goal, with no solving. False if a demand stays unmet.
    virtual bool shape(Watch& watch, int sweeps) = 0;

    // Changes the layout where the tier sticks, until it finishes; the goal gives way more readily
    // as this goes on. False once so many solves have brought no gain.
    virtual bool repair(Watch& watch, Tier tier, int patience) = 0;

    // Wins back what repair gave up, staying solvable. It is content with less as work mounts.
    virtual void polish(Watch& watch, Tier tier, int most_solves) = 0;

    // Goes on, staying solvable, until weaker techniques leave so many cells undecided.
    virtual bool toughen(Watch& watch, Tier tier, const Choice& weaker, int least_left) = 0;

    // One step that stays solvable, if one is found, for a caller with an aim of its own.
    virtual bool vary(Watch& watch, Tier tier) = 0;
    virtual void undo() = 0;
};

// What a cave that is dug should be like.
struct CaveStyle {
    int size;
    bool has_crosses;     // whole rows and columns may be kept open, for the sake of large clues
    bool walls_in_sight;  // every wall is beside the cave
    bool has_clues_apart;
};

// The quick way to a Cave whose clues may stand anywhere.
class CaveClues : public Draft {
public:
    // Digs on, and then changes the cave until the tier finishes with all the clues it may have.
    virtual bool dig(Watch& watch, Tier tier) = 0;

    // Shows clues with which the tier finishes, and of which none can go. Each is the best of
    // `compared` places, and numbers in the range that is liked come first.
    virtual void show_enough(Watch& watch, Tier tier, int compared, int least_liked,
                             int most_liked) = 0;

    // Instead of those two: puts clues drawn from `numbers` where the tier is stuck, and changes
    // them until it decides every cell. That heeds no demand.
    virtual bool sow(Watch& watch, Tier tier, const std::vector<int>& numbers, int most_solves) = 0;

    // Hides each clue in turn that the tier can spare.
    virtual void strip(Watch& watch, Tier tier) = 0;
};

// `start` is a legal shading that fits the picture. Its clues stand at `places` where they can.
template <int Words>
std::unique_ptr<Walk> start_walk(const Demands& demands, const Goal& goal, const Marks& start,
                                 const Places& places, Random& random);

template <int Words>
std::unique_ptr<CaveClues> start_cave(const Demands& demands, const CaveStyle& style,
                                      const Marks& start, Random& random);

}  // namespace nurikave::layouts
