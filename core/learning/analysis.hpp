// From a conflict to a clause that prevents it.
#pragma once

#include <cstdint>
#include <vector>

#include "learning/engine.hpp"

namespace nurikave::learning {

class Analysis {
public:
    explicit Analysis(Engine& engine) : engine_(engine) {}

    // Resolves the engine's conflict until one literal of the current level is left. The conflict
    // must have one. Stored clauses that take part are marked as used at `now`.
    void run(int now);

    // The decisions from which a true literal follows.
    Literals decisions_behind(Literal literal);

    Literals clause;  // in the order that `Engine::learn` needs
    int glue = 0;
    std::vector<int> involved;  // the variables that took part

private:
    enum class Mark : std::uint8_t { none, implied, needed };

    void set_mark(Literal literal, Mark mark);
    void clear_marks();
    void note_use(Clauses::Id id, int now);
    int count_levels(std::span<const Literal> literals);
    void minimize();
    bool is_implied(Literal literal, int depth);

    Engine& engine_;
    std::vector<Mark> marks_;  // by variable; `implied` is by the clause's negation
    std::vector<int> marked_;
    std::vector<std::int64_t> level_stamps_;
    std::int64_t stamp_ = 0;
    Literals pending_;
};

}  // namespace nurikave::learning
