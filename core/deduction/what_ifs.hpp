// Choosing a what-if as a good solver would: one that is short and settles much.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "deduction/engine.hpp"

namespace nurikave::deduction::inline SIZED {

// Both values of each undecided cell, those beside decided cells first.
inline std::vector<Supposition> suppositions(const Position& position) {
    const CellSet frontier = position.board().grow(position.wall | position.open, position.free);
    std::vector<Supposition> found;
    for (const CellSet& cells : {frontier, position.free - frontier}) {
        for (const Cell cell : cells) found.insert(found.end(), {{cell, false}, {cell, true}});
    }
    return found;
}

// Finds the what-ifs of one solve, and remembers where it has looked in vain.
template <class P>
class WhatIfs {
public:
    explicit WhatIfs(Engine<P>& engine) : engine_(engine) {}

    // The supposition to refute next.
    std::optional<Supposition> choose(const P& position) {
        const std::int64_t enough = engine_.rounds + kLookingRounds;
        std::vector<Refutation> found;
        Values done = engine_.in_solutions;
        for (const Supposition supposition : by_promise(position)) {
            if (done.contains(supposition) || !position.free.contains(supposition.cell)) continue;
            const std::int64_t started = engine_.rounds;
            if (const auto trial = engine_.suppose(position, supposition)) {
                note_harmless(supposition, near_changes(position.free, *trial) & position.free);
                done.add(*trial);
            } else {
                const std::int64_t length = engine_.rounds - started + 1;
                const auto outcome = engine_.suppose(position, supposition.opposite());
                const int settled =
                    (outcome ? position.free - outcome->free : position.free).size();
                found.push_back({supposition, settled, length + kGlance});
                note_harmless(supposition, {});
                done.add(supposition);
            }
            if (!found.empty() && engine_.rounds > enough) break;
        }
        if (found.empty()) return std::nullopt;
        std::ranges::stable_sort(found, [](const Refutation& one, const Refutation& other) {
            return one.settled * other.cost > other.settled * one.cost;
        });
        refuted_.clear();
        for (const Refutation& refutation : found) refuted_.push_back(refutation.supposition);
        return refuted_.front();
    }

private:
    static constexpr int kLookingRounds = 600;  // after these, the best so far is taken
    static constexpr int kGlance = 4;           // the rounds that it takes to think of a what-if

    struct Refutation {
        Supposition supposition;
        int settled;
        std::int64_t cost;
    };

    // Those refuted last time, then those near which something has changed, then the rest.
    std::vector<Supposition> by_promise(const P& position) {
        harmless_.resize(2 * position.givens().numbers.size());
        std::vector<Supposition> all = suppositions(position);
        std::ranges::stable_partition(all, [&](Supposition supposition) {
            const std::vector<Cell>& around = around_harmless(supposition);
            const auto is_free = [&](Cell cell) { return position.free.contains(cell); };
            return around.empty() || !std::ranges::all_of(around, is_free);
        });
        all.insert(all.begin(), refuted_.begin(), refuted_.end());
        return all;
    }

    std::vector<Cell>& around_harmless(Supposition supposition) {
        return harmless_[2 * supposition.cell + (supposition.is_wall ? 1 : 0)];
    }

    void note_harmless(Supposition supposition, const CellSet& around) {
        std::vector<Cell>& cells = around_harmless(supposition);
        cells.clear();
        cells.reserve(around.size());
        for (const Cell cell : around) cells.push_back(cell);
    }

    Engine<P>& engine_;
    std::vector<Supposition> refuted_;
    // For each harmless supposition: the undecided cells in and around what it led to.
    std::vector<std::vector<Cell>> harmless_;
};

}  // namespace nurikave::deduction::inline SIZED
