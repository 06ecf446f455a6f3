// Where an island holds a cell, no other holds that cell or one beside it.
#pragma once

#include <vector>

#include "learning/island.hpp"

namespace nurikave::learning {

class Ownership final : public Propagator {
public:
    Ownership(Engine& engine, const Grid& grid, const Lists<Owner>& owners)
        : engine_(engine), owners_(owners), steps_{0, -grid.width, 1, grid.width, -1} {
        for (const Cell cell : grid.cells) {
            for (const Owner owner : owners[cell]) {
                engine.listen(owner.owns, *this, static_cast<int>(claims_.size()));
                claims_.push_back({cell, owner});
            }
        }
    }

    bool notice(int claim) override {
        const auto [cell, owner] = claims_[claim];
        for (const int step : steps_) {
            for (const Owner rival : owners_[cell + step]) {
                if (rival.island == owner.island) continue;
                if (!engine_.imply(~rival.owns, owner.owns)) return false;
            }
        }
        return true;
    }

private:
    struct Claim {
        Cell cell;
        Owner owner;
    };

    Engine& engine_;
    const Lists<Owner>& owners_;
    std::array<int, 5> steps_;
    std::vector<Claim> claims_;
};

}  // namespace nurikave::learning
