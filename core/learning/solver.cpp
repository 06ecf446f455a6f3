#include "learning/solver.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace nurikave::learning {
namespace {

constexpr double kFarBelowOneBump = 1e-12;

// 1, 1, 2, 1, 1, 2, 4, 1, …, from index 1.
std::int64_t luby(unsigned index) {
    while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
    return (index + 1) / 2;
}

}  // namespace

Solver::Solver(Engine& engine, std::uint32_t seed)
    : engine_(engine), is_shuffled_(seed != 0), random_(seed) {}

void Solver::make_room() {
    phases_.resize(engine_.variables());
    targets_.resize(engine_.variables());
}

void Solver::branch_on(Literal literal) {
    if (!engine_.is_free(literal)) return;
    make_room();
    prefer(literal);
    order_.add(literal.variable());
    if (!is_shuffled_) return;
    order_.bump(literal.variable(), static_cast<double>(random_()) * kFarBelowOneBump);
    order_.restore(literal.variable());
}

Outcome Solver::solve(const Literals& assumptions, std::int64_t most_conflicts, Watch& watch) {
    rewind();
    core_.clear();
    make_room();
    std::ranges::fill(targets_, kTrue);
    longest_ = 0;
    const std::int64_t start = conflicts_;
    std::size_t assumed = 0;  // so many are known to be true
    while (!engine_.is_refuted()) {
        watch.tick();
        if (!engine_.propagate()) {
            learn_from_conflict();
            assumed = 0;
            continue;
        }
        if (conflicts_ - start >= most_conflicts) return Outcome::undecided;
        const bool is_cluttered = conflicts_ >= next_reduction_ || engine_.garbage() > kMostGarbage;
        if (is_cluttered || conflicts_ >= next_restart_) {
            is_cluttered ? forget_clauses() : restart();
            assumed = 0;
            continue;
        }
        while (assumed < assumptions.size() && engine_.is_true(assumptions[assumed])) ++assumed;
        const Literal next = assumed < assumptions.size() ? assumptions[assumed] : next_decision();
        if (next == kTrue) return Outcome::found;
        if (engine_.is_false(next)) {
            core_ = analysis_.decisions_behind(~next);
            core_.push_back(next);
            break;
        }
        engine_.decide(next);
    }
    return Outcome::impossible;
}

void Solver::learn_from_conflict() {
    ++conflicts_;
    // A propagator may see a conflict some levels after it arose.
    int level = 0;
    for (const Literal literal : engine_.conflict()) {
        level = std::max(level, engine_.level_of(literal));
    }
    if (level == 0) {
        engine_.refute();
        return;
    }
    backtrack(level);
    note_target(engine_.start_of(level));
    analysis_.run(reductions_);
    for (const int variable : analysis_.involved) order_.bump(variable);
    order_.decay(kDecay);
    const Literals& clause = analysis_.clause;
    backtrack(clause.size() == 1 ? 0 : engine_.level_of(clause[1]));
    const Clauses::Id id = engine_.learn(clause, analysis_.glue);
    if (id != Engine::kNoClause) engine_.clauses().last_use(id) = reductions_;
}

void Solver::note_target(int length) {
    if (length <= longest_) return;
    longest_ = length;
    for (const Literal literal : std::span(engine_.trail()).first(length)) {
        targets_[literal.variable()] = literal;
    }
}

void Solver::backtrack(int level) {
    if (level >= engine_.level()) return;
    for (const Literal literal : std::span(engine_.trail()).subspan(engine_.start_of(level + 1))) {
        prefer(literal);
        order_.restore(literal.variable());
    }
    engine_.backtrack(level);
}

void Solver::restart() {
    rewind();
    next_restart_ = conflicts_ + kRestartUnit * luby(++restarts_);
    if (restarts_ % kRestartsPerTarget == 0) longest_ = 0;
    if (on_restart) on_restart();
    make_room();
}

// Half of the learned clauses go: those unused for longest, and then those of the most glue.
void Solver::forget_clauses() {
    rewind();
    Clauses& clauses = engine_.clauses();
    std::vector<std::tuple<int, int, Clauses::Id>> ranked;
    for (Clauses::Id id = 0; id < clauses.end(); id = clauses.next(id)) {
        if (clauses.glue(id) <= kLastingGlue) continue;
        ranked.emplace_back(clauses.last_use(id), -clauses.glue(id), id);
    }
    std::ranges::sort(ranked);
    ranked.resize(ranked.size() / 2);
    for (const auto& [last_use, glue, id] : ranked) clauses.glue(id) = Clauses::kDisposable;
    engine_.collect_garbage();
    next_reduction_ = conflicts_ + kFirstReduction + std::int64_t{kReductionStep} * ++reductions_;
}

// kTrue if none is left.
Literal Solver::next_decision() {
    if (std::ssize(engine_.trail()) == engine_.variables()) return kTrue;
    const int variable = order_.first_free(engine_);
    if (variable == 0) return kTrue;
    return targets_[variable] == kTrue ? phases_[variable] : targets_[variable];
}

}  // namespace nurikave::learning
