// The recipe: which stages an order takes, and whether a draft meets it.
#include "generation/cave_start.hpp"
#include "generation/stages.hpp"

namespace nurikave::generation {
inline namespace SIZED {
namespace {

Tier below(Tier tier) { return static_cast<Tier>(std::max(0, static_cast<int>(tier) - 1)); }

class Recipe final : public Generator {
public:
    Recipe(const Order& order, const std::string& seed) : c_(order, seed) {}

    std::optional<Draft> attempt(Watch& watch, const std::vector<Marks>& starts) override {
        begin(watch);
        const Tier tier = tier_to_try();
        Looks looks = LooksDrawer(c_, tier).looks;
        const bool is_bound = is_tied() || order_.clues.high < kAny || looks.has_huge_island;
        const bool starts_small = c_.has_large_islands() && !is_bound;
        if (starts.empty() && c_.fixed) return std::nullopt;
        Stages stages =
            started(starts_small ? with_small_islands(looks, order_) : looks, tier, starts);
        if (!repaired(stages, tier)) return std::nullopt;
        if (starts_small) stages.aim_at(looks);
        if (order_.level == 0) stages.polish(quick(tier), polish_solves(tier));
        if (lacks(Lack::layout, stages.now.breaches)) return std::nullopt;
        if (c_.is_cave() && order_.what_ifs.low > 0) stages.strip(allowed(tier));
        if (stages.toughen(allowed(tier), {{below(tier)}}, least_left(tier)) && has_need_) {
            stages.toughen(allowed(tier), {{tier, order_.stuck_without}}, 1);
        }
        const auto cost = [&](Layout& layout, double /*most*/) { return miss(layout, true); };
        stages.steer(allowed(is_usual() && !c_.fixed ? tier : top_), cost);
        return met_;
    }

    std::optional<Draft> choose(Watch& watch, std::vector<Marks> shadings) override {
        begin(watch);
        for (; !met_ && !shadings.empty(); shadings.pop_back()) {
            std::swap(shadings[c_.random.below(shadings.size())], shadings.back());
            Stages stages(c_, solver_, {.setters = order_.pattern}, {wall_of(shadings.back())});
            miss(stages.now, false);
        }
        return met_;
    }

    std::optional<Draft> mend(Watch& watch, const Puzzle& setters, const std::vector<Marks>& starts,
                              bool reshapes) override {
        begin(watch);
        const Tier tier = tier_to_try();
        const Layout first{wall_of(c_.random.pick(starts)), c_.places_of(setters)};
        Stages stages(c_, solver_, {.setters = setters}, first);
        const bool is_wild = stages.now.largest() > board_.rows + board_.cols;
        if (reshapes || is_wild || stages.now.breaches > 0) stages.shape(kMendingSweeps);
        if (!repaired(stages, tier)) return std::nullopt;
        stages.polish(quick(tier), kMendingPolish * c_.window_area());
        if (least_left(tier) > 0) stages.toughen(allowed(tier), {{below(tier)}}, 1);
        return draft_of(stages.now);
    }

    Draft sketch(Watch& watch) override {
        begin(watch);
        Stages stages(c_, solver_, LooksDrawer(c_, Tier::medium).looks, {plain_wall(0)});
        stages.shape(kSketchSweeps);
        return draft_of(stages.now);
    }

    bool is_exhausted() const override {
        return board_.area() <= kTinyArea &&
               kAttemptInSolves * c_.attempt + c_.solves > kTinyEffort;
    }

private:
    void begin(Watch& watch) {
        c_.watch = &watch;
        ++c_.attempt;
        met_.reset();
    }

    bool is_usual() const { return c_.attempt % kUnusualEvery != 0; }

    // A technique is likeliest to be needed at its own tier, and an easy puzzle is hard to make.
    Tier tier_to_try() const {
        const std::vector<Tier>& tiers = order_.tiers;
        if (has_need_) return tiers[is_usual() ? 0 : c_.attempt / kUnusualEvery % tiers.size()];
        const double score = (order_.score.low + order_.score.high) / 2;
        Tier best = order_.max_chain == kAny ? Tier::medium : Tier::hard;
        if (score < kInfinity && is_usual()) best = usual_tier(board_.area(), score);
        return *std::min(std::ranges::lower_bound(tiers, best), tiers.end() - 1);
    }

    // Unless the order says how stiff the solve is to be, a hard puzzle gets short what-ifs.
    int max_chain() const {
        const bool is_said =
            order_.max_chain < kAny || order_.what_ifs.high < kAny || order_.score.high < kInfinity;
        const bool is_hard = order_.is_earned && top_ == Tier::hard;
        return is_hard && !is_said && c_.attempt <= kFussyAttempts ? kUsualChain : order_.max_chain;
    }

    Techniques allowed(Tier tier) const {
        const bool is_limited = max_chain() != kAny && tier == Tier::hard;
        return {{tier, order_.without}, is_limited ? rounded(kRoundsALink * max_chain()) : kAny};
    }

    // The techniques that do most of the work. What-ifs cost too much for that, and on a large
    // board so do islands' shapes.
    Techniques quick(Tier tier) const {
        Techniques found = allowed(std::min(tier, Tier::medium));
        if (c_.is_large() && c_.is_free() && !has_need_) {
            found.without.insert(found.without.end(), {"island-shapes", "no-shape", "blocked-way"});
        }
        return found;
    }

    double polish_solves(Tier tier) const {
        const int area = board_.area();
        if (c_.has_large_islands()) return c_.polish.solves * area;
        if (c_.is_large()) return kLargeCavePolish / area;
        if (c_.is_cave()) return kCavePolish[tier == Tier::easy ? 0 : 1] * area;
        return (c_.is_free() ? kNurikabePolish[static_cast<int>(tier)] : 1) * area;
    }

    CellSet wall_of(const Marks& shading) const { return board_.where(shading, kWall); }
    CellSet plain_wall(int most_open) {
        return c_.is_cave() ? CellSet() : NurikabeMoves(c_).lattice(most_open);
    }

    // Whether the pattern's numbers leave little play. A large board has more between them.
    bool is_tied() const {
        const auto given = std::ranges::count_if(order_.pattern.clues, &Clue::number);
        return order_.most_added < kLeastPlay && given > (c_.is_large() ? c_.pinned.size() / 2 : 0);
    }

    // At a first layout, which may yet miss the order.
    Stages started(Looks looks, Tier tier, const std::vector<Marks>& starts) {
        const int most_open = looks.has_huge_island ? order_.open_cells.high : 0;
        Layout first{starts.empty() ? plain_wall(most_open) : wall_of(c_.random.pick(starts))};
        const bool is_dug = c_.is_cave() && !c_.pinned;
        if (is_dug) first = CaveStart(c_, solver_, looks, quick(tier)).from(first.wall);
        Stages stages(c_, solver_, looks, first);
        // A huge island, or a layout with little play, hardly gets solvable again once shaken.
        const bool is_kept =
            is_dug || looks.has_huge_island || (is_tied() && stages.now.breaches == 0);
        if (!is_kept) stages.shape(c_.is_large() && !c_.fixed ? kLargeSweeps : kShapingSweeps);
        return stages;
    }

    bool repaired(Stages& stages, Tier tier) {
        const int effort = stages.has_failed_to_shape ? 0 : std::min(c_.attempt, kFussyAttempts);
        if (stages.repair(quick(tier), kPatience[tier == Tier::medium ? 1 : 0] * effort))
            return true;
        // A tight order may leave nothing that falls without what-ifs.
        if (tier > Tier::easy && top_ >= Tier::hard && !c_.is_free() && effort > 0 &&
            stages.repair(allowed(Tier::hard), std::min(1.0, kHardPatience * c_.attempt))) {
            return true;
        }
        const int breaches = c_.is_free() ? 0 : stages.now.breaches;  // else they are a theme's
        if (lacks(Lack::layout, breaches)) return false;
        const CellSet stuck = solver_.undecided(quick(tier), stages.now, board_.all);
        lacks(Lack::solving, stuck.size(), quick(tier).max_tier);
        return false;
    }

    // How many cells the tier below must leave undecided, to aim at this one.
    int least_left(Tier tier) const {
        if (tier == Tier::easy) return 0;
        if (!order_.is_earned)
            return tier > Tier::medium || tier == order_.tiers[0] || has_need_ ? 1 : 0;
        return std::clamp(board_.area() / kCellsAnEarnedCell, kEarnedCells.low, kEarnedCells.high);
    }

    // How far a layout is from the order, in points of score. At 0, it becomes `met_`. The grader
    // decides, which is not told the answer, and whose steps come in the order that users see.
    double miss(Layout& layout, bool is_solvable) {
        if (lacks(Lack::layout, layout.breaches)) return kInfinity;
        const Grade grade = graded(layout, {top_});
        const Tier tier = grade.tier;
        const bool is_sure = is_solvable && top_ < Tier::expert && !c_.is_large();
        if (is_sure && grade.left > 0) throw solver_.disagreement(layout);
        const auto left_without = [&](const Names& names) {
            return graded(layout, {tier, names}).left;
        };
        const auto stall = [&] {
            return solver_.undecided({{below(tier)}}, layout, board_.all).size();
        };
        if (lacks(Lack::solving, grade.left, top_) ||
            lacks(Lack::tier, std::ranges::count(order_.tiers, tier) == 0 ? 1 : 0, tier) ||
            (order_.is_earned && tier > Tier::easy &&
             lacks(Lack::stall, least_left(tier) - stall(), tier)) ||
            (!order_.without.empty() && lacks(Lack::solving, left_without(order_.without), tier)) ||
            (has_need_ && lacks(Lack::need, 1 - left_without(order_.stuck_without), tier))) {
            return kInfinity;
        }
        const double score = order_.score.miss(grade.score);
        const int what_ifs = order_.what_ifs.miss(grade.what_ifs);
        const int links = std::max(0, grade.longest_chain - max_chain());
        if (lacks(Lack::chain, links, tier, grade.longest_chain)) {
            layout.stuck = solver_.undecided(quick(tier), layout, board_.all);
        } else if (!lacks(Lack::what_ifs, what_ifs, tier, grade.what_ifs) &&
                   !lacks(Lack::score, score, tier, grade.score)) {
            met_ = draft_of(layout, grade);
        }
        return score + kWhatIfOff * what_ifs + kLinkOff * links;
    }

    Grade graded(const Layout& layout, const deduction::Choice& choice) {
        deduction::Request request{c_.puzzle_of(layout), {}, choice.max_tier, choice.without};
        request.counts_links = max_chain() != kAny;
        Grade grade = deduction::grade(request, *c_.watch);
        ++c_.solves;
        const bool is_wrong = !layout.wall.covers(wall_of(grade.marks)) ||
                              layout.wall.meets(board_.where(grade.marks, kOpen));
        if (is_wrong || grade.has_contradiction) throw solver_.disagreement(layout);
        return grade;
    }

    // Whether a draft falls short `by` anything, which is noted if none came closer.
    bool lacks(Lack lack, double by, Tier tier = Tier::easy, double value = 0) {
        const bool is_closest = std::pair(lack, by) < std::pair(closest.lack, closest.miss);
        if (by > 0 && is_closest) closest = {lack, by, value, tier};
        return by > 0;
    }

    Draft draft_of(const Layout& layout, const Grade& grade = {}) const {
        return {c_.puzzle_of(layout).clues, c_.solution_of(layout), grade};
    }

    Context c_;
    const Order& order_ = c_.order;
    const Board& board_ = c_.board;
    Tier top_ = order_.tiers.back();
    bool has_need_ = !order_.stuck_without.empty();
    Solver solver_{c_};
    std::optional<Draft> met_;
};

}  // namespace
}  // namespace SIZED

// The same seed gives unrelated puzzles at each size, tier and level.
template <>
std::unique_ptr<Generator> start_generator<WORDS>(const Order& order, const std::string& seed) {
    Order whole = order;
    std::string text = seed;
    for (const int part : {static_cast<int>(order.pattern.kind), order.pattern.rows,
                           order.pattern.cols, static_cast<int>(order.tiers.back()), order.level}) {
        text += ' ' + std::to_string(part);
    }
    if (order.level > 0) {
        whole.what_ifs = order.what_ifs & kLevels.at(order.level - 1).what_ifs;
        whole.score = order.score & kLevels.at(order.level - 1).score;
    }
    return std::make_unique<Recipe>(whole, text);
}

}  // namespace nurikave::generation
