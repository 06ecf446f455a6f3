// An island holds each cell without which it has too little room, or no way to a cell that it
// holds.
#pragma once

#include <algorithm>
#include <vector>

#include "learning/island.hpp"

namespace nurikave::learning {

// It runs after `Reach`, so every cell that the island may hold is joined to a clue.
class Bottlenecks final : public Propagator {
public:
    Bottlenecks(Engine& engine, Island& island)
        : Propagator(Cost::high), engine_(engine), island_(island), visits_(island.count() + 1) {
        for (int index = 0; index < island.count(); ++index) {
            engine.wake_on(island.owns(index), *this);
            engine.wake_on(~island.owns(index), *this);
        }
    }

    bool propagate() override {
        for (const int index : visited_) visits_[index].order = 0;
        visited_.clear();
        for (int clue = 0; clue < island_.clues; ++clue) {
            if (visits_[clue].order == 0 && !engine_.is_false(island_.owns(clue))) walk_from(clue);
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

    struct Visit {
        int order;  // from 1
        int low;    // the least order beside it or below it in the walk; 0 with a clue there
        int parent;
        int sides_tried;
        int held;          // a cell of the island at or below it
        int cut_off;       // how many cells have no way to a clue but through it
        int held_cut_off;  // one of those that the island holds
    };

    // Tarjan's search for articulation points.
    void walk_from(int clue) {
        for (int index = enter(clue, kNone); index != kNone;) {
            Visit& here = visits_[index];
            if (here.sides_tried == 4) {
                index = here.parent;
                if (index != kNone) leave(here, visits_[index]);
                continue;
            }
            const int next = island_.neighbours[index][here.sides_tried++];
            if (visits_[next].order != 0) {
                here.low = std::min(here.low, visits_[next].order);
            } else if (!engine_.is_false(island_.owns(next))) {
                index = enter(next, index);
            }
        }
    }

    int enter(int index, int parent) {
        visited_.push_back(index);
        const int order = static_cast<int>(visited_.size());
        const int held = engine_.is_true(island_.owns(index)) ? index : kNone;
        visits_[index] = {order, index < island_.clues ? 0 : order, parent, 0, held, 0, kNone};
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
