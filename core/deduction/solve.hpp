// The one way into deduction: plain data in, plain data out.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "boundary/puzzle.hpp"
#include "boundary/watch.hpp"

namespace nurikave::deduction {

enum class Tier : std::uint8_t { easy, medium, hard, expert };

struct TechniqueInfo {
    std::string_view name;
    Tier tier;
    double effort;  // how hard a step is to see, for the score
};

// Which techniques may be used.
struct Choice {
    Tier max_tier;
    std::vector<std::string> without;

    bool allows(const TechniqueInfo& technique) const {
        return technique.tier <= max_tier && std::ranges::count(without, technique.name) == 0;
    }
};

// A kind's techniques, simplest first. They are the same at every width.
template <int Words>
std::vector<TechniqueInfo> techniques_of(Kind kind);

// What a sentence about a step is made from. docs/facts.md lists them.
struct Fact;
using Facts = std::vector<Fact>;
struct Fact {
    std::string_view name;
    std::variant<std::monostate, int, std::string_view, Places, std::vector<Places>, Facts,
                 std::vector<Facts>>
        value;

    bool operator==(const Fact&) const = default;
};

// Why cells are decided, or why there is no solution.
struct Argument {
    Facts facts;
    Places support;  // the decided cells that it rests on
};

struct Step {
    std::string_view technique;
    Places wall;
    Places open;
    Argument argument;        // of a what-if: the contradiction at the end of its chain
    std::vector<Step> chain;  // of a what-if: from the other value to that contradiction
    std::vector<Step> cases;  // if that chain ends in a split: a what-if against each value
};

// Once a proof by cases has so many links, at all depths, its further cases are left out.
constexpr int kMostLinks = 2'000;

struct Request {
    Puzzle puzzle;
    Marks start;
    Tier max_tier = Tier::expert;
    std::vector<std::string> without;
    bool wants_steps = false;
    int most_steps = std::numeric_limits<int>::max();
    bool counts_links = false;  // for `longest_chain`, where no steps are wanted
    int most_links = kMostLinks;
};

// A step as the score sees it: its technique, and how many cells were undecided before it.
using Entry = std::pair<std::string_view, int>;

struct Trace {
    std::vector<Entry> entries;
    std::vector<Step> steps;  // if they were wanted
    int longest_chain = 0;    // if links were counted; the contradiction is one of them
    Marks marks;
    std::optional<Argument> contradiction;
};

// The trace is filled as the solve goes, so the watch's poll may take what is in it so far.
template <int Words>
void solve(const Request& request, Watch& watch, Trace& trace);

}  // namespace nurikave::deduction
