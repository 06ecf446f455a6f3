#include "layouts/misfit.hpp"

#include <algorithm>
#include <cmath>

namespace nurikave::layouts::inline SIZED {
namespace {

constexpr int kBreach = 8;  // what missing a setting by one cell weighs

int excess_over(int limit, const Layout& layout) {
    int excess = 0;
    for (const Number& number : layout.numbers) excess += std::max(0, number.value - limit);
    return excess;
}

// How far the islands are from snakes with a clue at the head, which are all that the easy
// techniques can follow on a crowded board.
int knots(const Board& board, const Layout& layout) {
    const CellSet land = board.all - layout.wall;
    const CellSet left = Board::left_of(land), right = Board::right_of(land);
    const CellSet up = board.above(land), down = board.below(land);
    const CellSet forks = land & ((left & right & (up | down)) | (up & down & (left | right)));
    const CellSet inner_clues = layout.clue_cells - tips(board, land);
    return 2 * board.blocks_inside(land).size() + 2 * inner_clues.size() + forks.size();
}

}  // namespace

Misfit misfit_of(const Board& board, const Layout& layout, const Style& style) {
    int open = 0, ones = 0, twos = 0, largest = 0;
    for (const auto& [cell, size] : layout.numbers) {
        open += size;
        ones += size == 1 ? 1 : 0;
        twos += size == 2 ? 1 : 0;
        largest = std::max(largest, size);
    }
    const auto count = static_cast<double>(layout.numbers.size());
    const int lake = style.has_lake ? std::max(0, largest - style.largest) : 0;
    double looks = 4 * std::max(0.0, std::abs(count - style.islands) - 0.5) +
                   1.5 * std::max(0.0, std::abs(open - style.open) - style.open_slack) +
                   4 * std::max(0.0, ones - style.share_of_ones * count) +
                   1.5 * std::max(0.0, twos - style.share_of_twos * count) +
                   3 * (excess_over(style.largest, layout) - lake);
    if (style.wants_snakes) looks += knots(board, layout);

    int breaches = excess_over(style.max_island, layout) +
                   std::max({0, style.least_open - open, open - style.most_open});
    if (style.is_symmetric) {
        breaches += (layout.clue_cells - opposite(board, layout.clue_cells)).size();
    }
    return {style.care * looks + kBreach * breaches, breaches};
}

Misfit misfit_of(const Board& board, const Layout& layout, const Puzzle& setters) {
    auto changes = static_cast<int>(setters.clues.size() + layout.numbers.size());
    int largest = 9;
    for (const auto& [row, col, number] : setters.clues) {
        largest = std::max(largest, number);
        const auto kept = std::ranges::find(layout.numbers, board.cell_at(row, col), &Number::cell);
        if (kept == layout.numbers.end()) continue;
        changes -= number == kUnknown || number == kept->value ? 2 : 1;
    }
    return {4.0 * changes + 2.0 * excess_over(largest, layout), 0};
}

}  // namespace nurikave::layouts::inline SIZED
