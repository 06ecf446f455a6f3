// The one way into generation: an order and a seed in, a graded puzzle out.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "deduction/grade.hpp"
#include "generation/anneal.hpp"
#include "generation/tuning.hpp"

namespace nurikave::generation {

using deduction::Grade;
using deduction::Tier;
using Names = std::vector<std::string>;

constexpr int kGenerator = 3;  // raised by any change that gives a seed another puzzle
constexpr int kAny = std::numeric_limits<int>::max();

enum class Symmetry : std::uint8_t { none, rotational, mirror };

// What a puzzle must meet. A plain order sets only the first three fields.
struct Order {
    Puzzle pattern;            // the kind, the size, and the clues that must be there
    std::vector<Tier> tiers;   // those that it may have, rising
    int level = 0;             // of Cave, from 1
    bool is_earned = true;     // the tier below must leave a good part of the board undecided
    int most_added = kAny;     // clues beyond the pattern's
    Marks picture;             // in which the pattern's cells are open
    std::vector<int> numbers;  // those allowed, rising; none stands for all
    Symmetry symmetry = Symmetry::none;
    Range<int> open_cells{1, kAny};
    Range<int> clues{1, kAny};
    Range<int> largest{1, kAny};
    Names without;        // its tier finishes without these techniques
    Names stuck_without;  // and does not without these, if there are any
    Range<double> score{0, kInfinity};
    Range<int> what_ifs{0, kAny};
    int max_chain = kAny;

    int area() const { return pattern.rows * pattern.cols; }
};

struct Level {
    int side;
    Tier tier;
    Range<int> what_ifs;
    Range<double> score;
};

constexpr auto kLevels = std::to_array<Level>({{5, Tier::easy, {0, 0}, {0, 1.499}},
                                               {6, Tier::medium, {0, 0}, {1.5, 1.749}},
                                               {7, Tier::medium, {0, 0}, {1.75, 1.899}},
                                               {7, Tier::medium, {0, 0}, {1.9, 2.049}},
                                               {8, Tier::medium, {0, 0}, {2.05, 2.449}},
                                               {8, Tier::hard, {1, 2}, {2.45, 2.849}},
                                               {9, Tier::hard, {2, 4}, {2.85, 3.199}},
                                               {10, Tier::hard, {5, kAny}, {3.2, 9}}});

// The tier that a puzzle with this score is likeliest to have.
inline Tier usual_tier(int area, double score) {
    const auto is_above = [&](auto line) { return score > line[0] + line[1] * std::sqrt(area); };
    if (is_above(tuning::kHardScore)) return Tier::hard;
    return is_above(tuning::kMediumScore) ? Tier::medium : Tier::easy;
}

// A puzzle with its solution, and with its grade once it meets the order.
struct Draft {
    std::vector<Clue> clues;
    Marks solution;
    Grade grade;
};

// What a draft lacks, the least first.
enum class Lack : std::uint8_t { score, what_ifs, chain, need, stall, tier, solving, layout, all };

struct Shortfall {
    Lack lack = Lack::all;
    double miss = 0;         // by how much, in score, what-ifs, links or cells
    double value = 0;        // its score, what-ifs or links, if it lacks those
    Tier tier = Tier::easy;  // that it had, or at which it stuck
};

// Deduction has contradicted a solution: a bug.
struct Disagreement : std::logic_error {
    using std::logic_error::logic_error;
};

class Generator {
public:
    Generator() = default;
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;
    virtual ~Generator() = default;

    // The whole recipe, once. A plain order calls this until it gives a puzzle or `is_exhausted`.
    // An order with a pattern or a picture needs `starts`: legal shadings that fit them.
    virtual std::optional<Draft> attempt(Watch& watch, const std::vector<Marks>& starts) = 0;

    // The first of these shadings, in a random order, that meets the order as it stands.
    virtual std::optional<Draft> choose(Watch& watch, std::vector<Marks> shadings) = 0;

    // One attempt at a solvable puzzle with few changes of a setter's clues. It is not graded.
    virtual std::optional<Draft> mend(Watch& watch, const Puzzle& setters,
                                      const std::vector<Marks>& starts, bool reshapes) = 0;

    // A legal layout, which may have any number of solutions.
    virtual Draft sketch(Watch& watch) = 0;

    virtual bool is_exhausted() const = 0;  // a tiny board has had all the effort that it is worth

    Shortfall closest;  // of all the drafts so far
};

template <int Words>
std::unique_ptr<Generator> start_generator(const Order& order, const std::string& seed);

}  // namespace nurikave::generation
