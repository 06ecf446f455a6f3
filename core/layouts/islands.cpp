#include "layouts/islands.hpp"

#include <algorithm>
#include <utility>

namespace nurikave::layouts::inline SIZED {
namespace {

constexpr double kClueMoves = 0.2;  // the share of changes that only move a clue inside its island
constexpr double kSwaps = 0.4;      // the share of flips that come with one the other way
constexpr int kRepairs = 2;
constexpr int kPairings = 3;

}  // namespace

Layout IslandChanger::layout_of(const CellSet& wall, const CellSet& places) const {
    Layout layout{.wall = wall};
    add_islands(layout, board_.all - wall, places);
    return layout;
}

std::optional<Layout> IslandChanger::changed(const Layout& layout, Cell cell) const {
    std::optional<Layout> result;
    if (layout.wall.contains(cell) ||
        (!frame_.fixed.contains(cell) && random_.fraction() >= kClueMoves)) {
        result = flipped(layout, cell);
    } else if (Layout moved = layout; move_clue_to(moved, cell)) {
        result = std::move(moved);
    }
    if (result && frame_.is_symmetric) pair_clues(*result, cell);
    return result;
}

// An island could move one of its tips, and leave a legal wall.
bool IslandChanger::is_loose(const Layout& layout, const CellSet& near) const {
    const CellSet land = board_.all - layout.wall;
    for (const Cell tip : (tips(board_, land) & islands_at(layout, near)) - layout.clue_cells) {
        const CellSet gone = CellSet::of(tip), island = islands_at(layout, gone);
        for (const Cell spot :
             board_.grow(island - gone, layout.wall) - board_.grow(land - island)) {
            const CellSet wall = (layout.wall | gone) - CellSet::of(spot);
            if (!board_.blocks_inside(wall) && board_.flood(gone, wall) == wall) return true;
        }
    }
    return false;
}

// Follows a change at a cell with a few more that give lone clues a partner opposite.
void IslandChanger::pair_clues(Layout& layout, Cell cell) const {
    for (int pairing = 0; pairing < kPairings; ++pairing) {
        const CellSet lone = layout.clue_cells - opposite(board_, layout.clue_cells);
        if (!lone) break;
        const Cell clue = any_cell(random_, lone), across = board_.opposite(clue);
        const CellSet island = islands_at(layout, CellSet::of(clue));
        if (const CellSet places = island & opposite(board_, islands_at(layout, lone) - island)) {
            const Cell place = places.contains(cell) ? cell : any_cell(random_, places);
            move_clue_to(layout, place);
            move_clue_to(layout, board_.opposite(place));
        } else if (layout.wall.contains(across) || random_.fraction() < 0.5) {
            auto result = flipped(layout, random_.fraction() < 0.7 ? across : clue);
            if (result) layout = std::move(*result);
        } else {
            move_clue_to(layout, across);
        }
    }
}

std::optional<Layout> IslandChanger::flipped(const Layout& layout, Cell cell) const {
    if (frame_.fixed.contains(cell)) return std::nullopt;
    CellSet flip = CellSet::of(cell);
    if (random_.fraction() < kSwaps) {  // the island keeps its size
        const CellSet island = islands_at(layout, board_.grow(flip));
        const CellSet others = layout.wall.contains(cell) ? island - layout.clue_cells
                                                          : board_.grow(island - flip, layout.wall);
        if (others - frame_.fixed) flip.add(any_cell(random_, others - frame_.fixed));
    }
    const std::optional<CellSet> wall = repaired(layout.wall ^ flip, frame_.fixed | flip);
    if (!wall) return std::nullopt;
    const CellSet touched = islands_at(layout, board_.grow(*wall ^ layout.wall));
    Layout result{*wall, layout.clue_cells - touched};
    result.numbers.reserve(layout.numbers.size() + 2);
    for (const Number& number : layout.numbers) {
        if (!touched.contains(number.cell)) result.numbers.push_back(number);
    }
    add_islands(result, (touched | layout.wall) - *wall, layout.clue_cells);
    return result;
}

// The wall, made legal by a few more flips: open a 2×2 block, or bridge a split.
std::optional<CellSet> IslandChanger::repaired(CellSet wall, CellSet kept) const {
    for (int repairs = 0; wall; ++repairs) {
        CellSet cures;
        if (const CellSet blocks = board_.blocks_inside(wall)) {
            cures = board_.block_cells(blocks.only_first());
        } else if (const CellSet piece = board_.first_piece(wall); piece != wall) {
            cures = board_.grow(piece) & board_.grow(wall - piece);
        } else {
            break;
        }
        if (repairs == kRepairs || kept.covers(cures)) return std::nullopt;
        const CellSet cure = CellSet::of(any_cell(random_, cures - kept));
        wall = wall ^ cure;
        kept |= cure;
    }
    return wall;
}

void IslandChanger::add_islands(Layout& layout, CellSet land, const CellSet& places) const {
    while (land) {
        const CellSet island = board_.first_piece(land);
        const CellSet liked = first_not_empty(island & frame_.pinned, island & places);
        const Cell clue = any_cell(random_, first_not_empty(liked, island));
        layout.clue_cells.add(clue);
        layout.numbers.push_back({clue, island.size()});
        land -= island;
    }
}

// Moves the clue of an open cell's island to that cell. False if it stays where it is.
bool IslandChanger::move_clue_to(Layout& layout, Cell cell) const {
    const CellSet island = islands_at(layout, CellSet::of(cell));
    if (layout.clue_cells.contains(cell) || island.meets(frame_.pinned)) return false;
    std::erase_if(layout.numbers,
                  [&](const Number& number) { return island.contains(number.cell); });
    layout.numbers.push_back({cell, island.size()});
    layout.clue_cells -= island;
    layout.clue_cells.add(cell);
    return true;
}

CellSet IslandChanger::islands_at(const Layout& layout, const CellSet& cells) const {
    return board_.flood(cells, board_.all - layout.wall);
}

}  // namespace nurikave::layouts::inline SIZED
