#include "layouts/sowing.hpp"

#include <algorithm>
#include <utility>

namespace nurikave::layouts::inline SIZED {
namespace {

// What each costs, in decided cells. Higher costs give sparser puzzles, but far more dead ends.
constexpr double kClue = 4.2;
constexpr double kTwo = 1;  // which is the easiest clue to place, and would crowd the others out
constexpr double kClueBesideAnother = 4.2;
constexpr double kClueNearAnother = 0.6;
constexpr double kClueOnEdge = 0.4;
constexpr double kSowingWarmth = 0.9;

// With a clue put on an undecided cell, or one near it moved there, renumbered or taken away.
Layout resown(const Board& board, Random& random, Layout layout, Cell cell, int number) {
    const CellSet around = board.grow(board.grow(board.grow(CellSet::of(cell))));
    const double choice = random.fraction();
    if (around.meets(layout.clue_cells) && choice < 0.65) {
        const Cell old = any_cell(random, around & layout.clue_cells);
        std::erase_if(layout.numbers, [&](const Number& each) { return each.cell == old; });
        layout.clue_cells.remove(old);
        if (choice < 0.1) return layout;
        if (choice > 0.5) cell = old;
    }
    layout.clue_cells.add(cell);
    layout.numbers.push_back({cell, number});
    return layout;
}

double cost_of(const Board& board, const Layout& layout) {
    const CellSet& clues = layout.clue_cells;
    const auto twos = std::ranges::count(layout.numbers, 2, &Number::value);
    return kClue * clues.size() + kTwo * static_cast<double>(twos) +
           kClueBesideAnother * (clues & beside(board, clues)).size() +
           kClueNearAnother *
               (clues & (diagonal_to(board, clues) | in_line_with(board, clues))).size() +
           kClueOnEdge * (clues & board.edge).size();
}

}  // namespace

std::optional<Layout> sown(Watch& watch, const Board& board, Trials& trials, Random& random,
                           Tier tier, const std::vector<int>& numbers, int most_wall,
                           int most_solves) {
    Layout now;
    CellSet undecided = board.all;
    double worth = 0;
    for (int solves = 0; undecided && solves < most_solves; ++solves) {
        const Cell cell = any_cell(random, undecided);
        Layout next = resown(board, random, now, cell, numbers[random.below(numbers.size())]);
        const auto decided = trials.decided(watch, tier, next.numbers);
        if (!decided || decided->wall.size() > most_wall) continue;
        const CellSet known = decided->wall | decided->open;
        const double its_worth = known.size() - cost_of(board, next);
        const bool is_worse = its_worth < worth - kSowingWarmth * random.tolerance();
        if (is_worse && known != board.all) continue;
        now = std::move(next);
        now.wall = decided->wall;
        undecided = board.all - known;
        worth = its_worth;
    }
    if (undecided) return std::nullopt;
    return now;
}

}  // namespace nurikave::layouts::inline SIZED
