// The cells that an island may hold, each with a variable, and the fences that explain its limits.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "learning/engine.hpp"
#include "learning/grid.hpp"
#include "learning/tuning.hpp"

namespace nurikave::learning {

// Its cells are known by their index here, in order of distance from the clue. All the islands of
// ? clues may be one `Island`, with several clues and no size.
struct Island {
    static constexpr int kFar = 1 << 20;

    int count() const { return static_cast<int>(cells.size()); }
    bool is_sized() const { return size != kUnknown; }
    bool is_vast() const { return count() > kMostCellsOfUsualRoom; }
    // No cell of the island is more steps than this from a clue.
    int reach() const { return is_sized() ? size - 1 : count(); }
    Literal owns(int index) const { return Literal::of(first.variable() + index); }
    Literal owns_cell(Cell cell) const {
        const auto offset = static_cast<std::size_t>(cell - least_cell);
        return owns(offset < indices.size() ? indices[offset] : count());
    }
    int index_of(Literal literal) const { return literal.variable() - first.variable(); }

    // Fills `steps` with each cell's distance from a clue, or kFar if that is beyond reach. Ways
    // end at a cell that `is_barred`. Gives how many cells are within reach and not barred.
    int measure(const auto& is_barred) {
        steps.assign(count() + 1, kFar);
        steps[count()] = 0;
        queue.resize(count() + 1);
        int end = 0;
        for (int index = 0; index < clues; ++index) {
            steps[index] = 0;
            if (!is_barred(index)) queue[end++] = index;
        }
        for (int head = 0; head < end && steps[queue[head]] < reach(); ++head) {
            const int further = steps[queue[head]] + 1;
            for (const int next : neighbours[queue[head]]) {
                // Without a branch, which the processor could not predict.
                const int is_new = steps[next] == kFar ? 1 : 0;
                steps[next] = std::min(steps[next], further);
                queue[end] = next;
                end += is_barred(next) ? 0 : is_new;
            }
        }
        return end;
    }

    // Adds the lost cells that, at that time, left no short enough way to `target` but by `gate`.
    void explain_distance(const Engine& engine, int target, int gate, int time, Literals& causes);

    // Adds the lost cells round all that, at that time, the clue could reach without `gate`.
    void explain_room(const Engine& engine, int gate, int time, Literals& causes);

    int size;
    int clues;  // so many of the first cells
    Literal first;
    Cells cells;
    std::vector<int> least_steps;
    Cell least_cell = 0;
    std::vector<std::int16_t> indices;  // of the cells from `least_cell` on, or `count()`
    // Where there is no neighbour it is `count()`, whose variable is false.
    std::vector<std::array<int, 4>> neighbours;

    std::int64_t blames = 0;  // how often its room was a reason
    bool is_counted = false;  // by patches

    // Room to work in.
    std::vector<int> steps;
    std::vector<int> steps_back;
    std::vector<int> queue;
};

constexpr int kNoGate = -1;

// An island that may hold a cell.
struct Owner {
    int island;
    Literal owns;
};

struct Islands {
    std::vector<Island> each;  // one without a size comes last
    Lists<Owner> owners;       // by cell, in order of their islands
};

}  // namespace nurikave::learning
