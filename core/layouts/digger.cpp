#include "layouts/digger.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace nurikave::layouts::inline SIZED {
namespace {

// The odds of a flip, by how many neighbours share the cell's colour. Favouring those that lengthen
// the outline gives corridors, not blobs.
constexpr std::array kOdds{0.0, 0.135, 0.37, 1.0, 0.0};
constexpr int kSweeps = 10;
constexpr std::array kCrosses{0, 0, 0, 0, 1, 1, 2};  // each cave draws how many it has

}  // namespace

CellSet Digger::cave(Watch& watch) const {
    std::vector<Cell> cells;
    for (const Cell cell : style_.has_crosses ? board_.all - crosses() : board_.all) {
        cells.push_back(cell);
    }
    CellSet land = board_.all;
    int excess = board_.area() - style_.size;
    const int sweeps = std::max(kSweeps, std::min(board_.rows, board_.cols));  // walls grow inwards
    for (int sweep = 0; sweep < 10 * sweeps && (sweep < sweeps || std::abs(excess) > 1); ++sweep) {
        for (int step = 0; step < board_.area(); ++step) {
            watch.tick();
            const Cell cell = cells[random_.below(cells.size())];
            const int after = land.contains(cell) ? excess - 1 : excess + 1;
            if (std::abs(after) > std::max(1, std::abs(excess))) continue;
            if (random_.fraction() >= odds(land, cell)) continue;
            land = land ^ CellSet::of(cell);
            excess = after;
        }
    }
    return land;
}

// A cell may flip if one open arc and one wall arc surround it, both on its sides.
double Digger::odds(const CellSet& land, Cell cell) const {
    const int down = board_.stride;
    const std::array ring{-down - 1, -down, -down + 1, 1, down + 1, down, down - 1, -1};
    int arcs = 0, alike = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const bool is_open = land.contains(cell + ring[i]);
        if (is_open != land.contains(cell + ring[(i + 1) % ring.size()])) ++arcs;
        if (i % 2 == 1 && is_open == land.contains(cell)) ++alike;
    }
    if (arcs != 2) return 0;
    if (style_.walls_in_sight && board_.grow(land ^ CellSet::of(cell)) != board_.all) return 0;
    return kOdds[alike];
}

CellSet Digger::crosses() const {
    CellSet clear;
    for (int count = kCrosses[random_.below(kCrosses.size())]; count > 0; --count) {
        const int row = random_.below(board_.rows);
        const int col = random_.below(board_.cols);
        CellSet more = clear;
        for (int other = 0; other < board_.cols; ++other) more.add(board_.cell_at(row, other));
        for (int other = 0; other < board_.rows; ++other) more.add(board_.cell_at(other, col));
        if (5 * more.size() <= 3 * style_.size) clear = more;
    }
    return clear;
}

int count_seen(const Board& board, const CellSet& land, Cell cell) {
    int count = 1;
    for (const int step : board.directions()) count += land.run_after(cell, step);
    return count;
}

}  // namespace nurikave::layouts::inline SIZED
