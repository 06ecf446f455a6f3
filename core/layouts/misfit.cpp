#include "layouts/misfit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "layouts/caves.hpp"
#include "layouts/islands.hpp"

namespace nurikave::layouts::inline SIZED {
namespace {

// What each weighs.
constexpr double kBreach = 16;  // a cell by which a demand is missed
constexpr double kClueOff = 4.5;
constexpr double kOpenCellOff = 2;
constexpr double kNumberOff = 1.4;
constexpr double kPlaceOff = 2.2;
constexpr double kUnwatched = 3;  // a cell of a Cave that plainly gives a second solution

double beyond(double slack, double difference) {
    return std::max(0.0, std::abs(difference) - slack);
}

const Number* number_at(const Board& board, const Layout& layout, const Clue& clue) {
    const Cell cell = board.cell_at(clue.row, clue.col);
    if (!layout.clue_cells.contains(cell)) return nullptr;
    return &*std::ranges::find(layout.numbers, cell, &Number::cell);
}

int breaches_of(const Frame& frame, const Layout& layout) {
    const Board& board = frame.board;
    const int open = board.area() - layout.wall.size();
    int breaches = std::max({0, frame.least_open - open, open - frame.most_open}) +
                   std::max(0, (layout.clue_cells - frame.pinned).size() - frame.most_added);
    for (const Number& number : layout.numbers) breaches += frame.misses[number.value];
    for (const Clue& clue : frame.pattern.clues) {
        const Number* const number = number_at(board, layout, clue);
        if (number == nullptr) {
            breaches += 1 + clue.number;  // its island has another of the pattern's clues
        } else if (clue.number != kUnknown) {
            breaches += std::abs(number->value - clue.number);
        }
    }
    if (frame.is_symmetric) {
        breaches += (layout.clue_cells - opposite(board, layout.clue_cells)).size();
    }
    return layout.clue_cells ? breaches : breaches + 1;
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

// By how much the numbers would have to rise and fall, in all, to be those that are wanted.
double odd_numbers(const Layout& layout, const Looks& looks) {
    const int largest = static_cast<int>(looks.shares_up_to.size()) - 1;
    std::vector<int> counts(largest + 1);
    int excess = 0, lake = 0;
    for (const Number& number : layout.numbers) {
        ++counts[std::min(number.value, largest)];
        excess += std::max(0, number.value - largest);
        lake = std::max(lake, looks.has_lake ? number.value - largest : 0);
    }
    const auto count = static_cast<double>(layout.numbers.size());
    double distance = 2.0 * (excess - lake);
    for (int number = 1, so_far = 0; number < largest; ++number) {
        so_far += counts[number];
        distance += beyond(0.02 * count, so_far - looks.shares_up_to[number] * count);
    }
    return distance;
}

// How many clues too many or too few stand on the edge, or close to another in each way.
double odd_places(const Board& board, const CellSet& clues, const Looks& looks) {
    const int count = clues.size();
    const auto off = [&](const CellSet& cells, double share) {
        const int found = (cells & clues).size();
        // A setter who shuns something does so wholly.
        return share <= 0 ? 2.0 * found : beyond(0.4 + 0.03 * count, found - share * count);
    };
    return off(board.edge, looks.on_edge) + off(beside(board, clues), looks.beside) +
           off(diagonal_to(board, clues), looks.diagonal) +
           off(in_line_with(board, clues), looks.in_line);
}

double distance_from(const Board& board, const Layout& layout, const Looks& looks) {
    const int open = board.area() - layout.wall.size();
    return looks.care *
           (kClueOff * beyond(0.5, layout.clue_cells.size() - looks.clues) +
            kOpenCellOff * beyond(std::max(1.0, 0.01 * board.area()), open - looks.open) +
            kNumberOff * odd_numbers(layout, looks) +
            kPlaceOff * odd_places(board, layout.clue_cells, looks) +
            (looks.wants_snakes ? knots(board, layout) : 0));
}

// A setter minds a new clue less than a change to one of their own.
double distance_from(const Board& board, const Layout& layout, const Puzzle& setters) {
    int largest = setters.kind == Kind::cave ? board.area() : 9;
    int added = layout.clue_cells.size(), changed = 0, excess = 0;
    for (const Clue& clue : setters.clues) {
        largest = std::max(largest, clue.number);
        const Number* const kept = number_at(board, layout, clue);
        if (kept != nullptr) --added;
        if (kept == nullptr || (clue.number != kUnknown && clue.number != kept->value)) ++changed;
    }
    for (const Number& number : layout.numbers) excess += std::max(0, number.value - largest);
    return 14.0 * changed + 6.0 * added + 4.0 * excess;
}

}  // namespace

Misfit misfit_of(const Frame& frame, const Layout& layout, const Goal& goal) {
    const auto distance = [&](const auto& aim) { return distance_from(frame.board, layout, aim); };
    const int breaches = breaches_of(frame, layout);
    const int loose = frame.pattern.kind == Kind::cave ? unwatched(frame.board, layout).size() : 0;
    return {std::visit(distance, goal) + kBreach * breaches + kUnwatched * loose, breaches};
}

}  // namespace nurikave::layouts::inline SIZED
