// The one way into the search: plain data in, plain data out.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "boundary/puzzle.hpp"
#include "boundary/watch.hpp"

namespace nurikave::search {

// A set of cells as the bytes of a number, lowest first, with the bit row * (cols + 1) + col.
using Bitboard = std::vector<std::uint8_t>;

// Where an island can lie.
struct IslandBounds {
    Bitboard core;  // its cells that are known to be joined to the clue
    Bitboard held;  // all of its known cells
    Bitboard room;  // the cells that it may cover
};

// What holds in every solution that has not been given yet.
struct Remainder {
    Marks marks;
    std::vector<IslandBounds> islands;  // the unfinished ones, in Nurikabe
};

// Lists solutions, each once.
class Search {
public:
    Search() = default;
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    virtual ~Search() = default;

    // Nothing if there are no more, or if all the work so far has passed `most_work`. Work is
    // counted, never timed, in units of very roughly a nanosecond.
    virtual std::optional<Marks> next(std::int64_t most_work, Watch& watch) = 0;

    // Nothing once all solutions have been given.
    virtual std::optional<Remainder> remainder() const = 0;
};

struct Question {
    Puzzle puzzle;
    Marks marks;            // that a solution must fit
    Marks liked;            // the value to try first for each cell, where that is not open
    bool is_draft = false;  // an island may have no clue, and then has any size
};

template <int Words>
std::unique_ptr<Search> start_search(const Question& question);

}  // namespace nurikave::search
