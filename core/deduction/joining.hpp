// Cells of one colour that must be joined: to each other, or each to the board's edge.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "deduction/position.hpp"

namespace nurikave::deduction::inline SIZED {

// The cells whose clear neighbours form two or more arcs. Nothing off the board is clear.
CellSet narrows_of(const Board& board, const CellSet& clear);

class Joining {
public:
    enum class To : std::uint8_t { each_other, edge };

    // `fault` names the contradiction of a known cell that cannot be joined.
    Joining(const Board& board, std::string_view fault, To target)
        : fault_(fault), to_edge_(target == To::edge) {
        if (board.rows == 1 || board.cols == 1) suspects_ = board.all;
    }

    // The undecided cells that cannot be joined.
    CellSet cut_off(const Position& position, const CellSet& known);

    // Gives `take` each undecided cell that a join must pass through, and the known cells behind
    // it, for as long as it returns true.
    void each_bottleneck(const Position& position, const CellSet& known, const auto& take) {
        if (!known) return;
        cut_off(position, known);  // which throws if a join is already lost
        update_suspects(position, known);
        const CellSet passable = known | position.free;
        for (const Cell cell : CellSet(suspects_)) {
            position.tick();
            const CellSet gate = CellSet::of(cell);
            const CellSet behind = unjoined(position.board(), known, passable - gate);
            if (!behind.meets(known)) {
                suspects_ -= gate;
                idle_ |= gate;
                pockets_ |= behind;
            } else if (!take(gate, behind & known)) {
                return;
            }
        }
    }

private:
    CellSet unjoined(const Board& board, const CellSet& known, const CellSet& passable) const;
    void update_suspects(const Position& position, const CellSet& known);

    std::string_view fault_;
    bool to_edge_;
    std::optional<CellSet> joined_;  // the passable cells when all were last found joined
    CellSet blocked_;                // the other cells when the suspects were last updated
    CellSet suspects_;
    // An idle cell cuts off only pockets with no known cell, so it waits until they hold one.
    CellSet idle_;
    CellSet pockets_;
};

}  // namespace nurikave::deduction::inline SIZED
