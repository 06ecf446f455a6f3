// The decided cells that an argument rests on, and no others.
#pragma once

#include <algorithm>
#include <utility>

#include "deduction/technique.hpp"

namespace nurikave::deduction::inline SIZED {

// Of the cells that shut `inside` in, those that stand between it and `outside`.
inline CellSet fence_between(const Board& board, const CellSet& inside, const CellSet& outside) {
    const CellSet beyond = board.flood(outside, board.all - board.grow(inside));
    return board.neighbours(inside) & (board.grow(beyond) | outside);
}

// The decided cells that part these from the edge, if only `passable` can be crossed.
inline CellSet fence_to_edge(const Position& p, const CellSet& cells, const CellSet& passable) {
    const Board& board = p.board();
    return fence_between(board, board.flood(cells, passable | cells), board.edge) - p.free;
}

// The nearest of the `known` cells that these cannot get to, and the decided cells between.
inline CellSet fence_to_rest(const Position& p, const CellSet& cells, const CellSet& known,
                             const CellSet& gate = {}) {
    const Board& board = p.board();
    const CellSet inside = board.flood(cells, (known | p.free) - gate), rest = known - inside;
    if (!rest) return board.neighbours(inside) - p.free;
    CellSet near = gate ? gate : inside;
    while (!near.meets(rest)) near = board.grow(near);
    const CellSet other = (near & rest).only_first();
    return other | (fence_between(board, inside, other) - p.free);
}

// Finds what else an argument needs by trying it on boards with fewer marks.
template <class P>
class Supports {
public:
    explicit Supports(P clued) : clued_(std::move(clued)) {}

    // `holds` is asked of a position with the clues, the grounds' own support and some more marks.
    CellSet needed(const P& position, const Grounds& grounds, const auto& holds) {
        if (!grounds.surroundings) return grounds.support;
        const CellSet others = position.board().all - position.free - position.clues();
        int tries = 0;
        const auto suffice = [&](const CellSet& cells) {
            ++tries;
            const CellSet marks = (cells | grounds.support) - position.clues();
            try {
                P trial = clued_;
                trial.decide(marks & position.wall, marks & position.open);
                return holds(trial);
            } catch (const Contradiction&) {
                return false;
            }
        };
        CellSet area = grounds.surroundings;
        for (int steps = 1; !suffice(area & others); steps *= 2) {
            if (area == position.board().all) return grounds.support;
            for (int i = 0; i < steps; ++i) area = position.board().surround(area);
        }
        CellSet kept = (area & others) - grounds.support;
        for (int share = std::max(1, kept.size() / 2); tries < kMostTries;) {
            const int before = kept.size();
            for (CellSet untried = kept; untried && tries < kMostTries;) {
                CellSet part;
                for (int i = 0; i < share && untried; ++i) part |= untried.take_first();
                if (suffice(kept - part)) kept -= part;
            }
            if (share == 1 && kept.size() == before) break;
            share = std::max(1, share / 2);
        }
        const CellSet open = ((kept | grounds.support) & position.open) | position.clues();
        return kept | grounds.support | position.board().flood(kept & open, open);
    }

private:
    static constexpr int kMostTries = 300;  // past them it keeps too much, which is still true

    P clued_;  // with nothing decided but the clues
};

}  // namespace nurikave::deduction::inline SIZED
