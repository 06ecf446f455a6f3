// The stages of the walk over layouts. layouts.hpp says what each is for.
#include <algorithm>
#include <limits>
#include <unordered_set>
#include <utility>

#include "layouts/caves.hpp"
#include "layouts/islands.hpp"
#include "layouts/misfit.hpp"

namespace nurikave::layouts {
inline namespace SIZED {
namespace {

std::unique_ptr<Changer> changer_for(const Frame& frame, Random& random) {
    switch (frame.pattern.kind) {
        case Kind::nurikabe:
            return std::make_unique<IslandChanger>(frame, random);
        case Kind::cave:
            return std::make_unique<CaveChanger>(frame, random);
    }
    throw std::logic_error("no such kind");
}

class LayoutWalk final : public Walk {
public:
    LayoutWalk(const Demands& demands, Goal goal, const Marks& start, const Places& places,
               Random& random)
        : frame_(demands), goal_(std::move(goal)), random_(random) {
        CellSet cells;
        for (const Place place : places) cells.add(place + place / board_.cols);
        before_ = now_ = rated(changer_->layout_of(board_.where(start, kWall), cells));
    }

    std::vector<Clue> clues() const override { return clues_from(board_, now_.numbers); }
    Marks solution() const override { return board_.marks(now_.wall, board_.all - now_.wall); }
    std::int64_t solves() const override { return trials_.solves; }
    int breaches() const override { return now_.misfit.breaches; }

    int undecided(Watch& watch, const Choice& techniques) override {
        return left_by(watch, techniques, now_).size();
    }

    bool shape(Watch& watch, int sweeps) override {
        const int steps = sweeps * board_.area();
        for (int spell = 0; spell < kMostSpells; ++spell) {
            for (int step = 0; step < steps; ++step) {
                auto next = changed(watch, any_cell(random_, board_.all));
                const double warmth = 0.3 + 2.0 * (steps - step) / steps;
                if (next && is_within(warmth * random_.tolerance(), *next)) now_ = std::move(*next);
            }
            if (now_.misfit.breaches == 0) return true;
        }
        return false;
    }

    bool repair(Watch& watch, Tier tier, int patience) override {
        CellSet stuck = left_by(watch, {tier}, now_);
        int least_trouble = std::numeric_limits<int>::max();
        const std::int64_t started = solves();
        std::int64_t gained = started;
        for (std::int64_t step = 0; step < std::int64_t{100} * patience; ++step) {
            if (!stuck && now_.misfit.breaches == 0) return true;
            if (solves() - gained > patience) break;
            const double give = 2 + 3 * static_cast<double>(solves() - started) / board_.area();
            const CellSet region = first_not_empty(board_.grow(stuck), board_.all);
            auto next = candidate(watch, region, give * random_.tolerance());
            if (!next) continue;
            const CellSet left = left_by(watch, {tier}, *next);
            const double loss =
                kStuckCell * (left.size() - stuck.size()) + next->misfit.total - now_.misfit.total;
            if (loss > 3 * random_.tolerance()) continue;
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

    void polish(Watch& watch, Tier tier, int most_solves) override {
        const double patience = std::min(board_.area(), 100) / 1.6;  // solves a point of misfit
        double work = 0;
        while (now_.misfit.total > kCloseEnough + work / patience && work < most_solves) {
            work += kTry;
            auto next = candidate(watch, board_.all, 1.6 * random_.tolerance() - 0.2);
            if (!next || next->misfit.breaches > 0) continue;
            work += 1;
            if (finishes(watch, tier, *next, board_.all)) now_ = std::move(*next);
        }
    }

    bool toughen(Watch& watch, Tier tier, const Choice& weaker, int least_left) override {
        int left = left_by(watch, weaker, now_).size();
        for (int step = 0; step < 40 * board_.area(); ++step) {
            if (left >= least_left) return true;
            const double give = 0.5 + static_cast<double>(step) / board_.area() / 2;
            auto next = candidate(watch, board_.all, give * random_.tolerance());
            if (!next || next->misfit.breaches > 0) continue;
            const CellSet stuck = left_by(watch, weaker, *next);
            if (stuck.size() < left) continue;
            if (stuck && !finishes(watch, tier, *next, stuck)) continue;
            now_ = std::move(*next);
            left = stuck.size();
        }
        return left >= least_left;
    }

    bool vary(Watch& watch, Tier tier) override {
        for (int step = 0; step < 10 * board_.area(); ++step) {
            auto next = candidate(watch, board_.all, 2 * random_.tolerance());
            if (!next || next->misfit.breaches > 0) continue;
            if (!finishes(watch, tier, *next, board_.all)) continue;
            before_ = std::exchange(now_, std::move(*next));
            return true;
        }
        return false;
    }

    void undo() override { now_ = before_; }

private:
    static constexpr int kMostSpells = 10;  // of shaping, each from warm to cold
    static constexpr int kStuckCell = 2;    // what an undecided cell weighs against the misfit
    static constexpr int kCloseEnough = 3;  // a misfit that is not worth polishing
    static constexpr double kTry = 0.07;    // what finding a candidate costs, in solves

    struct Rated : Layout {
        Misfit misfit{};
    };

    Rated rated(Layout layout) const {
        const Misfit misfit = misfit_of(frame_, layout, goal_);
        return {std::move(layout), misfit};
    }

    bool is_within(double tolerance, const Rated& next) const {
        return next.misfit.total <= now_.misfit.total + tolerance;
    }

    CellSet left_by(Watch& watch, const Choice& techniques, const Layout& layout) {
        return trials_.undecided(watch, techniques, layout.numbers, layout.wall, board_.all);
    }

    bool finishes(Watch& watch, Tier tier, const Layout& layout, const CellSet& among) {
        return trials_.finishes(watch, tier, layout.numbers, layout.wall, among);
    }

    std::optional<Rated> changed(Watch& watch, Cell cell) const {
        watch.tick();
        std::optional<Layout> layout = changer_->changed(now_, cell);
        if (!layout) return std::nullopt;
        return rated(std::move(*layout));
    }

    // A new change in a region that passes the tests that need no solving.
    std::optional<Rated> candidate(Watch& watch, const CellSet& region, double tolerance) {
        const Cell cell = any_cell(random_, region);
        std::optional<Rated> next = changed(watch, cell);
        if (!next || !is_within(tolerance, *next)) return std::nullopt;
        if (!tried_.insert(next->clue_cells.hash(next->wall.hash())).second) return std::nullopt;
        const CellSet changes = CellSet::of(cell) | (next->wall ^ now_.wall);
        if (changer_->is_loose(*next, board_.grow(board_.grow(changes)))) return std::nullopt;
        return next;
    }

    Frame frame_;
    const Board& board_ = frame_.board;
    Goal goal_;
    Random& random_;
    std::unique_ptr<Changer> changer_ = changer_for(frame_, random_);
    Trials trials_{frame_.pattern.kind, board_};
    Rated now_;
    Rated before_;
    std::unordered_set<std::uint64_t> tried_;
};

}  // namespace
}  // namespace SIZED

template <>
std::unique_ptr<Walk> start_walk<WORDS>(const Demands& demands, const Goal& goal,
                                        const Marks& start, const Places& places, Random& random) {
    return std::make_unique<LayoutWalk>(demands, goal, start, places, random);
}

}  // namespace nurikave::layouts
