// An island holds no cell that is too many steps from its clue, or cut off from it.
#pragma once

#include "learning/island.hpp"

namespace nurikave::learning {

class Reach final : public Propagator {
public:
    Reach(Engine& engine, Island& island)
        : Propagator(island.is_vast() ? Cost::higher : Cost::medium),
          engine_(engine),
          island_(island) {
        for (int index = 0; index < island.count(); ++index) {
            engine.wake_on(~island.owns(index), *this);
        }
    }

    bool propagate() override {
        island_.measure([&](int index) { return engine_.is_false(island_.owns(index)); });
        for (int index = 0; index < island_.count(); ++index) {
            const bool is_far = island_.steps[index] == Island::kFar;
            if (is_far && !engine_.imply(~island_.owns(index), *this)) return false;
        }
        return true;
    }

    void explain(Literal implied, Note /*note*/, int time, Literals& causes) override {
        island_.explain_distance(engine_, island_.index_of(implied), kNoGate, time, causes);
    }

private:
    Engine& engine_;
    Island& island_;
};

}  // namespace nurikave::learning
