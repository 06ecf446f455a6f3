// A rule that is too large to state as clauses. It implies literals, and says why only if asked.
#pragma once

#include <cstdint>

#include "learning/literal.hpp"

namespace nurikave::learning {

// What a propagator notes with a literal that it implies, to explain it by later.
struct Note {
    int first = 0;
    int second = 0;
};

// No propagator runs while a cheaper one is waiting.
enum class Cost : std::uint8_t { low, medium, high, higher, highest };
constexpr int kCosts = static_cast<int>(Cost::highest) + 1;

// It needs no undoing if it changes its state through `Engine::set`. Each function that gives a
// bool gives false at a conflict, which is when `Engine::imply` does.
class Propagator {
public:
    explicit Propagator(Cost cost = Cost::low) : cost(cost) {}
    Propagator(const Propagator&) = delete;
    Propagator& operator=(const Propagator&) = delete;
    virtual ~Propagator() = default;

    // A literal for which it called `Engine::listen` has become true.
    virtual bool notice(int /*cue*/) { return true; }

    // It was scheduled, and the clauses have nothing more to give.
    virtual bool propagate() { return true; }

    // Adds literals that together imply `implied`, all from the first `time` on the trail.
    virtual void explain(Literal /*implied*/, Note /*note*/, int /*time*/, Literals& /*causes*/) {}

    const Cost cost;
    bool is_scheduled = false;
};

}  // namespace nurikave::learning
