#include "layouts/islands.hpp"

#include <algorithm>
#include <utility>

namespace nurikave::layouts::inline SIZED {
namespace {

constexpr double kClueMoves = 0.2;  // the share of changes that only move a clue inside its island
constexpr int kRepairs = 2;
constexpr int kPairings = 3;

CellSet islands_at(const Board& board, const Layout& layout, const CellSet& cells) {
    return board.flood(cells, board.all - layout.wall);
}

}  // namespace

bool is_loose(const Board& board, const Layout& layout, const CellSet& near) {
    const CellSet land = board.all - layout.wall;
    for (const Cell tip :
         (tips(board, land) & islands_at(board, layout, near)) - layout.clue_cells) {
        const CellSet gone = CellSet::of(tip), island = islands_at(board, layout, gone);
        for (const Cell spot : board.grow(island - gone, layout.wall) - board.grow(land - island)) {
            const CellSet wall = (layout.wall | gone) - CellSet::of(spot);
            if (!board.blocks_inside(wall) && board.flood(gone, wall) == wall) return true;
        }
    }
    return false;
}

Layout LayoutChanger::layout_of(const CellSet& wall, const CellSet& clue_cells) const {
    Layout layout{.wall = wall};
    add_islands(layout, board_.all - wall, clue_cells);
    return layout;
}

std::optional<Layout> LayoutChanger::changed(const Layout& layout, Cell cell) const {
    if (layout.wall.contains(cell) || random_.fraction() >= kClueMoves)
        return flipped(layout, cell);
    if (layout.clue_cells.contains(cell)) return std::nullopt;
    Layout moved = layout;
    move_clue_to(moved, cell);
    return moved;
}

void LayoutChanger::pair_clues(Layout& layout, Cell cell) const {
    for (int pairing = 0; pairing < kPairings; ++pairing) {
        const CellSet lone = layout.clue_cells - opposite(board_, layout.clue_cells);
        if (!lone) break;
        int skipped = random_.below(lone.size());
        const Cell clue = std::ranges::find_if(layout.numbers, [&](const Number& number) {
                              return lone.contains(number.cell) && skipped-- == 0;
                          })->cell;
        const Cell across = board_.opposite(clue);
        const CellSet island = islands_at(board_, layout, CellSet::of(clue));
        if (const CellSet places =
                island & opposite(board_, islands_at(board_, layout, lone) - island)) {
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

std::optional<Layout> LayoutChanger::flipped(const Layout& layout, Cell cell) const {
    const std::optional<CellSet> wall =
        repaired(layout.wall ^ CellSet::of(cell), CellSet::of(cell));
    if (!wall) return std::nullopt;
    const CellSet touched = islands_at(board_, layout, board_.grow(*wall ^ layout.wall));
    Layout result{*wall, layout.clue_cells - touched};
    result.numbers.reserve(layout.numbers.size() + 2);
    for (const Number& number : layout.numbers) {
        if (!touched.contains(number.cell)) result.numbers.push_back(number);
    }
    add_islands(result, (touched | layout.wall) - *wall, layout.clue_cells);
    return result;
}

// The wall, made legal by a few more flips: open a 2×2 block, or bridge a split.
std::optional<CellSet> LayoutChanger::repaired(CellSet wall, CellSet flipped) const {
    for (int repairs = 0; wall; ++repairs) {
        CellSet cures;
        if (const CellSet blocks = board_.blocks_inside(wall)) {
            cures = board_.block_cells(blocks.only_first());
        } else if (const CellSet piece = board_.first_piece(wall); piece != wall) {
            cures = board_.grow(piece) & board_.grow(wall - piece);
        } else {
            break;
        }
        if (repairs == kRepairs || flipped.covers(cures)) return std::nullopt;
        const CellSet cure = CellSet::of(any_cell(random_, cures - flipped));
        wall = wall ^ cure;
        flipped |= cure;
    }
    return wall;
}

void LayoutChanger::add_islands(Layout& layout, CellSet land, const CellSet& clue_cells) const {
    while (land) {
        const CellSet island = board_.first_piece(land);
        const Cell clue = any_cell(random_, first_not_empty(island & clue_cells, island));
        layout.clue_cells.add(clue);
        layout.numbers.push_back({clue, island.size()});
        land -= island;
    }
}

// Moves the clue of an open cell's island to that cell.
void LayoutChanger::move_clue_to(Layout& layout, Cell cell) const {
    const CellSet island = islands_at(board_, layout, CellSet::of(cell));
    std::erase_if(layout.numbers,
                  [&](const Number& number) { return island.contains(number.cell); });
    layout.numbers.push_back({cell, island.size()});
    layout.clue_cells -= island;
    layout.clue_cells.add(cell);
}

}  // namespace nurikave::layouts::inline SIZED
