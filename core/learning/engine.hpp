// The variables' values, and all that follows from them by clauses and propagators.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "learning/clauses.hpp"
#include "learning/lists.hpp"
#include "learning/literal.hpp"
#include "learning/propagator.hpp"

namespace nurikave::learning {

class Engine {
public:
    Engine();

    // Stating a problem, at level 0.

    // The first of so many consecutive ones.
    Literal add_variables(int count);
    void require(std::span<const Literal> clause);
    void require(std::initializer_list<Literal> clause) { require(std::span(clause)); }
    template <class Rule, class... Arguments>
    Rule& add(Arguments&&... arguments) {
        auto owned = std::make_unique<Rule>(*this, std::forward<Arguments>(arguments)...);
        Rule& rule = *owned;
        propagators_.push_back(std::move(owned));
        schedule(rule);
        return rule;
    }
    // The listener notices the cue whenever the literal becomes true, or soon if it is already.
    void listen(Literal literal, Propagator& listener, int cue) {
        if (is_free(literal)) listeners_.push(literal.code, {&listener, cue});
        if (is_true(literal) && cue != kWake) overdue_.push_back({&listener, cue});
    }
    // Schedules it when the literal becomes true, unless it implied the literal itself.
    void wake_on(Literal literal, Propagator& listener) { listen(literal, listener, kWake); }

    // Reading values.

    int variables() const { return static_cast<int>(assignments_.size()); }
    bool is_true(Literal literal) const { return values_[literal.code] > 0; }
    bool is_false(Literal literal) const { return values_[literal.code] < 0; }
    bool is_free(Literal literal) const { return values_[literal.code] == 0; }
    int level_of(Literal literal) const { return assignments_[literal.variable()].level; }
    int time_of(Literal literal) const { return assignments_[literal.variable()].time; }
    bool was_true(Literal literal, int time) const {
        return (static_cast<int>(is_true(literal)) & static_cast<int>(time_of(literal) < time)) !=
               0;
    }
    int level() const { return static_cast<int>(levels_.size()); }
    const Literals& trail() const { return trail_; }
    int start_of(int level) const { return levels_[level - 1].time; }
    bool is_refuted() const { return is_refuted_; }

    // For propagators. `imply` gives false if the literal is false, which is a conflict.

    bool imply(Literal literal, Literal cause, Literal other_cause = kTrue) {
        return imply(literal, {nullptr, {(~cause).code, (~other_cause).code}});
    }
    bool imply(Literal literal, Propagator& source, Note note = {}) {
        return imply(literal, {&source, note});
    }
    void schedule(Propagator& propagator) {
        if (std::exchange(propagator.is_scheduled, true)) return;
        agenda_[static_cast<int>(propagator.cost)].waiting.push_back(&propagator);
    }
    // A change that backtracking takes back. The slot must not move.
    void set(int& slot, int value) {
        if (!levels_.empty()) changes_.push_back({&slot, slot});
        slot = value;
    }

    // For the solver.

    void decide(Literal literal);
    bool propagate();
    void backtrack(int level);
    void refute() { is_refuted_ = true; }
    // The clause that the last conflict made false.
    const Literals& conflict() const { return conflict_; }
    bool is_decision(Literal literal) const {
        return level_of(literal) > 0 && time_of(literal) == start_of(level_of(literal));
    }
    // The false literals that left a true one no choice. They last until the next call.
    std::span<const Literal> reason_for(Literal literal);
    // The clause behind a true literal, if it is a stored one.
    Clauses::Id clause_for(Literal literal) const;
    // All but its first literal are false, and the second is of the highest level among them.
    Clauses::Id learn(const Literals& clause, int glue);
    Clauses& clauses() { return clauses_; }
    // At level 0, frees the disposable clauses and those that are satisfied.
    void collect_garbage();
    int garbage() const { return garbage_; }
    std::size_t bytes() const;

    // The checking mode: it is given each reason of a propagator, as a clause.
    std::function<void(const Literals&)> audit;

    static constexpr Clauses::Id kNoClause = -1;

private:
    static constexpr int kWake = -1;
    static constexpr int kStored = -1;

    // With no source, the note holds the codes of two false literals, or a clause and kStored.
    struct Reason {
        Propagator* source;
        Note note;
    };
    struct Assignment {
        int level;
        int time;
        Reason reason;
    };
    struct Watcher {
        Literal other;       // if it is true, the clause need not be read
        Clauses::Id clause;  // kNoClause if there are just the two literals
    };
    struct Listener {
        Propagator* propagator;
        int cue;
    };
    struct Level {
        int time;
        int changes;
    };
    struct Change {
        int* slot;
        int before;
    };
    struct Queue {
        std::vector<Propagator*> waiting;
        std::size_t head = 0;
    };

    static Reason because_of(Clauses::Id clause) { return {nullptr, {clause, kStored}}; }
    static Reason because_false(Literal literal) { return {nullptr, {kFalse.code, literal.code}}; }

    bool imply(Literal literal, Reason reason) {
        if (is_free(literal)) assign(literal, reason);
        return is_true(literal) || fail(literal, reason);
    }
    void assign(Literal literal, Reason reason) {
        values_[literal.code] = 1;
        values_[(~literal).code] = -1;
        assignments_[literal.variable()] = {level(), static_cast<int>(trail_.size()), reason};
        trail_.push_back(literal);
    }
    bool fail(Literal literal, Reason reason);
    void spell_out(Literal literal, Reason reason, int time, Literals& clause);
    Clauses::Id attach(std::span<const Literal> clause, int glue);
    bool visit_clauses(Literal falsified);
    bool tell_overdue();
    bool tell_listeners(Literal literal);
    Propagator* next_scheduled();
    void audit_trail(int from);

    std::vector<std::int8_t> values_;  // by literal
    std::vector<Assignment> assignments_;
    Literals trail_;
    int propagated_ = 0;  // so much of the trail
    std::vector<Level> levels_;
    std::vector<Change> changes_;
    bool is_refuted_ = false;

    Clauses clauses_;
    int garbage_ = 0;  // the literals of explanations among the clauses
    Lists<Watcher> watchers_;
    Lists<Listener> listeners_;
    std::vector<Listener> overdue_;
    std::vector<std::unique_ptr<Propagator>> propagators_;
    std::array<Queue, kCosts> agenda_;

    Literals conflict_;
    Literals scratch_;
    std::array<Literal, 2> short_reason_;
};

}  // namespace nurikave::learning
