// What-ifs nested more than once: a proof by cases, for when no shallower one is found.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "deduction/engine.hpp"

namespace nurikave::deduction::inline SIZED {

template <class P>
class DeepWhatIfs {
public:
    DeepWhatIfs(Engine<P>& engine, const P& position, std::int64_t last_round)
        : engine_(engine),
          position_(position),
          last_round_(last_round),
          trouble_(position.givens().numbers.size()) {}

    // Nothing if the rounds run out, or if the cell that it tries has both values in solutions.
    std::optional<Refuted> find() {
        const std::optional<Supposition> fork = best_fork(position_);
        if (!fork) return std::nullopt;
        for (const Supposition supposition : {*fork, fork->opposite()}) {
            if (engine_.in_solutions.contains(supposition)) continue;
            if (auto refuted = refute(supposition)) return refuted;
        }
        return std::nullopt;
    }

    std::optional<Refuted> refute(Supposition supposition) {
        Case root{supposition};
        std::vector<std::pair<P, Case*>> open_cases{{position_, &root}};
        while (!open_cases.empty()) {
            auto [trial, next] = std::move(open_cases.back());
            open_cases.pop_back();
            if (!engine_.follow(trial, next->supposition.values())) continue;
            if (!take_what_ifs(trial)) continue;
            if (!trial.free) engine_.in_solutions.add(trial);
            const std::optional<Supposition> fork = best_fork(trial);
            if (!fork) return std::nullopt;
            next->cases = {{*fork}, {fork->opposite()}};
            open_cases.emplace_back(trial, &next->cases.back());
            open_cases.emplace_back(trial, &next->cases.front());
        }
        return Refuted{supposition, std::nullopt, std::move(root.cases)};
    }

private:
    static constexpr double kTroubleWeight = 30;
    static constexpr double kFading = 0.95;

    bool is_spent() const { return engine_.rounds > last_round_; }

    // False if they end in a contradiction.
    bool take_what_ifs(P& trial) {
        for (Cell last = 0; !is_spent();) {
            const auto refuted = engine_.first_refuted(trial, {trial.free, trial.free}, last);
            if (!refuted) break;
            last = refuted->cell;
            if (engine_.follow(trial, refuted->opposite().values())) continue;
            for (double& trouble : trouble_) trouble *= kFading;
            for (const Cell cell : trial.board().surround(CellSet::of(last))) trouble_[cell] += 1;
            return false;
        }
        return true;
    }

    // A cell that settles much and lies near recent contradictions, with its more telling value.
    std::optional<Supposition> best_fork(const P& position) {
        const auto settled = [&](Supposition supposition) {
            const auto trial = engine_.suppose(position, supposition);
            return (trial ? position.free - trial->free : position.free).size();
        };
        double most_trouble = 1e-9;
        for (const Cell cell : position.free) most_trouble = std::max(most_trouble, trouble_[cell]);
        std::optional<Supposition> best;
        double best_gain = 0;
        for (const Cell cell : position.free) {
            if (is_spent()) return std::nullopt;
            const int as_wall = settled({cell, true});
            const int as_open = settled({cell, false});
            const double gain =
                (as_wall + as_open) * (1 + kTroubleWeight * trouble_[cell] / most_trouble);
            if (gain <= best_gain) continue;
            best_gain = gain;
            best = {cell, as_wall > as_open};
        }
        return best;
    }

    Engine<P>& engine_;
    const P& position_;
    std::int64_t last_round_;
    std::vector<double> trouble_;  // by cell
};

}  // namespace nurikave::deduction::inline SIZED
