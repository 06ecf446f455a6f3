// The stages that take a legal layout to a puzzle. On a large board, a change is first tried on the
// cells around it, with the rest given. That rest may itself depend on them, so a solve of the
// whole board has the last word.
#pragma once

#include <unordered_set>

#include "generation/misfit.hpp"
#include "generation/nurikabe_moves.hpp"
#include "generation/solver.hpp"

namespace nurikave::generation::inline SIZED {

class Stages {
public:
    Stages(Context& context, Solver& solver, const Looks& looks, const Layout& first)
        : now(context.is_cave() ? CaveMoves(context).layout_of(first.wall, first.clue_cells)
                                : NurikabeMoves(context).layout_of(first.wall, first.clue_cells)),
          c_(context),
          solver_(solver) {
        aim_at(looks);
    }

    Layout now;
    bool has_failed_to_shape = false;

    void aim_at(const Looks& looks) {
        misfit_ = std::make_unique<Misfit>(c_, looks);
        misfit_->rate(now);
    }

    // Nears the order and the looks, with no solving.
    void shape(int sweeps) {
        const int tries = sweeps * board_.area();
        const auto move = [&](const Layout& from) {
            return changed(from, c_.any_cell(board_.all));
        };
        const auto tolerance = [&](int tried) {
            const auto [cold, hot] = kShapingHeat;
            return (hot - (hot - cold) * tried / tries) * c_.random.tolerance();
        };
        const auto cost = [](const Layout& layout, double /*most*/) { return layout.misfit; };
        for (int round = 0; round < kShapingRounds; ++round) {
            anneal(now, {tries}, move, tolerance, cost, kNever);
            if (now.breaches == 0) return;
        }
        has_failed_to_shape = true;
    }

    // Changes the layout where the techniques stick, until they finish. The looks give way more
    // readily as this goes on. `patience` is in solves a cell that bring no gain.
    bool repair(const Techniques& techniques, double patience) {
        const int started = c_.solves, cells = c_.window_area();
        const auto move = [&](const Layout& from) {
            const double give = kRepairGive + kRepairGiveRise * (c_.solves - started) / cells;
            const CellSet stuck = first_not_empty(from.stuck, board_.all);
            if (!c_.is_large()) return candidate(from, board_.grow(stuck), give);
            // One solve can try many changes, if they leave alone all that is decided.
            const CellSet front =
                first_not_empty(stuck & around(board_, from.wall - stuck, kFrontDepth), stuck);
            const int wanted = front.size() / kFrontAChange;
            if (wanted < 2 || c_.random.chance(kLoneChanges))
                return candidate(from, board_.grow(front), give);
            std::optional<Layout> next;
            for (int tries = 0, made = 0; made < wanted && tries < kTriesASolve * wanted; ++tries) {
                auto one = candidate(next ? *next : from, front, give);
                if (one && stuck.covers(one->wall ^ from.wall)) next = std::move(one), ++made;
            }
            return next;
        };
        const auto cost = [&](Layout& layout, double most) {
            if (layout.misfit > most) return kInfinity;
            layout.stuck = solver_.undecided(techniques, layout, board_.all);
            return kStuckCell * layout.stuck.size() + layout.misfit;
        };
        const auto is_done = [](const Layout& layout, double /*cost*/) {
            return !layout.stuck && layout.breaches == 0;
        };
        const int solves = rounded(patience * cells);
        return anneal(now, {kTriesASolve * solves, solves}, move, c_.heat(kRepairHeat), cost,
                      is_done);
    }

    // Nears the looks, and stays solvable. It is content with less as its solves mount. It has
    // far more of them to grow an island that the order asks for.
    void polish(const Techniques& techniques, double most_solves) {
        const double patience = std::min(board_.area(), kPolishPatience) / kPolishHeat *
                                (c_.is_large() ? kLargePatience : 1);
        const double usual_gain = c_.has_large_islands() ? c_.polish.gain : kPolishGain;
        double work = 0;
        int unchecked = 0;
        CellSet changes;
        const auto move = [&](const Layout& from) {
            work += kTryInSolves * (from.breaches > 0 ? kGrowingDiscount : 1);
            const bool grows = c_.has_large_islands() && c_.random.chance(c_.polish.growing);
            const CellSet region = grows ? misfit_->around_short_island(from) : CellSet();
            const double gain = from.breaches > 0 ? -kGrowingGive : usual_gain;
            auto next = candidate(from, first_not_empty(region, board_.all), kPolishHeat, gain);
            if (next) changes = (next->wall ^ from.wall) | (next->clue_cells ^ from.clue_cells);
            return next;
        };
        const auto cost = [&](const Layout& layout, double /*most*/) {
            if (!changes) return 0.0;
            work += now.breaches > 0 ? kGrowingDiscount : 1;
            const CellSet changed = std::exchange(changes, {});
            const bool is_kept =
                layout.breaches <= now.breaches && finishes_around(techniques, layout, changed);
            unchecked += is_kept && c_.is_large() ? 1 : 0;
            return is_kept ? 0 : kInfinity;
        };
        const auto is_done = [&](const Layout& layout, double /*cost*/) {
            return unchecked > board_.area() / kCellsAChange || work >= most_solves ||
                   layout.misfit <= kCloseEnough + work / patience;
        };
        do {
            const Layout before = now;
            unchecked = 0;
            anneal(now, {kAny}, move, kStrictly, cost, is_done);
            if (unchecked > 0) keep_if_solvable(techniques, before);
        } while (unchecked > 0);
    }

    // Stays solvable, and goes on until weaker techniques leave so many cells undecided.
    bool toughen(const Techniques& techniques, const Techniques& weaker, int least_left) {
        for (int round = 0; round < (c_.is_large() ? kWindowsToughened : 1); ++round) {
            if (least_left == 0 ||
                (c_.is_large() && solver_.undecided(weaker, now, board_.all).size() >= least_left))
                return true;
            const CellSet window =
                window_around(CellSet::of(c_.any_cell(board_.all)), kWindowReach);
            const CellSet among = board_.surround(window);
            int tries = 0;
            const auto move = [&](const Layout& from) {
                const double give = kTougheningGive * (1 + 1.0 * tries++ / window.size());
                return candidate(from, window, give);
            };
            const auto cost = [&](const Layout& layout, double most) -> double {
                if (layout.breaches > 0) return kInfinity;
                const CellSet stuck = solver_.undecided(weaker, layout, among);
                if (most == kInfinity || -stuck.size() > most) return -stuck.size();
                // What the weaker ones decide can be given, unless they hold one that is left out.
                const CellSet rest = techniques.without.empty() ? stuck : among;
                return !rest || solver_.finishes(techniques, layout, rest) ? -stuck.size()
                                                                           : kInfinity;
            };
            const auto is_done = [&](const Layout& /*layout*/, double left) {
                return -left >= least_left;
            };
            const Layout before = now;
            const bool is_met =
                anneal(now, {kTougheningTries * window.size()}, move, kStrictly, cost, is_done);
            if (keep_if_solvable(techniques, before) && is_met) return true;
        }
        return false;
    }

    // Takes from a Cave each clue in turn that the techniques can spare.
    void strip(const Techniques& techniques) {
        for (CellSet untried = now.clue_cells - c_.pinned; untried;) {
            const CellSet pair = c_.with_partner(c_.any_cell(untried));
            untried -= pair;
            Layout next = cave_.layout_of(now.wall, now.clue_cells - pair);
            misfit_->rate(next);
            if (next.breaches == 0 && solver_.finishes(techniques, next, board_.all)) now = next;
        }
    }

    // Goes on until `miss(layout, most)` is 0, by changes in the region that `now.stuck` names.
    void steer(const Techniques& techniques, const auto& miss) {
        const int cells = c_.window_area();
        int vain_tries = 0;
        const auto move = [&](const Layout& from) {
            const CellSet cell =
                CellSet::of(c_.any_cell(first_not_empty(board_.grow(from.stuck), board_.all)));
            auto next = candidate(from, cell, kSteeringGive);
            if (next && (next->breaches > 0 || !finishes_around(techniques, *next, cell)))
                next.reset();
            vain_tries = next ? 0 : vain_tries + 1;
            return next;
        };
        const auto tolerance = [&](int /*tries*/) { return kSteeringHeat * c_.random.fraction(); };
        const auto is_done = [&](const Layout& /*layout*/, double cost) {
            return cost == 0 || cost == kInfinity || vain_tries > kSteeringTries * cells;
        };
        anneal(now, {kAny, kSteeringPatience + cells}, move, tolerance, miss, is_done);
    }

private:
    // Most changes fail close by. On a very large board, a wider window catches most of the others.
    bool finishes_around(const Techniques& techniques, const Layout& layout,
                         const CellSet& changes) {
        return solver_.finishes(techniques, layout, window_around(changes, kNearReach)) &&
               (board_.area() < kCellsAChange ||
                solver_.finishes(techniques, layout, window_around(changes, kFarReach)));
    }

    bool keep_if_solvable(const Techniques& techniques, const Layout& before) {
        if (!c_.is_large() || !solver_.undecided(techniques, now, board_.all)) return true;
        now = before;
        return false;
    }

    CellSet window_around(const CellSet& cells, int reach) const {
        return c_.is_large() ? around(board_, cells, reach) : board_.all;
    }

    std::optional<Layout> changed(const Layout& from, Cell cell) {
        c_.watch->tick();
        auto next = c_.is_cave() ? cave_.changed(from, cell) : nurikabe_.changed(from, cell);
        if (next) misfit_->rate(*next);
        return next;
    }

    // A change in a region that is new, and passes the tests that need no solving.
    std::optional<Layout> candidate(const Layout& from, const CellSet& region, double give,
                                    double gain = 0) {
        const Cell cell = c_.any_cell(region);
        std::optional<Layout> next = changed(from, cell);
        if (!next || next->misfit > from.misfit + give * c_.random.tolerance() - gain)
            return std::nullopt;
        if (!tried_.insert(next->clue_cells.hash(next->wall.hash())).second) return std::nullopt;
        if (c_.is_cave()) return next;
        const CellSet near = board_.grow(board_.grow(CellSet::of(cell) | (next->wall ^ from.wall)));
        const bool is_worse = nurikabe_.is_loose(*next, near) &&
                              !(misfit_->wants_snakes() && nurikabe_.is_loose(from, near));
        return is_worse ? std::nullopt : next;
    }

    Context& c_;
    const Board& board_ = c_.board;
    Solver& solver_;
    std::unique_ptr<Misfit> misfit_;
    NurikabeMoves nurikabe_{c_};
    CaveMoves cave_{c_};
    std::unordered_set<std::uint64_t> tried_;
};

}  // namespace nurikave::generation::inline SIZED
