// Changing a Cave. Each flip keeps the cave in one piece and every wall joined to the edge.
#pragma once

#include "layouts/layout.hpp"

namespace nurikave::layouts::inline SIZED {

// How likely a flip should be; 0 if it is not legal.
double flip_odds(const Board& board, const CellSet& land, Cell cell);

// What clues on these open cells would say.
Numbers counts_seen(const Board& board, const CellSet& land, const CellSet& cells);

// The clues that are shown or hidden together with this one.
inline CellSet group_of(const Frame& frame, Cell cell) {
    return CellSet::of(cell) | CellSet::of(frame.is_symmetric ? frame.board.opposite(cell) : cell);
}

// The cells that could flip without any clue noticing.
CellSet unwatched(const Board& board, const Layout& layout);

class CaveChanger final : public Changer {
public:
    CaveChanger(const Frame& frame, Random& random)
        : frame_(frame), board_(frame.board), random_(random) {}

    Layout layout_of(const CellSet& wall, const CellSet& places) const override;
    std::optional<Layout> changed(const Layout& layout, Cell cell) const override;

    // A sparse draft is loose all over, so this weighs in its misfit instead.
    bool is_loose(const Layout& /*layout*/, const CellSet& /*near*/) const override {
        return false;
    }

private:
    std::optional<Layout> flipped(const Layout& layout, Cell cell) const;
    std::optional<Layout> with_clue_at(const Layout& layout, Cell cell) const;

    const Frame& frame_;
    const Board& board_;
    Random& random_;
};

}  // namespace nurikave::layouts::inline SIZED
