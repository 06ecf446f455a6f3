// The annealing loop. Every stage of the generators is this loop with its own moves and cost.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace nurikave::generation {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Effort is counted, never timed, so that a seed gives the same puzzle on any machine.
struct Effort {
    int tries;                                       // of a move
    int patience = std::numeric_limits<int>::max();  // moves in a row that bring no new least cost
};

// Changes `now` until `is_done(now, its cost)`, and says whether it got there.
//   move(now)          a state nearby, if this try finds one
//   tolerance(tries)   how much more than `now` it may cost
//   cost(state, most)  may note what it finds in the state, and may give up with any cost above
//                      `most`, so that costly tests can come last
template <class State>
bool anneal(State& now, Effort effort, const auto& move, const auto& tolerance, const auto& cost,
            const auto& is_done) {
    double now_cost = cost(now, kInfinity), least = now_cost;
    for (int tries = 0, idle = 0; !is_done(now, now_cost); ++tries) {
        if (tries >= effort.tries || idle > effort.patience) return false;
        std::optional<State> next = move(now);
        if (!next) continue;
        const double allowed = tolerance(tries), next_cost = cost(*next, now_cost + allowed);
        idle = next_cost < least ? 0 : idle + 1;
        if (!(next_cost - now_cost <= allowed)) continue;
        now = std::move(*next);
        now_cost = next_cost;
        least = std::min(least, now_cost);
    }
    return true;
}

constexpr auto kStrictly = [](int /*tries*/) { return 0.0; };
constexpr auto kNever = [](const auto& /*state*/, double /*cost*/) { return false; };

}  // namespace nurikave::generation
