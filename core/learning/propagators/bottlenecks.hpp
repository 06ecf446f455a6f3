// An island holds each cell without which it has too little room, or no way to a cell that it
// holds.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "learning/island.hpp"

namespace nurikave::learning {

// It runs after `Reach`, so every cell that the island may hold is joined to a clue.
class Bottlenecks final : public Propagator {
public:
    Bottlenecks(Engine& engine, Island& island)
        : Propagator(island.is_vast() ? Cost::highest : Cost::high),
          engine_(engine),
          island_(island),
          visits_(island.count() + 1) {
        for (int index = 0; index < island.count(); ++index) {
            engine.listen(island.owns(index), *this, index);
            engine.wake_on(~island.owns(index), *this);
        }
    }

    // A cell beside one that it held before has the same ways to a clue.
    bool notice(int index) override {
        const int time = engine_.time_of(island_.owns(index));
        const auto was_held = [&](int next) { return engine_.was_true(island_.owns(next), time); };
        if (index < island_.clues || std::ranges::none_of(island_.neighbours[index], was_held)) {
            engine_.schedule(*this);
        }
        return true;
    }

    bool propagate() override {
        for (const int index : visited_) visits_[index].order = kUnvisited;
        visited_.clear();
        for (int clue = 0; clue < island_.clues; ++clue) {
            if (is_waiting(clue)) walk_from(clue);
        }
        const bool must_grow = island_.is_sized() && engine_.is_true(island_.owns(0));
        const int spare = static_cast<int>(visited_.size()) - island_.size;
        if (must_grow && spare < 0) return engine_.imply(kFalse, *this, {kNoGate, kNone});
        for (const int index : visited_) {
            const Visit& visit = visits_[index];
            const bool is_needed = must_grow && visit.cut_off >= spare;
            if (is_needed || visit.held_cut_off != kNone) {
                engine_.imply(island_.owns(index), *this, {index, visit.held_cut_off});
            }
        }
        return true;
    }

    void explain(Literal /*implied*/, Note note, int time, Literals& causes) override {
        const auto [gate, held] = note;
        if (held == kNone) {
            causes.push_back(island_.owns(0));
            island_.explain_room(engine_, gate, time, causes);
        } else {
            causes.push_back(island_.owns(held));
            island_.explain_distance(engine_, held, gate, time, causes);
        }
    }

private:
    static constexpr int kNone = -1;
    static constexpr int kUnvisited = 1 << 30;

    struct Visit {
        int order = kUnvisited;  // from 1
        int low;  // the least order beside it or below it in the walk; 0 with a clue there
        int parent;
        int held;          // a cell of the island at or below it
        int cut_off;       // how many cells have no way to a clue but through it
        int held_cut_off;  // one of those that the island holds
    };

    bool is_waiting(int index) const {
        return (static_cast<int>(visits_[index].order == kUnvisited) &
                static_cast<int>(!engine_.is_false(island_.owns(index)))) != 0;
    }

    // Tarjan's search for articulation points.
    void walk_from(int clue) {
        for (int index = enter(clue, kNone); index != kNone;) {
            const std::array<int, 4>& neighbours = island_.neighbours[index];
            unsigned waiting = 0;
            for (int side = 0; side < 4; ++side) {
                waiting |= static_cast<unsigned>(is_waiting(neighbours[side])) << side;
            }
            if (waiting != 0) {
                index = enter(neighbours[std::countr_zero(waiting)], index);
                continue;
            }
            const Visit& here = visits_[index];
            index = here.parent;
            if (index != kNone) leave(here, visits_[index]);
        }
    }

    int enter(int index, int parent) {
        visited_.push_back(index);
        const int order = static_cast<int>(visited_.size());
        const int held = engine_.is_true(island_.owns(index)) ? index : kNone;
        int low = index < island_.clues ? 0 : order;
        for (const int next : island_.neighbours[index]) low = std::min(low, visits_[next].order);
        visits_[index] = {order, low, parent, held, 0, kNone};
        return index;
    }

    void leave(const Visit& child, Visit& parent) const {
        parent.low = std::min(parent.low, child.low);
        if (parent.held == kNone) parent.held = child.held;
        if (child.low < parent.order) return;
        parent.cut_off += static_cast<int>(visited_.size()) - child.order + 1;
        if (child.held != kNone) parent.held_cut_off = child.held;
    }

    Engine& engine_;
    Island& island_;
    std::vector<Visit> visits_;
    std::vector<int> visited_;
};

}  // namespace nurikave::learning
