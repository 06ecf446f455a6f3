// What-ifs that need further what-ifs inside them.
#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "deduction/deep_what_ifs.hpp"
#include "deduction/what_ifs.hpp"

namespace nurikave::deduction::inline SIZED {

// A supposition that is refuted at once, in a kind that has such an argument.
template <class P>
std::optional<Refuted> by_every_way(const P& position) {
    if constexpr (requires { refuted_by_every_way(position); }) {
        return refuted_by_every_way(position);
    } else {
        return std::nullopt;
    }
}

// Finds the nested what-ifs of one solve, while its ration of work lasts.
template <class P>
class NestedWhatIfs {
public:
    explicit NestedWhatIfs(Engine<P>& engine) : engine_(engine) {}

    // The supposition to refute next.
    std::optional<Refuted> choose(const P& position) {
        if (!position.free) return std::nullopt;
        started_ = engine_.rounds;
        if (unit_ == 0) {
            unit_ = kUnit / round_cost(position.givens());
            look_for_solutions(position, engine_.rounds + kForSolutions * unit_);
        }
        std::optional<Refuted> refuted = simplest(position);
        spent_ += engine_.rounds - started_;
        return refuted;
    }

    // A supposition of the caller's choice, with a whole ration.
    std::optional<Refuted> refute(const P& position, Supposition supposition) {
        const std::int64_t ration = kInAll * kUnit / round_cost(position.givens());
        return DeepWhatIfs(engine_, position, engine_.rounds + ration).refute(supposition);
    }

private:
    static constexpr std::int64_t kUnit = 2'500'000;  // rounds, times the cost of a round
    // The rations, in those units.
    static constexpr int kIfAmbiguous = 1;
    static constexpr int kForSolutions = 2;
    static constexpr int kForShallow = 96;  // after that, only proofs by cases are sought
    static constexpr int kInAll = 192;
    static constexpr int kAny = std::numeric_limits<int>::max();

    struct Trial {
        Supposition supposition;
        Values decided;  // a whole position for each would take much memory
        int undecided;
    };

    // Roughly how dear a round is: more on a large board, and more with large clues.
    static int round_cost(const Givens& givens) {
        const int area = givens.board.area();
        int largest = 0;
        for (const Cell clue : givens.clues) {
            const int number = givens.numbers[clue];
            largest = std::max(largest, number == kUnknown ? area / 4 : number);
        }
        return 200 + area + 30 * std::min(largest, area);
    }

    bool is_ambiguous() const { return engine_.in_solutions.wall.meets(engine_.in_solutions.open); }

    bool is_spent() const {
        return spent_ + engine_.rounds - started_ >
               (is_ambiguous() ? kIfAmbiguous : kForShallow) * unit_;
    }

    // Once the search has failed, it is the dearer of the first two.
    std::optional<Refuted> simplest(const P& position) {
        if (auto refuted = has_failed_ ? by_every_way(position) : std::nullopt) return refuted;
        if (const auto supposition = search(position)) return Refuted{*supposition};
        has_failed_ = true;
        if (auto refuted = by_every_way(position)) return refuted;
        if (is_ambiguous()) return std::nullopt;
        return DeepWhatIfs(engine_, position, started_ + kInAll * unit_ - spent_).find();
    }

    // Trial and error, up to two solutions. No step rests on these: the engine notes their values,
    // which only spares work.
    void look_for_solutions(const P& position, std::int64_t last_round) {
        std::vector<std::pair<std::shared_ptr<const P>, Supposition>> branches;
        const auto branch = [&](const P& parent) {
            const CellSet beside_open = parent.board().grow(parent.open, parent.free);
            const Cell cell = (beside_open ? beside_open : parent.free).first();
            const auto shared = std::make_shared<const P>(parent);
            branches.push_back({shared, {cell, false}});
            branches.push_back({shared, {cell, true}});
        };
        ++engine_.rounds;
        branch(position);
        for (int found = 0; found < 2 && !branches.empty() && engine_.rounds < last_round;) {
            const auto trial = engine_.suppose(*branches.back().first, branches.back().second);
            branches.pop_back();
            if (trial && trial->free) branch(*trial);
            if (trial && !trial->free) ++found;
        }
    }

    std::optional<Supposition> search(const P& position) {
        std::vector<Trial> all = trials(position);
        for (const int depth : {2, 8, kAny}) {
            for (Trial& trial : all) {
                if (is_spent()) return std::nullopt;
                if (engine_.in_solutions.contains(trial.supposition)) continue;
                if (breaks(position, trial.decided, depth)) return trial.supposition;
            }
        }
        return std::nullopt;
    }

    // Where each supposition leads directly; those that lead furthest come first.
    std::vector<Trial> trials(const P& position) {
        std::vector<Trial> found;
        for (const Supposition supposition : suppositions(position)) {
            if (engine_.in_solutions.contains(supposition)) continue;
            if (is_spent()) break;
            if (const auto trial = engine_.suppose(position, supposition)) {
                found.push_back({supposition, {trial->wall, trial->open}, trial->free.size()});
            }
        }
        std::ranges::stable_sort(found, {}, &Trial::undecided);
        return found;
    }

    // Goes on with a trial by so many what-ifs: near its own cells, unless there is no limit.
    bool breaks(const P& position, Values& decided, int depth) {
        P trial = position;
        const std::int64_t rounds = engine_.rounds;
        if (!engine_.follow(trial, Finding{decided.wall, decided.open}.only(position.free)))
            return true;
        engine_.rounds = rounds;  // that work was counted before
        for (int taken = 0; taken < depth && !is_spent(); ++taken) {
            const CellSet near = depth == kAny ? trial.free : near_changes(position.free, trial);
            const auto refuted = engine_.first_refuted_within(trial, near);
            if (!refuted) break;
            if (!engine_.follow(trial, refuted->opposite().values())) return true;
        }
        decided.add(trial);
        return false;
    }

    Engine<P>& engine_;
    bool has_failed_ = false;
    std::int64_t unit_ = 0;
    std::int64_t spent_ = 0;    // rounds, before this search
    std::int64_t started_ = 0;  // the engine's round at which this search began
};

}  // namespace nurikave::deduction::inline SIZED
