// The solve loop: always the simplest technique that finds something.
#pragma once

#include <optional>
#include <vector>

#include "deduction/nested_what_ifs.hpp"

namespace nurikave::deduction::inline SIZED {

template <class P>
struct Move {
    const TechniqueInfo* info;
    const Technique<P>* direct;  // null for a what-if
    Finding finding;
    std::optional<Grounds> ring;  // these two are a nested what-if's, as in `Refuted`
    std::vector<Case> cases;
};

template <class P>
Move<P> nested_move(const Refuted& refuted) {
    const auto& [supposition, ring, cases] = refuted;
    return {&kNestedWhatIf, nullptr, supposition.opposite().values(), ring, cases};
}

template <class P>
class SolveLoop {
public:
    explicit SolveLoop(const Choice& choice)
        : engine(choice),
          may_suppose_(choice.allows(kWhatIf)),
          may_nest_(may_suppose_ && choice.allows(kNestedWhatIf)) {}

    Engine<P> engine;

    // `before_move` sees each move before it is made, and returns whether to go on after it.
    void run(P& position, const auto& before_move) {
        while (const std::optional<Move<P>> move = next_move(position)) {
            const bool goes_on = before_move(*move);
            position.decide(move->finding.wall, move->finding.open);
            if (!goes_on) break;
        }
    }

private:
    std::optional<Move<P>> next_move(P& position) {
        if (auto move = one_step(position)) return move;
        if (const auto refuted = may_suppose_ ? what_ifs_.choose(position) : std::nullopt) {
            return Move<P>{&kWhatIf, nullptr, refuted->opposite().values()};
        }
        if (const auto refuted = may_nest_ ? nested_.choose(position) : std::nullopt) {
            return nested_move<P>(*refuted);
        }
        return std::nullopt;
    }

    std::optional<Move<P>> one_step(P& position) {
        position.tick();
        Findings found(Findings::Wanted::first);
        for (const Technique<P>* technique : engine.direct) {
            technique->find(position, found);
            if (found.list.empty()) continue;
            const Finding step = technique->first_step(position, found.list.front());
            return Move<P>{&technique->info, technique, step};
        }
        return std::nullopt;
    }

    bool may_suppose_;
    bool may_nest_;
    WhatIfs<P> what_ifs_{engine};
    NestedWhatIfs<P> nested_{engine};
};

}  // namespace nurikave::deduction::inline SIZED
