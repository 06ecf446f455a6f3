// Two quick ways to a solvable Cave whose clues may stand anywhere.
#pragma once

#include "generation/cave_moves.hpp"
#include "generation/looks.hpp"
#include "generation/solver.hpp"

namespace nurikave::generation::inline SIZED {

class CaveStart {
public:
    CaveStart(Context& context, Solver& solver, Looks& looks, const Techniques& techniques)
        : c_(context), solver_(solver), looks_(looks), techniques_(techniques) {}

    // A sparse one is made from its clues, and then keeps to numbers as small as theirs.
    Layout from(const CellSet& wall) {
        const int largest = looks_.numbers.back();
        const bool is_sparse =
            looks_.clues < kSparseDensity * board_.area() && largest <= kLargestPlaced;
        // Only all of the medium techniques see every broken rule.
        const bool is_plain =
            c_.is_free() && !c_.is_large() && c_.order.level == 0 && c_.order.without.empty();
        const auto placed = is_sparse && is_plain && techniques_.max_tier > Tier::easy
                                ? clues_first()
                                : std::nullopt;
        for (int number = 1; placed && number <= largest; ++number) looks_.theme.push_back(number);
        return placed ? *placed : answer_first(wall);
    }

private:
    // Digs on from `wall` until the techniques finish with a clue in every place, and shows enough.
    Layout answer_first(const CellSet& wall) {
        Layout now = with_all_clues(dug(wall));
        const auto move = [&](const Layout& from) -> std::optional<Layout> {
            const Cell cell = c_.any_cell(board_.grow(from.stuck | c_.partners(from.stuck)));
            const CellSet next = from.wall ^ CellSet::of(cell);
            if (odds(from.wall, cell) == 0 || size_miss(next) > size_miss(from.wall)) return {};
            return with_all_clues(next);
        };
        const auto cost = [&](Layout& layout, double /*most*/) {
            layout.stuck = solver_.undecided(techniques_, layout, board_.all);
            return layout.stuck.size();
        };
        const Effort effort{kDiggingTries * board_.area()};
        return anneal(now, effort, move, c_.heat(kDiggingHeat), cost, is_done)
                   ? with_few_clues(now)
                   : moves_.layout_of(now.wall, {});
    }

    // Puts small clues on a blank board until they decide every cell. That takes fewer of them, but
    // heeds no order.
    std::optional<Layout> clues_first() {
        const auto cost = [&](Layout& layout, double /*most*/) {
            const auto found = solver_.decided(techniques_, layout.numbers, {}, board_.all);
            if (!found || found->wall.size() > board_.area() - kLeastOfOpen * looks_.open)
                return kInfinity;
            layout.wall = found->wall;
            layout.stuck = board_.all - found->cells();
            if (!layout.stuck) return -kInfinity;
            const auto [beside, diagonal, in_line] = close_clues(board_, layout.clue_cells);
            const auto twos =
                static_cast<int>(std::ranges::count(layout.numbers, 2, &Number::value));
            return layout.stuck.size() + kPlacedClue * (layout.clue_cells.size() + beside) +
                   kPlacedTwo * twos + kPlacedNear * (diagonal + in_line) +
                   kPlacedOnEdge * (layout.clue_cells & board_.edge).size();
        };
        const auto move = [&](const Layout& from) { return std::optional(with_clue_placed(from)); };
        std::optional<Layout> found;
        for (int round = 0, successes = 0; round < kPlacingRounds; ++round) {
            Layout now{.stuck = board_.all};
            if (!anneal(now, {kPlacingTries * board_.area()}, move, c_.heat(kPlacingHeat), cost,
                        is_done))
                continue;
            found = now;
            if (now.clue_cells.size() <= looks_.clues + ++successes) break;
        }
        return found;
    }

    // Near the size that is wanted. A whole row and column stay open for a very large clue.
    CellSet dug(CellSet wall) {
        CellSet cells = board_.all;
        if (looks_.numbers.back() > kCrossFrom * (board_.rows + board_.cols)) {
            const CellSet cross = deduction::in_sight(board_, c_.any_cell(cells), cells);
            if (cross.size() <= kCrossFrom * looks_.open) cells -= cross;
        }
        const auto move = [&](const CellSet& from) -> std::optional<CellSet> {
            c_.watch->tick();
            const Cell cell = c_.any_cell(cells);
            if (!c_.random.chance(odds(from, cell))) return std::nullopt;
            return from ^ CellSet::of(cell);
        };
        const auto cost = [&](const CellSet& some, double /*most*/) {
            return std::max(1, std::abs(board_.area() - some.size() - rounded(looks_.open)));
        };
        const int sweeps = std::max(kDiggingSweeps, std::min(board_.rows, board_.cols));
        anneal(wall, {sweeps * board_.area()}, move, kStrictly, cost, kNever);
        return wall;
    }

    // Easy steps decide only the walls beside the cave.
    double odds(const CellSet& wall, Cell cell) const {
        const CellSet open = board_.all - wall;
        const double found = moves_.flip_odds(open, cell);
        if (found == 0 || techniques_.max_tier > Tier::easy) return found;
        return board_.grow(open ^ CellSet::of(cell)).covers(board_.grow(open)) ? found : 0;
    }

    int size_miss(const CellSet& wall) const {
        return c_.order.open_cells.miss(board_.area() - wall.size());
    }

    Layout with_all_clues(const CellSet& wall) const {
        CellSet allowed;
        for (const auto& [cell, value] : moves_.layout_of(wall, board_.all).numbers) {
            if (nearest(c_.order.numbers, value) == value) allowed.add(cell);
        }
        return moves_.layout_of(wall, allowed & c_.partners(allowed));
    }

    // Each clue is the best of a few, where the techniques stick. Then those go that can be spared.
    Layout with_few_clues(const Layout& full) {
        const auto left_by = [&](const CellSet& shown, const CellSet& among) {
            return solver_.undecided(techniques_, moves_.layout_of(full.wall, shown), among);
        };
        CellSet liked, shown;
        for (const auto& [cell, value] : full.numbers) {
            if (value <= looks_.numbers.back()) liked.add(cell);
        }
        std::vector<std::pair<CellSet, CellSet>> added;  // each with the cells stuck before it
        for (CellSet stuck = board_.all; stuck && shown != full.clue_cells;) {
            CellSet cells = full.clue_cells - shown;
            for (const CellSet& better :
                 {board_.grow(stuck), stuck, board_.all - board_.grow(shown), liked}) {
                cells = first_not_empty(cells & better, cells);
            }
            added.emplace_back(CellSet(), stuck);
            for (int i = 0; i < kPlacesCompared && cells; ++i) {
                const CellSet pair = c_.with_partner(c_.any_cell(cells));
                const CellSet left = left_by(shown | pair, added.back().second);
                if (i == 0 || left.size() < stuck.size()) added.back().first = pair, stuck = left;
                cells -= pair;
            }
            shown |= added.back().first;
        }
        // Going backwards, what the earlier clues decided need not be found again.
        for (auto i = std::ssize(added) - 2; i >= 0; --i) {
            if (!left_by(shown - added[i].first, added[i].second)) shown -= added[i].first;
        }
        return moves_.layout_of(full.wall, shown);
    }

    // With a clue put on an undecided cell, or one near it moved there, renumbered or taken away.
    Layout with_clue_placed(Layout layout) {
        Cell cell = c_.any_cell(layout.stuck);
        const CellSet near =
            board_.grow(board_.grow(board_.grow(CellSet::of(cell))), layout.clue_cells);
        if (const double choice = c_.random.fraction(); near && choice < kPlacingMoves[2]) {
            const Cell old = c_.any_cell(near);
            std::erase_if(layout.numbers, [&](const Number& each) { return each.cell == old; });
            layout.clue_cells.remove(old);
            if (choice < kPlacingMoves[0]) return layout;
            if (choice > kPlacingMoves[1]) cell = old;
        }
        layout.clue_cells.add(cell);
        layout.numbers.push_back({cell, c_.random.pick(looks_.numbers)});
        return layout;
    }

    static bool is_done(const Layout& layout, double /*cost*/) { return !layout.stuck; }

    Context& c_;
    const Board& board_ = c_.board;
    CaveMoves moves_{c_};
    Solver& solver_;
    Looks& looks_;
    Techniques techniques_;
};

}  // namespace nurikave::generation::inline SIZED
