// Digging a cave, and choosing which of its clues to show. layouts.hpp says what each stage is for.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "layouts/caves.hpp"
#include "layouts/sowing.hpp"

namespace nurikave::layouts {
inline namespace SIZED {
namespace {

class ClueChoice final : public CaveClues {
public:
    ClueChoice(const Demands& demands, const CaveStyle& style, const Marks& start, Random& random)
        : frame_(demands), style_(style), random_(random), land_(board_.where(start, kOpen)) {}

    std::vector<Clue> clues() const override { return clues_from(board_, numbers(land_, shown_)); }
    Marks solution() const override { return board_.marks(board_.all - land_, land_); }
    std::int64_t solves() const override { return trials_.solves; }

    int undecided(Watch& watch, const Choice& techniques) override {
        const CellSet wall = board_.all - land_;
        return trials_.undecided(watch, techniques, numbers(land_, shown_), wall, board_.all)
            .size();
    }

    bool dig(Watch& watch, Tier tier) override {
        const auto stuck_in = [&](const CellSet& land) {
            const CellSet all = places(land);
            return all ? left_by(watch, tier, land, all, board_.all) : board_.all;
        };
        dig_to_size(watch);
        if (!has_allowed_size(land_)) return false;
        CellSet stuck = stuck_in(land_);
        for (int step = 0; step < 20 * board_.area(); ++step) {
            if (!stuck) return true;
            watch.tick();
            const Cell cell = any_cell(random_, board_.grow(stuck | opposite(board_, stuck)));
            const CellSet dug = land_ ^ CellSet::of(cell);
            if (odds(cell) == 0 || !has_allowed_size(dug)) continue;
            const CellSet left = stuck_in(dug);
            if (left.size() > stuck.size() + random_.tolerance() / 2) continue;
            land_ = dug;
            stuck = left;
        }
        return false;
    }

    void show_enough(Watch& watch, Tier tier, int compared, int least_liked,
                     int most_liked) override {
        places_ = places(land_);
        CellSet liked;
        for (const auto& [cell, count] : numbers(land_, places_)) {
            if (least_liked <= count && count <= most_liked) liked.add(cell);
        }
        std::vector<std::pair<CellSet, CellSet>> added;  // each with the cells stuck before it
        for (CellSet stuck = board_.all; stuck;) {
            std::optional<std::pair<CellSet, CellSet>> best;  // with the cells stuck after it
            for (const CellSet& group : choices(stuck, liked, compared)) {
                const CellSet left = left_by(watch, tier, land_, shown_ | group, stuck);
                if (!best || left.size() < best->second.size()) best = {group, left};
            }
            if (!best) throw std::logic_error("all the clues together are not enough");
            added.emplace_back(best->first, stuck);
            shown_ |= best->first;
            stuck = best->second;
        }
        // Going backwards, what the earlier clues decided need not be found again.
        for (added.pop_back(); !added.empty(); added.pop_back()) {
            const auto& [group, stuck] = added.back();
            if (!left_by(watch, tier, land_, shown_ - group, stuck)) shown_ -= group;
        }
    }

    bool sow(Watch& watch, Tier tier, const std::vector<int>& numbers, int most_solves) override {
        const int most_wall = board_.area() - style_.size * 9 / 10;
        const auto found =
            sown(watch, board_, trials_, random_, tier, numbers, most_wall, most_solves);
        if (!found) return false;
        land_ = board_.all - found->wall;
        shown_ = found->clue_cells;
        return true;
    }

    void strip(Watch& watch, Tier tier) override {
        std::vector<std::pair<double, Cell>> order;
        for (const Cell cell : shown_) {
            if (group_of(frame_, cell).first() == cell)
                order.emplace_back(random_.fraction(), cell);
        }
        std::ranges::sort(order);
        for (const auto& [draw, cell] : order) {
            const CellSet rest = shown_ - group_of(frame_, cell);
            const CellSet wall = board_.all - land_;
            if (rest && trials_.finishes(watch, tier, numbers(land_, rest), wall, board_.all)) {
                shown_ = rest;
            }
        }
    }

private:
    static constexpr int kSweeps = 10;
    static constexpr std::array kCrosses{0, 0, 0, 0, 1, 1, 2};  // each cave draws how many it has

    void dig_to_size(Watch& watch) {
        std::vector<Cell> cells;
        for (const Cell cell : style_.has_crosses ? board_.all - crosses() : board_.all) {
            cells.push_back(cell);
        }
        int excess = land_.size() - style_.size;
        const int sweeps = std::max(kSweeps, std::min(board_.rows, board_.cols));  // from the edge
        for (int sweep = 0; sweep < 10 * sweeps && (sweep < sweeps || std::abs(excess) > 1);
             ++sweep) {
            for (int step = 0; step < board_.area(); ++step) {
                watch.tick();
                const Cell cell = cells[random_.below(cells.size())];
                const int after = land_.contains(cell) ? excess - 1 : excess + 1;
                if (std::abs(after) > std::max(1, std::abs(excess))) continue;
                if (random_.fraction() >= odds(cell)) continue;
                land_ = land_ ^ CellSet::of(cell);
                excess = after;
            }
        }
    }

    double odds(Cell cell) const {
        const double found = frame_.fixed.contains(cell) ? 0 : flip_odds(board_, land_, cell);
        if (found == 0 || !style_.walls_in_sight) return found;
        return board_.grow(land_ ^ CellSet::of(cell)).covers(board_.grow(land_)) ? found : 0;
    }

    CellSet crosses() {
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

    bool has_allowed_size(const CellSet& land) const {
        return land && frame_.least_open <= land.size() && land.size() <= frame_.most_open;
    }

    // Where a clue may stand.
    CellSet places(const CellSet& land) const {
        CellSet allowed;
        for (const auto& [cell, count] : numbers(land, land)) {
            if (frame_.misses[count] == 0) allowed.add(cell);
        }
        return frame_.is_symmetric ? allowed & opposite(board_, allowed) : allowed;
    }

    Numbers numbers(const CellSet& land, const CellSet& cells) const {
        return counts_seen(board_, land, cells);
    }

    CellSet left_by(Watch& watch, Tier tier, const CellSet& land, const CellSet& shown,
                    const CellSet& among) {
        return trials_.undecided(watch, {tier}, numbers(land, shown), board_.all - land, among);
    }

    std::vector<CellSet> choices(const CellSet& stuck, const CellSet& liked, int count) {
        CellSet cells = places_ - shown_;
        cells = first_not_empty(cells & stuck, first_not_empty(board_.grow(stuck, cells), cells));
        if (style_.has_clues_apart) cells = first_not_empty(cells - board_.grow(shown_), cells);
        cells = first_not_empty(cells & liked, cells);
        std::vector<CellSet> groups;
        for (; cells && count > 0; --count) {
            const CellSet group = group_of(frame_, any_cell(random_, cells));
            if (std::ranges::count(groups, group) == 0) groups.push_back(group);
        }
        return groups;
    }

    Frame frame_;
    const Board& board_ = frame_.board;
    CaveStyle style_;
    Random& random_;
    Trials trials_{Kind::cave, board_};
    CellSet land_;
    CellSet places_;
    CellSet shown_;
};

}  // namespace
}  // namespace SIZED

template <>
std::unique_ptr<CaveClues> start_cave<WORDS>(const Demands& demands, const CaveStyle& style,
                                             const Marks& start, Random& random) {
    return std::make_unique<ClueChoice>(demands, style, start, random);
}

}  // namespace nurikave::layouts
