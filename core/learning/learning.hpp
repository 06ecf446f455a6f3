// The one way into the search that learns clauses: plain data in, plain data out.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "boundary/puzzle.hpp"
#include "boundary/watch.hpp"

namespace nurikave::learning {

struct Problem {
    Puzzle puzzle;
    // A Nurikabe island may have no clue, and then has any size.
    bool is_draft = false;
    // A question may drop clues. In a draft such a clue is gone, and otherwise it becomes a ?.
    bool may_drop_clues = false;
    // One other than 0 sends the search another way.
    std::uint32_t seed = 0;
    // The checking mode, which keeps every reason that a propagator gives.
    bool keeps_reasons = false;
};

struct Question {
    Marks marks;     // that a solution must fit
    Marks liked;     // the value to try first, for each cell that has one here
    Places dropped;  // clues
    std::int64_t most_conflicts = std::numeric_limits<std::int64_t>::max();
};

enum class Outcome : std::uint8_t { found, impossible, undecided };

struct Answer {
    Outcome outcome;
    Marks solution;  // if one was found
    Places blamed;   // if none can be, and clues may be dropped: enough of them to make it so
};

// What a literal says, for the checking mode. models/lcg.md lists the names.
struct Fact {
    std::string name;
    Place first = 0;
    Place second = 0;
    bool holds = true;
};

// Answers many questions about one puzzle, and keeps what it learns from each.
class Learner {
public:
    Learner() = default;
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;
    virtual ~Learner() = default;

    // The first call also builds the model, since that too may have to be stopped.
    virtual Answer solve(const Question& question, Watch& watch) = 0;

    // All later answers fit these marks.
    virtual void restrict_to(const Marks& marks) = 0;

    // No later answer is this shading.
    virtual void exclude(const Marks& shading) = 0;

    // The cells that are known so far to be alike in all answers.
    virtual Marks settled() const = 0;

    virtual std::int64_t conflicts() const = 0;
    virtual int variables() const = 0;
    virtual std::size_t bytes() const = 0;

    // In the checking mode: each reason so far, as facts of which one must hold.
    virtual std::vector<std::vector<Fact>> reasons() const = 0;
};

std::unique_ptr<Learner> start_learner(const Problem& problem);

}  // namespace nurikave::learning
