// Digging a cave, and choosing which of its clues to show. layouts.hpp says what each stage is for.
#include <algorithm>
#include <optional>
#include <utility>

#include "layouts/digger.hpp"

namespace nurikave::layouts {
inline namespace SIZED {
namespace {

class ClueChoice final : public CaveDraft {
public:
    ClueChoice(int rows, int cols, const CaveStyle& style, Random& random)
        : board_(rows, cols), style_(style), random_(random) {}

    std::vector<Clue> clues() const override { return clues_from(board_, numbers(land_, shown_)); }
    Marks solution() const override { return board_.marks(board_.all - land_, land_); }
    std::int64_t solves() const override { return trials_.solves; }

    bool dig(Watch& watch, Tier tier) override {
        const Digger digger(board_, style_, random_);
        const auto stuck_in = [&](const CellSet& land) {
            const CellSet all = places(land);
            return all ? left_by(watch, tier, land, all, board_.all) : board_.all;
        };
        land_ = digger.cave(watch);
        if (!has_allowed_size(land_)) return false;
        CellSet stuck = stuck_in(land_);
        for (int step = 0; step < 20 * board_.area(); ++step) {
            if (!stuck) return true;
            watch.tick();
            const Cell cell = any_cell(random_, board_.grow(stuck | opposite(board_, stuck)));
            const CellSet dug = land_ ^ CellSet::of(cell);
            if (digger.odds(land_, cell) == 0 || !has_allowed_size(dug)) continue;
            const CellSet left = stuck_in(dug);
            if (left.size() > stuck.size() + random_.tolerance() / 2) continue;
            land_ = dug;
            stuck = left;
        }
        return false;
    }

    void show_enough(Watch& watch, Tier tier, int compared, int least_liked,
                     int most_liked) override {
        CellSet liked;
        for (const auto& [cell, count] : numbers(land_, places(land_))) {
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

    void strip(Watch& watch, Tier tier) override {
        std::vector<std::pair<double, Cell>> order;
        for (const Cell cell : shown_) {
            if (group_of(cell).first() == cell) order.emplace_back(random_.fraction(), cell);
        }
        std::ranges::sort(order);
        for (const auto& [draw, cell] : order) {
            const CellSet rest = shown_ - group_of(cell);
            const CellSet wall = board_.all - land_;
            if (rest && trials_.finishes(watch, tier, numbers(land_, rest), wall, board_.all)) {
                shown_ = rest;
            }
        }
    }

    void show_spares(Watch& watch, int count) override {
        const int goal = shown_.size() + count;
        while (shown_.size() < goal && !shown_.covers(places(land_))) {
            watch.tick();
            shown_ |= group_of(any_cell(random_, places(land_) - shown_));
        }
    }

    int undecided(Watch& watch, Tier tier) override {
        return left_by(watch, tier, land_, shown_, board_.all).size();
    }

private:
    bool has_allowed_size(const CellSet& land) const {
        return land && style_.least_open <= land.size() && land.size() <= style_.most_open;
    }

    // Where a clue may stand.
    CellSet places(const CellSet& land) const {
        return style_.is_symmetric ? land & opposite(board_, land) : land;
    }

    // The clues that are shown or hidden together with this one.
    CellSet group_of(Cell cell) const {
        return CellSet::of(cell) | CellSet::of(style_.is_symmetric ? board_.opposite(cell) : cell);
    }

    Numbers numbers(const CellSet& land, const CellSet& cells) const {
        Numbers found;
        found.reserve(cells.size());
        for (const Cell cell : cells) found.push_back({cell, count_seen(board_, land, cell)});
        return found;
    }

    CellSet left_by(Watch& watch, Tier tier, const CellSet& land, const CellSet& shown,
                    const CellSet& among) {
        return trials_.undecided(watch, tier, numbers(land, shown), board_.all - land, among);
    }

    std::vector<CellSet> choices(const CellSet& stuck, const CellSet& liked, int count) {
        CellSet cells = places(land_) - shown_;
        cells = first_not_empty(cells & stuck, first_not_empty(board_.grow(stuck, cells), cells));
        cells = first_not_empty(cells & liked, cells);
        std::vector<CellSet> groups;
        for (; cells && count > 0; --count) {
            const CellSet group = group_of(any_cell(random_, cells));
            if (std::ranges::count(groups, group) == 0) groups.push_back(group);
        }
        return groups;
    }

    Board board_;
    CaveStyle style_;
    Random& random_;
    Trials trials_{Kind::cave, board_};
    CellSet land_;
    CellSet shown_;
};

}  // namespace
}  // namespace SIZED

template <>
std::unique_ptr<CaveDraft> start_cave<WORDS>(int rows, int cols, const CaveStyle& style,
                                             Random& random) {
    return std::make_unique<ClueChoice>(rows, cols, style, random);
}

}  // namespace nurikave::layouts
