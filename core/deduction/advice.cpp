#include "deduction/advice.hpp"

#include <algorithm>

#include "deduction/kinds.hpp"
#include "deduction/step_builder.hpp"

namespace nurikave::deduction {
inline namespace SIZED {
namespace {

template <class P>
class Adviser {
public:
    Adviser(const Question& question, const P& blank)
        : choice_{question.request.max_tier, question.request.without},
          through_tier_(question.through_tier),
          solution_wall_(blank.board().where(question.solution, kWall)),
          position_(blank),
          engine_(choice_),
          builder_(question.request, blank) {
        const Finding start = start_of(question.request, blank);
        position_.decide(start.wall, start.open);
    }

    // Gives `take` each step that decides a wanted cell, for as long as it returns true.
    void each_step(const CellSet& wanted, const auto& take) {
        const auto offer = [&](const Move<P>& move) {
            given_ |= move.finding.cells();
            return !move.finding.cells().meets(wanted) || take(builder_.step(position_, move));
        };
        if (!each_direct_move(offer) || !choice_.allows(kWhatIf)) return;
        if (!searches(Tier::hard) || !each_what_if(kWhatIf, wanted, offer)) return;
        if (!choice_.allows(kNestedWhatIf) || !searches(Tier::expert)) return;
        // The what-ifs of the other cells are simpler steps too.
        for (const Cell cell : position_.free - wanted - given_) {
            if (searches(Tier::expert) && breaks(cell, kWhatIf)) given_.add(cell);
        }
        if (searches(Tier::expert)) each_nested_what_if(wanted, offer);
    }

    // By what the value itself leads to, if that will do; else with any steps, and at last by
    // cases.
    std::optional<Step> refutation(Cell cell) {
        through_tier_ = Tier::medium;
        each_direct_move([&](const Move<P>& move) {
            given_ |= move.finding.cells();
            return true;
        });
        for (const CellSet& withheld : {given_, CellSet()}) {
            withhold(withheld);
            if (breaks(cell, kWhatIf)) return builder_.step(position_, move_at(cell, kWhatIf));
        }
        return choice_.allows(kNestedWhatIf) ? by_cases(cell) : std::nullopt;
    }

    std::optional<Step> step_for(Cell cell) {
        std::optional<Step> found;
        each_step(CellSet::of(cell), [&](Step step) {
            found = std::move(step);
            return false;
        });
        return !found && needs_cases_ ? by_cases(cell) : found;
    }

private:
    std::optional<Step> by_cases(Cell cell) {
        withhold({});
        const auto refuted = NestedWhatIfs<P>(engine_).refute(position_, wrong_value(cell));
        if (!refuted) return std::nullopt;
        return builder_.step(position_, nested_move<P>(*refuted));
    }

    bool searches(Tier tier) const { return tier <= through_tier_ || !given_; }

    Supposition wrong_value(Cell cell) const { return {cell, !solution_wall_.contains(cell)}; }

    Move<P> move_at(Cell cell, const TechniqueInfo& what_if) const {
        return {&what_if, nullptr, wrong_value(cell).opposite().values()};
    }

    void withhold(const CellSet& cells) {
        engine_.withheld = cells;
        builder_.withhold(cells);
    }

    bool each_direct_move(const auto& offer) {
        for (Tier tier = Tier::easy; const Technique<P>* technique : engine_.direct) {
            if (technique->info.tier != tier && !searches(technique->info.tier)) break;
            tier = technique->info.tier;
            position_.tick();
            const CellSet simpler = given_;
            for (const Finding& step : steps_by(*technique, position_)) {
                if (simpler.covers(step.cells())) continue;
                if (!offer(Move<P>{&technique->info, technique, step})) return false;
            }
        }
        return true;
    }

    bool each_what_if(const TechniqueInfo& what_if, const CellSet& wanted, const auto& offer,
                      const CellSet& told = {}) {
        withhold(given_ - told);
        // NOLINTNEXTLINE(*-use-anyofallof): a set of cells is no standard range
        for (const Cell cell : (wanted & position_.free) - given_) {
            if (breaks(cell, what_if) && !offer(move_at(cell, what_if))) return false;
        }
        return true;
    }

    // Where nothing is simpler, the solve's own choice comes first: it may be a ring or a proof by
    // cases, and its ration of work tells when to give up.
    void each_nested_what_if(const CellSet& wanted, const auto& offer) {
        CellSet told;
        if (!given_) {
            const std::optional<Refuted> refuted = NestedWhatIfs<P>(engine_).choose(position_);
            if (!refuted || !offer(nested_move<P>(*refuted))) return;
            told = given_;
            needs_cases_ = !refuted->cases.empty();
        }
        each_what_if(kNestedWhatIf, wanted, offer, told);
    }

    // Whether the value that the solution does not have leads to a contradiction.
    bool breaks(Cell cell, const TechniqueInfo& what_if) {
        if (engine_.in_solutions.contains(wrong_value(cell))) return false;
        std::optional<P> trial = engine_.suppose(position_, wrong_value(cell));
        if (!trial) return true;
        for (Cell last = 0; what_if.tier == Tier::expert;) {
            const auto refuted = engine_.first_refuted_within(*trial, trial->free, last);
            if (!refuted) break;
            if (!engine_.follow(*trial, refuted->opposite().values())) return true;
            last = refuted->cell;
        }
        return false;
    }

    Choice choice_;
    Tier through_tier_;
    CellSet solution_wall_;
    P position_;
    Engine<P> engine_;
    StepBuilder<P> builder_;
    CellSet given_;             // by the steps found so far
    bool needs_cases_ = false;  // the solve's own choice is a proof by cases
};

// Calls `work` with an adviser and its board. Marks that fit no solution get no further advice.
void advise(const Question& question, Watch& watch, const auto& work) {
    with_blank_position(question.request.puzzle, watch, [&](const auto& blank) {
        try {
            Adviser adviser(question, blank);
            work(adviser, blank.board());
        } catch (const Contradiction&) {
            return;
        }
    });
}

}  // namespace
}  // namespace SIZED

template <>
void list_moves<WORDS>(const Question& question, Watch& watch, std::vector<Step>& steps) {
    advise(question, watch, [&](auto& adviser, const Board& board) {
        adviser.each_step(board.all, [&](Step step) {
            steps.push_back(std::move(step));
            return true;
        });
    });
}

template <>
std::optional<Step> step_for<WORDS>(const Question& question, Place place, Watch& watch) {
    std::optional<Step> found;
    advise(question, watch, [&](auto& adviser, const Board& board) {
        found = adviser.step_for(board.cells_at({place}).first());
    });
    return found;
}

template <>
std::optional<Step> refutation_at<WORDS>(const Question& question, Place place, Watch& watch) {
    std::optional<Step> found;
    advise(question, watch, [&](auto& adviser, const Board& board) {
        found = adviser.refutation(board.cells_at({place}).first());
    });
    return found;
}

template <>
void solve<WORDS>(const Request& request, Watch& watch, Trace& trace);

template <>
void choose_hint<WORDS>(const Question& question, const Places& suspects, Watch& watch,
                        Hint& hint) {
    const Marks& marks = question.request.start;
    Places wrong;
    for (Place place = 0; place < std::ssize(marks); ++place) {
        if (marks[place] != kUndecided && marks[place] != question.solution[place]) {
            wrong.push_back(place);
        }
    }
    if (!wrong.empty()) {
        const auto suspect = std::ranges::find_first_of(wrong, suspects);
        hint = {Hint::Action::undo, suspect == wrong.end() ? wrong.front() : *suspect};
        return;
    }
    const auto undecided = marks.find(kUndecided);
    if (undecided == Marks::npos) return;
    hint = {Hint::Action::reveal, static_cast<Place>(undecided)};

    Request request = question.request;
    request.wants_steps = true;
    request.most_steps = 1;
    Trace trace;
    solve<WORDS>(request, watch, trace);
    if (trace.steps.empty()) return;
    const Step& step = trace.steps.front();
    Places decided = step.wall;
    decided.insert(decided.end(), step.open.begin(), step.open.end());
    hint = {Hint::Action::deduce, std::ranges::min(decided), step};
}

}  // namespace nurikave::deduction
