// The one way into the counter: plain data in, plain data out.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "boundary/puzzle.hpp"
#include "boundary/watch.hpp"

namespace nurikave::counting {

// A whole number of any size, in base 2^64 with its lowest digit first.
using Number = std::vector<std::uint64_t>;

struct Problem {
    Puzzle puzzle;
    Marks marks;                 // that a solution must fit
    bool keeps_diagram = false;  // of all solutions, for `wall_counts` and `solution_at`
};

enum class Outcome : std::uint8_t { counted, unfinished, too_large };

// Decides one cell after another, and keeps a count for each state of the frontier between the
// decided cells and the rest.
class Counter {
public:
    Counter() = default;
    Counter(const Counter&) = delete;
    Counter& operator=(const Counter&) = delete;
    virtual ~Counter() = default;

    // Goes on until it has carried so many more states past a cell, or would hold too many bytes.
    // It may not go on after any outcome but `unfinished`.
    virtual Outcome advance(std::int64_t states, std::size_t most_bytes, Watch& watch) = 0;

    virtual std::int64_t states() const = 0;  // carried so far
    virtual std::size_t bytes() const = 0;

    // These need the outcome `counted`, and the last two the diagram.
    virtual Number total() const = 0;
    virtual std::vector<Number> wall_counts(Watch& watch) const = 0;  // in reading order
    // Solutions are ranked from 0, by their first difference in `cell_order`: wall is lower.
    virtual Marks solution_at(Number rank) const = 0;
};

std::unique_ptr<Counter> start_counter(const Problem& problem, Watch& watch);

// The order in which a counter decides the cells.
Places cell_order(const Puzzle& puzzle, const Marks& marks);

}  // namespace nurikave::counting
