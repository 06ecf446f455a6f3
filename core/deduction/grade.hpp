// A puzzle's grade, which is the same however the puzzle is turned or mirrored.
#pragma once

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "deduction/score.hpp"

namespace nurikave::deduction {

constexpr int kGrader = 4;  // raised by any change that regrades puzzles

struct Grade {
    Tier tier = Tier::easy;  // the highest that the solve used
    double score = 0;
    int what_ifs = 0;
    int longest_chain = 0;  // if the request counts links
    Marks marks;
    int left = 0;  // undecided cells
    bool has_contradiction = false;
};

// One of the eight ways to turn and mirror a board, numbered as in nurikave/symmetry.py.
struct Turn {
    int number;

    std::pair<int, int> of(const Puzzle& board, int row, int col) const {
        if (number % 4 == 1 || number % 4 == 2) row = board.rows - 1 - row;
        if (number >= 2 && number <= 5) col = board.cols - 1 - col;
        return number % 2 == 1 ? std::pair(col, row) : std::pair(row, col);
    }

    Puzzle of(const Puzzle& puzzle) const {
        Puzzle turned = puzzle;
        if (number % 2 == 1) std::swap(turned.rows, turned.cols);
        for (auto& [row, col, clue] : turned.clues) std::tie(row, col) = of(puzzle, row, col);
        std::ranges::sort(turned.clues, {},
                          [](Clue clue) { return std::pair(clue.row, clue.col); });
        return turned;
    }
};

// The turn that `canonical_form` in nurikave/symmetry.py chooses, by a text that sorts like its
// own.
inline Turn canonical_turn(const Puzzle& puzzle) {
    const auto text = [&](int number) {
        const Puzzle turned = Turn{number}.of(puzzle);
        std::string words;
        const auto add = [&](int value) { (words += std::to_string(value)) += ' '; };
        add(turned.rows);
        for (const auto& [row, col, clue] : turned.clues) {
            add(row);
            add(col);
            clue == kUnknown ? void(words += "None ") : add(clue);
        }
        return std::pair(words, number);
    };
    auto least = text(0);
    for (int number = 1; number < 8; ++number) least = std::min(least, text(number));
    return {least.second};
}

// Of a solve from a blank board.
inline Grade grade(Request request, Watch& watch) {
    const Turn turn = canonical_turn(request.puzzle);
    const Puzzle puzzle = std::exchange(request.puzzle, turn.of(request.puzzle));
    Trace trace;
    with_width_for(request.puzzle.rows, request.puzzle.cols,
                   [&](auto width) { solve<width()>(request, watch, trace); });
    Grade found{.longest_chain = trace.longest_chain,
                .has_contradiction = trace.contradiction.has_value()};
    for (Place place = 0; place < std::ssize(trace.marks); ++place) {
        const auto [row, col] = turn.of(puzzle, place / puzzle.cols, place % puzzle.cols);
        found.marks += trace.marks[row * request.puzzle.cols + col];
    }
    for (const auto& [name, undecided] : trace.entries) {
        const Tier tier = technique_named(name).tier;
        found.tier = std::max(found.tier, tier);
        if (tier >= Tier::hard) ++found.what_ifs;
    }
    found.left = static_cast<int>(std::ranges::count(found.marks, kUndecided));
    const int stuck = found.has_contradiction ? 0 : found.left;
    found.score = score_of(features_of(trace.entries, stuck, puzzle.rows * puzzle.cols));
    return found;
}

}  // namespace nurikave::deduction
