// What all the states of one search have in common.
#pragma once

#include <cstdint>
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
        : grid(rows, cols), is_draft(is_draft), visits_(grid.square_at(rows, 0)) {}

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
        const Squares all = allowed;
        const auto steps = grid.steps();
        int visited = 0;
        const auto enter = [&](Square square, Square parent) {
            allowed.drop(square);
            visits_[square] = {parent, visited, visited, 0, marked.has(square)};
            ++visited;
            return square;
        };
        for (Square square = enter(root, -1); square >= 0;) {
            Visit& here = visits_[square];
            if (here.steps_tried < 4) {
                const Square next = square + steps[here.steps_tried++];
                if (allowed.has(next)) {
                    square = enter(next, square);
                } else if (all.has(next)) {
                    here.earliest = std::min(here.earliest, visits_[next].order);
                }
                continue;
            }
            square = here.parent;
            if (square < 0) break;
            Visit& parent = visits_[square];
            if (here.earliest >= parent.order) visit(square, visited - here.order, here.has_marked);
            parent.earliest = std::min(parent.earliest, here.earliest);
            parent.has_marked |= here.has_marked;
        }
        work += 16 * std::int64_t{visited};
        return all - allowed;
    }

private:
    struct Visit {
        Square parent;
        int order;
        int earliest;  // the least order that it, or a square walked to from it, is beside
        std::uint8_t steps_tried;
        bool has_marked;
    };

    std::vector<Visit> visits_;
};

}  // namespace nurikave::search::inline SIZED
