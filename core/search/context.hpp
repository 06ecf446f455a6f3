// What all the states of one search have in common.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "boundary/watch.hpp"
#include "search/grid.hpp"

namespace nurikave::search::inline SIZED {

struct Shading {
    Squares wall;
    Squares land;
};

inline Shading as_wall(Square square) { return {.wall = Squares::just(square)}; }
inline Shading as_land(Square square) { return {.land = Squares::just(square)}; }

class Context {
public:
    Context(int rows, int cols, bool is_draft)
        : grid(rows, cols), is_draft(is_draft), visits_(grid.square_at(rows + 2, 0)) {}

    Grid grid;
    bool is_draft;
    Watch* watch = nullptr;
    std::int64_t work = 0;
    std::int64_t most_work = 0;
    std::int64_t tries = 0;  // calls of a state's `assume`

    bool is_spent() const { return work > most_work; }
    Squares undecided(const Shading& shading) const {
        return grid.squares - shading.wall - shading.land;
    }

    // Counts so many operations on sets.
    void spend(int operations) {
        work += std::int64_t{operations} * kWords;
        watch->tick();
    }

    // Walks depth first from `root` over `allowed`. For each square that cuts others off from the
    // root, calls `visit` with it, how many it cuts off, and whether one of those is `marked`.
    // Gives the squares that were reached.
    Squares each_cut(Square root, Squares allowed, const Squares& marked, const auto& visit) {
        const auto steps = grid.steps();
        Visit* const visits = visits_.data() + grid.pitch;
        allowed.each([&](Square square) { visits[square].is_waiting = 1; });
        int visited = 0;
        // The squares beside a new one that were visited before are all on the way to it.
        const auto enter = [&](Square square, Square parent) {
            int earliest = visited;
            for (const int step : steps) earliest = std::min(earliest, visits[square + step].order);
            visits[square] = {parent, visited++, earliest, 0, marked.has(square)};
            return square;
        };
        for (Square square = enter(root, -1); square >= 0;) {
            // With one test for all four sides, the processor guesses wrong far less often.
            unsigned waiting = 0;
            for (int side = 0; side < 4; ++side) {
                waiting |= unsigned{visits[square + steps[side]].is_waiting} << side;
            }
            if (waiting != 0) {
                square = enter(square + steps[std::countr_zero(waiting)], square);
                continue;
            }
            Visit& here = visits[square];
            const int order = std::exchange(here.order, kNotOnTheWay);
            square = here.parent;
            if (square < 0) break;
            Visit& parent = visits[square];
            if (here.earliest >= parent.order) visit(square, visited - order, here.has_marked);
            parent.earliest = std::min(parent.earliest, here.earliest);
            parent.has_marked |= here.has_marked;
        }
        work += 16 * std::int64_t{visited};
        if (visited == allowed.count()) return allowed;
        Squares(allowed).each([&](Square square) {
            if (std::exchange(visits[square].is_waiting, 0) != 0) allowed.drop(square);
        });
        return allowed;
    }

private:
    static constexpr int kNotOnTheWay = 1 << 30;

    struct Visit {
        Square parent = -1;
        int order = kNotOnTheWay;
        int earliest = 0;  // the least order that it, or a square walked to from it, is beside
        std::uint8_t is_waiting = 0;
        bool has_marked = false;
    };

    std::vector<Visit> visits_;  // with a spare row above and below
};

}  // namespace nurikave::search::inline SIZED
