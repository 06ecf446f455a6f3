// Changing a Nurikabe, which has one clue an island.
#pragma once

#include "layouts/layout.hpp"

namespace nurikave::layouts::inline SIZED {

// The open cells with at most one open neighbour.
inline CellSet tips(const Board& board, const CellSet& land) {
    return land - board.beside_two(land);
}

class IslandChanger final : public Changer {
public:
    IslandChanger(const Frame& frame, Random& random)
        : frame_(frame), board_(frame.board), random_(random) {}

    Layout layout_of(const CellSet& wall, const CellSet& places) const override;
    std::optional<Layout> changed(const Layout& layout, Cell cell) const override;
    bool is_loose(const Layout& layout, const CellSet& near) const override;

private:
    void pair_clues(Layout& layout, Cell cell) const;
    std::optional<Layout> flipped(const Layout& layout, Cell cell) const;
    std::optional<CellSet> repaired(CellSet wall, CellSet kept) const;
    void add_islands(Layout& layout, CellSet land, const CellSet& places) const;
    bool move_clue_to(Layout& layout, Cell cell) const;
    CellSet islands_at(const Layout& layout, const CellSet& cells) const;

    const Frame& frame_;
    const Board& board_;
    Random& random_;
};

}  // namespace nurikave::layouts::inline SIZED
