// Sets that are joined as the search goes down, and parted again as it backtracks.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "learning/engine.hpp"

namespace nurikave::learning {

class Components {
public:
    Components(Engine& engine, int count)
        : engine_(engine), roots_(count), next_(count), sizes_(count, 1) {
        std::iota(roots_.begin(), roots_.end(), 0);
        std::iota(next_.begin(), next_.end(), 0);
    }

    int root_of(int item) const { return roots_[item]; }

    // Calls `visit` with each item of the smaller set, before any of them has moved.
    void join(int one, int other, const auto& visit) {
        int small = roots_[one], large = roots_[other];
        if (small == large) return;
        if (sizes_[small] > sizes_[large]) std::swap(small, large);
        each(small, visit);
        each(small, [&](int item) { engine_.set(roots_[item], large); });
        const int after_small = next_[small];
        engine_.set(next_[small], next_[large]);
        engine_.set(next_[large], after_small);
        engine_.set(sizes_[large], sizes_[large] + sizes_[small]);
    }

private:
    void each(int first, const auto& visit) const {
        int item = first;
        do {
            visit(item);
            item = next_[item];
        } while (item != first);
    }

    Engine& engine_;
    std::vector<int> roots_;
    std::vector<int> next_;  // each set is a ring
    std::vector<int> sizes_;
};

}  // namespace nurikave::learning
