// Conflict-driven search: decide, propagate, learn from each conflict, and now and then restart.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <vector>

#include "boundary/watch.hpp"
#include "learning/analysis.hpp"
#include "learning/engine.hpp"
#include "learning/learning.hpp"
#include "learning/order.hpp"
#include "learning/tuning.hpp"

namespace nurikave::learning {

class Solver {
public:
    // A seed other than 0 shuffles the first decisions.
    Solver(Engine& engine, std::uint32_t seed);

    // Lets the search decide a variable, at first as this literal. Earlier ones come first.
    void branch_on(Literal literal);
    void prefer(Literal literal) { phases_[literal.variable()] = literal; }

    // After `found`, the engine holds the solution until `rewind`.
    Outcome solve(const Literals& assumptions, std::int64_t most_conflicts, Watch& watch);
    void rewind() { backtrack(0); }

    // After `impossible`: assumptions that cannot all hold.
    const Literals& core() const { return core_; }
    std::int64_t conflicts() const { return conflicts_; }

    // Called at level 0, where it may add variables and clauses.
    std::function<void()> on_restart;

private:
    void make_room();  // for new variables
    void learn_from_conflict();
    void note_target(int length);
    void backtrack(int level);
    void restart();
    void forget_clauses();
    Literal next_decision();

    Engine& engine_;
    Analysis analysis_{engine_};
    Order order_;
    Literals phases_;  // by variable: the value that it last had
    // By variable: its value on the longest trail without a conflict, or kTrue. This goes first.
    Literals targets_;
    int longest_ = 0;
    bool is_shuffled_;
    std::mt19937 random_;
    Literals core_;

    std::int64_t conflicts_ = 0;
    std::int64_t next_restart_ = kRestartUnit;
    std::int64_t next_reduction_ = kFirstReduction;
    int restarts_ = 0;
    int reductions_ = 0;
};

}  // namespace nurikave::learning
