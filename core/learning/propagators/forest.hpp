// The edges that are true form no cycle.
#pragma once

#include <vector>

#include "learning/components.hpp"

namespace nurikave::learning {

struct Edge {
    int end;
    Literal literal;
};
using Graph = std::vector<std::vector<Edge>>;  // each edge is listed at both of its ends

class Forest final : public Propagator {
public:
    Forest(Engine& engine, const Graph& graph)
        : engine_(engine), graph_(graph), trees_(engine, static_cast<int>(graph.size())) {
        for (int node = 0; node < std::ssize(graph); ++node) {
            for (const Edge edge : graph[node]) {
                if (edge.end < node) continue;
                engine.listen(edge.literal, *this, static_cast<int>(edges_.size()));
                edges_.emplace_back(node, edge);
            }
        }
    }

    bool notice(int index) override {
        const int start = edges_[index].first;
        const Edge edge = edges_[index].second;
        const int one = trees_.root_of(start), other = trees_.root_of(edge.end);
        if (one == other) return engine_.imply(~edge.literal, *this, {start, edge.end});
        trees_.join(one, other, [&](int node) {
            const int across = trees_.root_of(node) == one ? other : one;
            for (const auto [end, literal] : graph_[node]) {
                if (trees_.root_of(end) != across || !engine_.is_free(literal)) continue;
                engine_.imply(~literal, *this, {node, end});
            }
        });
        return true;
    }

    // The path between the edge's ends.
    void explain(Literal implied, Note note, int time, Literals& causes) override {
        const auto [start, goal] = note;
        came_by_.assign(graph_.size(), {kUnseen, kTrue});
        came_by_[start].end = start;
        queue_ = {start};
        for (std::size_t head = 0; came_by_[goal].end == kUnseen; ++head) {
            const int node = queue_[head];
            for (const auto [end, literal] : graph_[node]) {
                if (came_by_[end].end != kUnseen || literal == ~implied) continue;
                if (!engine_.was_true(literal, time)) continue;
                came_by_[end] = {node, literal};
                queue_.push_back(end);
            }
        }
        for (int node = goal; node != start; node = came_by_[node].end) {
            causes.push_back(came_by_[node].literal);
        }
    }

private:
    static constexpr int kUnseen = -1;

    Engine& engine_;
    Graph graph_;
    std::vector<std::pair<int, Edge>> edges_;
    Components trees_;
    std::vector<Edge> came_by_;
    std::vector<int> queue_;
};

}  // namespace nurikave::learning
