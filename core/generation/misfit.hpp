// How far a layout is from the order, and from the looks.
#pragma once

#include "deduction/joining.hpp"
#include "generation/cave_moves.hpp"
#include "generation/looks.hpp"

namespace nurikave::generation::inline SIZED {

class Misfit {
public:
    Misfit(Context& context, const Looks& looks) : c_(context), looks_(looks) {
        for (int number = 0; !looks.numbers.empty() && number < looks.numbers.back(); ++number) {
            const auto up_to =
                std::ranges::upper_bound(looks.numbers, number) - looks.numbers.begin();
            shares_up_to_.push_back(static_cast<double>(up_to) /
                                    static_cast<double>(looks.numbers.size()));
        }
    }

    void rate(Layout& layout) {
        layout.breaches = breaches(layout);
        layout.misfit =
            kBreach * layout.breaches + (looks_.setters ? from_setters(layout, *looks_.setters)
                                                        : looks_.care * from_looks(layout));
        if (looks_.wants_snakes) layout.misfit += c_.polish.snakes * knots(layout);
        if (c_.is_cave()) layout.misfit += kUnseenFlip * CaveMoves(c_).unseen_flips(layout);
    }

    bool wants_snakes() const { return looks_.wants_snakes; }

    // The cells in and around a large island, while the largest is smaller than is wanted.
    CellSet around_short_island(const Layout& layout) const {
        const int largest = layout.largest();
        if (looks_.numbers.empty() || largest >= looks_.numbers.back()) return {};
        CellSet clues;
        for (const auto& [cell, value] : layout.numbers) {
            if (value >= kNearlyLargest * largest) clues.add(cell);
        }
        return board_.surround(board_.flood(clues, board_.all - layout.wall));
    }

private:
    static double beyond(double slack, double difference) {
        return std::max(0.0, std::abs(difference) - slack);
    }

    // The number in a clue's place, or 0.
    int number_at(const Layout& layout, const Clue& clue) const {
        const Cell cell = board_.cell_at(clue.row, clue.col);
        if (!layout.clue_cells.contains(cell)) return 0;
        return std::ranges::find(layout.numbers, cell, &Number::cell)->value;
    }

    int breaches(const Layout& layout) const {
        const Order& order = c_.order;
        const Numbers& allowed = looks_.theme.empty() ? order.numbers : looks_.theme;
        const CellSet& clues = layout.clue_cells;
        const auto from = [&](int low, int high) {
            return Range{std::min(low, looks_.large_enough), high};
        };
        int count = order.open_cells.miss(board_.area() - layout.wall.size()) +
                    order.clues.miss(clues.size()) + (clues - c_.partners(clues)).size() +
                    std::max(0, (clues - c_.pinned).size() - order.most_added);
        for (const auto& [cell, value] : layout.numbers) {
            if (!allowed.empty()) count += std::abs(nearest(allowed, value) - value);
        }
        for (const Clue& clue : order.pattern.clues) {
            const int number = number_at(layout, clue);
            if (clue.number != kUnknown) count += from(clue.number, clue.number).miss(number);
            if (number == 0) ++count;  // its island has another of the pattern's clues
        }
        return count + from(order.largest.low, order.largest.high).miss(layout.largest());
    }

    double from_looks(const Layout& layout) {
        const int clues = layout.clue_cells.size(), open = board_.area() - layout.wall.size();
        const double slack = kPlaceSlack + kPlaceSlackAClue * clues;
        const auto off = [&](int found, double share) {
            return share <= 0 ? kShunned * found : beyond(slack, found - share * clues);
        };
        double places = off((layout.clue_cells & board_.edge).size(), looks_.on_edge);
        const auto close = close_clues(board_, layout.clue_cells);
        for (std::size_t i = 0; i < close.size(); ++i) places += off(close[i], looks_.close[i]);
        return kClueOff * beyond(0.5, clues - looks_.clues) + kPlaceOff * places +
               kOpenCellOff *
                   beyond(std::max(1.0, kOpenSlack * board_.area()), open - looks_.open) +
               kNumberOff * odd_numbers(layout);
    }

    // By how much the numbers would have to rise and fall, in all, to be those that are wanted.
    double odd_numbers(const Layout& layout) {
        const int wanted = looks_.numbers.back();
        counts_.assign(wanted + 1, 0);
        int excess = 0, largest = 0;
        for (const Number& number : layout.numbers) {
            ++counts_[std::min(number.value, wanted)];
            excess += std::max(0, number.value - wanted);
            largest = std::max(largest, number.value);
        }
        if (looks_.has_huge_island) excess -= std::max(0, largest - wanted);
        // Solving favours 1s and small islands. A large board has too few solves to even that out.
        const bool leans = c_.has_large_islands();
        const auto count = static_cast<double>(layout.numbers.size());
        double distance =
            kShunned * excess + (leans ? kLargestOff * std::max(0, wanted - largest) : 0);
        for (int number = 1, so_far = 0; number < wanted; ++number) {
            so_far += counts_[number];
            const double share = shares_up_to_[number];
            const double slack = std::min(kNumberSlack, kSlackOfLarger * (1 - share)) * count;
            const double weight = leans && number == 1 ? kOneOff * (share > 0 ? 1 : kShunned) : 1;
            distance += weight * beyond(slack, so_far - share * count);
        }
        return distance;
    }

    // How far the islands are from snakes that cannot move, with a clue at the head.
    double knots(const Layout& layout) const {
        const CellSet& wall = layout.wall;
        const CellSet open = board_.all - wall, pairs = wall & Board::left_of(wall);
        const CellSet left = Board::left_of(open), right = Board::right_of(open);
        const CellSet up = board_.above(open), down = board_.below(open);
        const CellSet bends = open & (left | right) & (up | down);
        const CellSet by_pair = board_.above(pairs) | board_.below(pairs);
        const CellSet against_pool =
            (by_pair & Board::left_of(wall)) | Board::right_of(by_pair & wall);
        const CellSet spare =
            open - against_pool - layout.clue_cells - deduction::narrows_of(board_, open);
        const CellSet spots =
            board_.grow(board_.flood(spare, open), wall) - deduction::narrows_of(board_, wall);
        return kOpenBlock * board_.blocks_inside(open).size() + kBend * bends.size() +
               kLooseSpot * spots.size() +
               kInnerClue * (layout.clue_cells & (bends | (left & right) | (up & down))).size();
    }

    double from_setters(const Layout& layout, const Puzzle& setters) const {
        int largest = c_.is_cave() ? board_.area() : kLargestAdded;
        int added = layout.clue_cells.size(), changed = 0, excess = 0;
        for (const Clue& clue : setters.clues) {
            largest = std::max(largest, clue.number);
            const int number = number_at(layout, clue);
            if (number > 0) --added;
            if (number == 0 || (clue.number != kUnknown && clue.number != number)) ++changed;
        }
        for (const Number& number : layout.numbers) excess += std::max(0, number.value - largest);
        return kChangedClue * changed + kAddedClue * added + kExcessCell * excess;
    }

    Context& c_;
    const Board& board_ = c_.board;
    Looks looks_;
    std::vector<double> shares_up_to_;  // of the wanted numbers, for each from 0 below the largest
    std::vector<int> counts_;
};

}  // namespace nurikave::generation::inline SIZED
