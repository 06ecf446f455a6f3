// Trying a square both ways: a value that fails gives the other, and what both give holds anyway.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/context.hpp"

namespace nurikave::search::inline SIZED {

template <class State>
class Probing {
public:
    explicit Probing(Context& context) : context_(context) {}

    // The squares of the last few dead ends are always probed.
    void suspect(Square square) {
        std::erase(suspects_, square);
        suspects_.insert(suspects_.begin(), square);
        if (suspects_.size() > kSuspects) suspects_.pop_back();
    }

    void clear_suspects() { suspects_.clear(); }

    // Probes the suspects, and then goes round the board until `patience` probes in a row, or a
    // whole round, bring nothing. Gives the square that decided most both ways, which may be no
    // square, or nothing at a dead end.
    std::optional<Square> narrow(State& state, std::int64_t patience) {
        most_telling_ = -1;
        best_gain_ = 0;
        for (const Square square : std::vector(suspects_)) {
            harmless_ = {};
            if (probe(state, square) == Result::dead_end) return std::nullopt;
        }
        std::int64_t idle = 0;
        for (bool has_gained = patience > 0; has_gained;) {
            has_gained = false;
            harmless_ = {};
            for (const Square square : next_round(state)) {
                if (idle >= patience || context_.is_spent()) return most_telling_;
                last_probed_ = square;
                const Result result = probe(state, square);
                if (result == Result::dead_end) return std::nullopt;
                if (result == Result::nothing) ++idle;
                if (result == Result::gain) idle = 0;
                has_gained |= result == Result::gain;
            }
        }
        return most_telling_;
    }

private:
    static constexpr std::size_t kSuspects = 2;

    enum class Result : std::uint8_t { skipped, nothing, gain, dead_end };

    // The undecided squares beside decided ones, from where the last round stopped.
    std::vector<Square> next_round(const State& state) const {
        std::vector<Square> squares;
        const Squares beside =
            context_.grid.spread(state.wall | state.land, context_.undecided(state));
        squares.reserve(beside.count());
        beside.each([&](Square square) { squares.push_back(square); });
        std::ranges::rotate(squares, std::ranges::upper_bound(squares, last_probed_));
        return squares;
    }

    Result probe(State& state, Square square) {
        const Squares undecided = context_.undecided(state);
        const bool tries_land = !harmless_.land.has(square),
                   tries_wall = !harmless_.wall.has(square);
        if (!undecided.has(square) || !(tries_land || tries_wall)) return Result::skipped;
        const auto conclude = [&](const Shading& shading) {
            suspect(square);
            return state.assume(shading) ? Result::gain : Result::dead_end;
        };
        Shading landed, walled;
        if (tries_land && !survives(state, as_land(square), landed))
            return conclude(as_wall(square));
        if (tries_wall && !survives(state, as_wall(square), walled))
            return conclude(as_land(square));
        const Shading common{landed.wall & walled.wall, landed.land & walled.land};
        if (overlap(undecided, common.wall | common.land)) return conclude(common);
        const std::int64_t gain = std::int64_t{(undecided & (landed.wall | landed.land)).count()} *
                                  (undecided & (walled.wall | walled.land)).count();
        if (gain > best_gain_) {
            best_gain_ = gain;
            most_telling_ = square;
        }
        return Result::nothing;
    }

    bool survives(const State& state, const Shading& value, Shading& outcome) {
        trial_ = state;
        if (!trial_->assume(value)) return false;
        outcome = {trial_->wall, trial_->land};
        harmless_.wall |= outcome.wall;
        harmless_.land |= outcome.land;
        return true;
    }

    Context& context_;
    std::vector<Square> suspects_;
    std::optional<State> trial_;  // kept for its memory
    Shading harmless_;            // what a value that did not fail led to will not fail either
    Square last_probed_ = 0;
    Square most_telling_ = -1;
    std::int64_t best_gain_ = 0;
};

}  // namespace nurikave::search::inline SIZED
