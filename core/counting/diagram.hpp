// All solutions as a decision diagram: a layer of states before each cell, and one at the end.
#pragma once

#include <array>
#include <vector>

#include "counting/counting.hpp"
#include "counting/numbers.hpp"

namespace nurikave::counting {

// Where a state leads if the cell is wall, and if it is open.
using Edges = std::array<StateId, 2>;
constexpr int kIfWall = 0;
constexpr int kIfOpen = 1;

class Diagram {
public:
    explicit Diagram(int cells) : edges_(cells), completions_(cells + 1) {}

    void add_layer(int cell, std::size_t states) {
        edges_[cell].assign(states, {kNoState, kNoState});
        bytes_ += states * sizeof(Edges);
    }

    std::size_t bytes() const { return bytes_; }
    std::vector<Edges>& edges_at(int cell) { return edges_[cell]; }

    // From the last layer back, drops the states that lead to no solution and counts the ways to
    // finish the others. All of the last layer are solutions. False if it needs too many bytes.
    bool finish(std::size_t last_states, std::size_t most_bytes, Watch& watch) {
        completions_.back().reset(1, 1);
        completions_.back().resize(1);
        completions_.back()[0][0] = 1;
        std::vector<StateId> new_ids(last_states, 0);
        std::size_t widest = 0;
        for (auto cell = std::ssize(edges_) - 1; cell >= 0; --cell) {
            std::vector<Edges>& layer = edges_[cell];
            const std::size_t layer_bytes = layer.size() * sizeof(Edges);
            // Dropping holds two layers' ids, and a copy of this one.
            const std::size_t id_bytes = (new_ids.size() + layer.size()) * sizeof(StateId);
            if (bytes_ + id_bytes + layer_bytes > most_bytes) return false;
            new_ids = drop_dead_ends(layer, new_ids, watch);
            const Table& later = completions_[cell + 1];
            const int digits = digits_for_sums(later);
            bytes_ += layer.size() * (sizeof(Edges) + digits * sizeof(Word)) - layer_bytes;
            // `wall_counts` will need two more layers of numbers.
            widest = std::max(widest, layer.size());
            if (bytes_ + 2 * widest * (digits + 1) * sizeof(Word) > most_bytes) return false;
            Table& counts = completions_[cell];
            counts.reset(digits, layer.size());
            counts.resize(layer.size());
            for (std::size_t state = 0; state < layer.size(); ++state) {
                watch.tick();
                for (const StateId next : layer[state]) {
                    if (next != kNoState) add(counts[state], number_in(later, next));
                }
            }
        }
        return true;
    }

    Number total() const {
        if (completions_.front().size() == 0) return {};
        const Digits digits = number_in(completions_.front(), 0);
        return {digits.begin(), digits.end()};
    }

    // For each cell: over its wall edges, the ways to get there times the ways to finish.
    std::vector<Number> wall_counts(Watch& watch) const {
        std::vector<Number> counts(edges_.size());
        Table ways, next_ways;
        ways.reset(1, 1);
        ways.resize(1);
        ways[0][0] = 1;
        for (std::size_t cell = 0; cell < edges_.size(); ++cell) {
            const Table& later = completions_[cell + 1];
            next_ways.reset(digits_for_sums(ways), later.size());
            next_ways.resize(later.size());
            counts[cell].resize(ways.width() + later.width() + 1);
            for (std::size_t state = 0; state < edges_[cell].size(); ++state) {
                watch.tick();
                const Digits here = number_in(ways, state);
                for (const StateId next : edges_[cell][state]) {
                    if (next != kNoState) add(next_ways[next], here);
                }
                if (const StateId next = edges_[cell][state][kIfWall]; next != kNoState) {
                    add_product(counts[cell].data(), here, number_in(later, next));
                }
            }
            std::swap(ways, next_ways);
        }
        return counts;
    }

    // The rank is below the total.
    Marks path_at(Number rank) const {
        Marks path(edges_.size(), kOpen);
        StateId state = 0;
        for (std::size_t cell = 0; cell < edges_.size(); ++cell) {
            const auto [if_wall, if_open] = edges_[cell][state];
            state = if_open;
            if (if_wall == kNoState) continue;
            const Digits with_wall = number_in(completions_[cell + 1], if_wall);
            if (is_less(rank, with_wall)) {
                path[cell] = kWall;
                state = if_wall;
            } else {
                subtract(rank, with_wall);
            }
        }
        return path;
    }

private:
    // Takes the new ids of the next layer's states, and gives those of this one's.
    static std::vector<StateId> drop_dead_ends(std::vector<Edges>& layer,
                                               const std::vector<StateId>& next_ids, Watch& watch) {
        std::vector<StateId> ids(layer.size(), kNoState);
        StateId kept = 0;
        for (std::size_t state = 0; state < layer.size(); ++state) {
            watch.tick();
            Edges edges = layer[state];
            for (StateId& next : edges) {
                if (next != kNoState) next = next_ids[next];
            }
            if (edges[kIfWall] == kNoState && edges[kIfOpen] == kNoState) continue;
            ids[state] = kept;
            layer[kept++] = edges;
        }
        layer.resize(kept);
        layer.shrink_to_fit();
        return ids;
    }

    std::vector<std::vector<Edges>> edges_;
    std::vector<Table> completions_;  // for each state, the ways to finish it
    std::size_t bytes_ = 0;
};

}  // namespace nurikave::counting
