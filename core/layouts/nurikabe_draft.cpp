// The stages of the walk over Nurikabe layouts. layouts.hpp says what each is for.
#include <algorithm>
#include <limits>
#include <unordered_set>
#include <utility>

#include "layouts/misfit.hpp"

namespace nurikave::layouts {
inline namespace SIZED {
namespace {

class Walk final : public NurikabeDraft {
public:
    Walk(int rows, int cols, const Marks& start, Goal goal, Random& random)
        : board_(rows, cols), goal_(std::move(goal)), random_(random) {
        CellSet clue_cells;
        if (const auto* setters = std::get_if<Puzzle>(&goal_)) {
            for (const Clue& clue : setters->clues)
                clue_cells.add(board_.cell_at(clue.row, clue.col));
        }
        now_ = rated(changer_.layout_of(board_.where(start, kWall), clue_cells));
    }

    std::vector<Clue> clues() const override { return clues_from(board_, now_.numbers); }
    Marks solution() const override { return board_.marks(now_.wall, board_.all - now_.wall); }
    std::int64_t solves() const override { return trials_.solves; }

    bool shape(Watch& watch, int sweeps) override {
        for (int step = 0; step < 20 * sweeps * board_.area(); ++step) {
            const int spell = step / board_.area() / sweeps;
            if (spell > 0 && now_.misfit.breaches == 0) return true;
            if (auto next = changed(watch, any_cell(random_, board_.all))) {
                const double warmth = 0.5 + spell % 4;  // warm spells free a layout that is caught
                if (is_within(warmth * random_.tolerance(), *next)) now_ = std::move(*next);
            }
        }
        return false;
    }

    bool repair(Watch& watch, Tier tier, int patience_a_cell) override {
        const int patience = patience_a_cell * board_.area();
        CellSet stuck = undecided(watch, tier, now_);
        int least_trouble = std::numeric_limits<int>::max();
        const std::int64_t started = solves();
        std::int64_t gained = started;
        for (std::int64_t step = 0; step < std::int64_t{100} * patience; ++step) {
            if (!stuck && now_.misfit.breaches == 0) return true;
            if (solves() - gained > patience) break;
            const double give = 2 + static_cast<double>(3 * (solves() - started)) / board_.area();
            const CellSet region = first_not_empty(board_.grow(stuck), board_.all);
            auto next = candidate(watch, region, give * random_.tolerance());
            if (!next) continue;
            const CellSet left = undecided(watch, tier, *next);
            const double loss =
                kStuckCell * (left.size() - stuck.size()) + next->misfit.total - now_.misfit.total;
            if (loss > 2 * random_.tolerance()) continue;
            now_ = std::move(*next);
            stuck = left;
            if (const int trouble = stuck.size() + 4 * now_.misfit.breaches;
                trouble < least_trouble) {
                least_trouble = trouble;
                gained = solves();
            }
        }
        return false;
    }

    void polish(Watch& watch, Tier tier) override {
        const double patience = std::min(board_.area(), 100) / 4.0;  // solves a point of misfit
        double work = 0;
        while (now_.misfit.total > kCloseEnough + work / patience && work < 6 * board_.area()) {
            work += kTry;
            // Every gain is tried, and one in five of the other changes, which open up new gains.
            auto next =
                candidate(watch, board_.all, std::max(-1e-6, random_.tolerance() / 3 - 0.8));
            if (!next || next->misfit.breaches > 0) continue;
            work += 1;
            if (!undecided(watch, tier, *next)) now_ = std::move(*next);
        }
    }

    bool toughen(Watch& watch, Tier tier, Tier below, int least_left) override {
        int left = undecided(watch, below, now_).size();
        for (int step = 0; step < 40 * board_.area(); ++step) {
            if (left >= least_left) return true;
            auto next = candidate(watch, board_.all, random_.tolerance() / 2);
            if (!next || next->misfit.breaches > 0) continue;
            const CellSet stuck = undecided(watch, below, *next);
            if (stuck.size() < left) continue;
            if (stuck && !trials_.finishes(watch, tier, next->numbers, next->wall, stuck)) continue;
            now_ = std::move(*next);
            left = stuck.size();
        }
        return false;
    }

private:
    static constexpr int kStuckCell = 2;    // what an undecided cell weighs against the misfit
    static constexpr int kCloseEnough = 3;  // a misfit that is not worth polishing
    static constexpr double kTry = 0.07;    // what finding a candidate costs, in solves

    struct Rated : Layout {
        Misfit misfit{};
    };

    Rated rated(Layout layout) const {
        const auto rate = [&](const auto& goal) { return misfit_of(board_, layout, goal); };
        const Misfit misfit = std::visit(rate, goal_);
        return {std::move(layout), misfit};
    }

    bool is_within(double tolerance, const Rated& next) const {
        return next.misfit.total <= now_.misfit.total + tolerance;
    }

    CellSet undecided(Watch& watch, Tier tier, const Layout& layout) {
        return trials_.undecided(watch, tier, layout.numbers, layout.wall, board_.all);
    }

    std::optional<Rated> changed(Watch& watch, Cell cell) const {
        watch.tick();
        std::optional<Layout> layout = changer_.changed(now_, cell);
        if (!layout) return std::nullopt;
        const auto* style = std::get_if<Style>(&goal_);
        if (style != nullptr && style->is_symmetric) changer_.pair_clues(*layout, cell);
        return rated(std::move(*layout));
    }

    // A new change in a region that passes the tests that need no solving.
    std::optional<Rated> candidate(Watch& watch, const CellSet& region, double tolerance) {
        const Cell cell = any_cell(random_, region);
        std::optional<Rated> next = changed(watch, cell);
        if (!next || !is_within(tolerance, *next)) return std::nullopt;
        if (!tried_.insert(next->clue_cells.hash(next->wall.hash())).second) return std::nullopt;
        const CellSet changes = CellSet::of(cell) | (next->wall ^ now_.wall);
        if (is_loose(board_, *next, board_.grow(board_.grow(changes)))) return std::nullopt;
        return next;
    }

    Board board_;
    Goal goal_;
    Random& random_;
    LayoutChanger changer_{board_, random_};
    Trials trials_{Kind::nurikabe, board_};
    Rated now_;
    std::unordered_set<std::uint64_t> tried_;
};

}  // namespace
}  // namespace SIZED

template <>
std::unique_ptr<NurikabeDraft> start_nurikabe<WORDS>(int rows, int cols, const Marks& start,
                                                     const Goal& goal, Random& random) {
    return std::make_unique<Walk>(rows, cols, start, goal, random);
}

}  // namespace nurikave::layouts
