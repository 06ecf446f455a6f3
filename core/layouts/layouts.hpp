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

using deduction::Tier;

// Deduction has contradicted a solution: a bug.
struct Disagreement : std::logic_error {
    using std::logic_error::logic_error;
};

// What a Nurikabe should look like, and the settings that it must meet.
struct Style {
    double care;  // what the looks weigh against the settings
    double islands;
    double open;
    double open_slack;
    double share_of_ones;
    double share_of_twos;
    int largest;
    bool has_lake;      // one island that may be any size
    bool wants_snakes;  // islands in single file with a clue at the head
    int max_island;
    int least_open;
    int most_open;
    bool is_symmetric;
};

// A walk's goal: a style, or to stay near a setter's clues.
using Goal = std::variant<Style, Puzzle>;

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
};

// A Metropolis walk over legal Nurikabe layouts, with a different aim in each stage.
class NurikabeDraft : public Draft {
public:
    // Nears the goal, with no solving. False if a setting stays unmet.
    virtual bool shape(Watch& watch, int sweeps) = 0;

    // Changes the layout where the tier sticks, until it finishes; the goal gives way more readily
    // as this goes on. False once so many solves a cell have brought no gain.
    virtual bool repair(Watch& watch, Tier tier, int patience_a_cell) = 0;

    // Wins back what repair gave up, staying solvable. It is content with less as work mounts.
    virtual void polish(Watch& watch, Tier tier) = 0;

    // Goes on, staying solvable, until the tier below leaves so many cells undecided.
    virtual bool toughen(Watch& watch, Tier tier, Tier below, int least_left) = 0;
};

// What a cave should be like.
struct CaveStyle {
    int size;
    int least_open;
    int most_open;
    bool has_crosses;     // whole rows and columns may be kept open, for the sake of large clues
    bool walls_in_sight;  // every wall is beside the cave
    bool is_symmetric;
};

class CaveDraft : public Draft {
public:
    // Digs a cave, and changes it until the tier finishes with all the clues that it may have.
    virtual bool dig(Watch& watch, Tier tier) = 0;

    // Shows clues with which the tier finishes, and of which none can go. Each is the best of
    // `compared` places, and numbers in the range that is liked come first.
    virtual void show_enough(Watch& watch, Tier tier, int compared, int least_liked,
                             int most_liked) = 0;

    // Hides each clue in turn that the tier can spare.
    virtual void strip(Watch& watch, Tier tier) = 0;

    virtual void show_spares(Watch& watch, int count) = 0;
    virtual int undecided(Watch& watch, Tier tier) = 0;
};

// `start` is a legal layout. Its islands keep the places of a setter's clues where they can.
template <int Words>
std::unique_ptr<NurikabeDraft> start_nurikabe(int rows, int cols, const Marks& start,
                                              const Goal& goal, Random& random);

template <int Words>
std::unique_ptr<CaveDraft> start_cave(int rows, int cols, const CaveStyle& style, Random& random);

}  // namespace nurikave::layouts
