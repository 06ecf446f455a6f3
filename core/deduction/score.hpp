// A difficulty score on the setters' scale, from two features of the solve and the board's size.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "boundary/widths.hpp"
#include "deduction/solve.hpp"

namespace nurikave::deduction {

// The work is the logarithm of the cost of all steps. The stall is the share of the board that is
// undecided when routine steps first run out. The smallness is 0 from 10×10 up, and below 1.
using Features = std::array<double, 3>;

// Fitted by experiments/score.
constexpr double kBaseScore = 1.15;
constexpr Features kScoreWeights{0.35, 0.85, -0.32};

constexpr double kRoutine = 1;       // the effort up to which a step is seen without searching
constexpr double kStuckEffort = 4;   // what each cell left undecided stands for
constexpr double kLeastCost = 0.02;  // what even the plainest step costs on a blank board
constexpr double kEarliness = 0.2;   // how much more a step weighs on a blank board than a full one
constexpr double kUsualSide = 10;    // from here on, the work alone tells the size

inline const TechniqueInfo& technique_named(std::string_view name) {
    static const std::array tables{techniques_of<kWidths[0]>(Kind::nurikabe),
                                   techniques_of<kWidths[0]>(Kind::cave)};
    for (const auto& table : tables) {
        const auto found = std::ranges::find(table, name, &TechniqueInfo::name);
        if (found != table.end()) return *found;
    }
    throw std::invalid_argument("no such technique");
}

// `left` counts the cells on which the solve got stuck.
inline Features features_of(const std::vector<Entry>& entries, int left, int cells) {
    double cost = kStuckEffort * left;
    int stalled = left;
    for (const auto& [name, undecided] : entries) {
        const double effort = technique_named(name).effort, share = 1.0 * undecided / cells;
        cost += effort * (1 + kEarliness * (share - 0.5)) + kLeastCost * share;
        if (effort > kRoutine) stalled = std::max(stalled, undecided);
    }
    const double side = std::sqrt(cells);
    return {std::log1p(cost), 1.0 * stalled / cells,
            std::max(0.0, (kUsualSide - side) / (kUsualSide + side))};
}

// To three decimals, which also hides how libraries differ in a logarithm's last bit.
inline double score_of(const Features& features) {
    double score = kBaseScore;
    for (std::size_t i = 0; i < features.size(); ++i) score += kScoreWeights[i] * features[i];
    return std::round(score * 1000) / 1000;
}

}  // namespace nurikave::deduction
