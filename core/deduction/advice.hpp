// What can be done from a player's own marks: plain data in, plain data out.
//
// Each function fills its result as it goes, so the watch's poll may take what is in it so far.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "deduction/solve.hpp"

namespace nurikave::deduction {

// The marks are the request's `start`, with no clue left undecided. No step rests on the solution:
// it tells which marks are wrong, and which suppositions are worth trying.
struct Question {
    Request request;
    Marks solution;
    // Tiers up to this one are all searched. A higher one is, only while no step has been found.
    Tier through_tier = Tier::easy;
};

// Every step from marks that fit the solution, simplest first. A what-if counts only if it needs
// none of the simpler steps, since with one of those it would be two steps.
template <int Words>
void list_moves(const Question& question, Watch& watch, std::vector<Step>& steps);

// The first of those steps that decides an undecided cell. Proofs by cases are too dear to list for
// every cell, so where the board needs one, one is sought for this cell too.
template <int Words>
std::optional<Step> step_for(const Question& question, Place place, Watch& watch);

// A what-if that rules out the value which the solution does not have in an undecided cell.
template <int Words>
std::optional<Step> refutation_at(const Question& question, Place place, Watch& watch);

struct Hint {
    enum class Action : std::uint8_t { done, undo, deduce, reveal };

    Action action = Action::done;
    std::optional<Place> place;
    std::optional<Step> step;
};

// Takes back a wrong mark, for choice one of the `suspects`. Otherwise it makes a simplest step,
// and reveals a cell for as long as it has found none.
template <int Words>
void choose_hint(const Question& question, const Places& suspects, Watch& watch, Hint& hint);

}  // namespace nurikave::deduction
