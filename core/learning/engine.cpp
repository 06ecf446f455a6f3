#include "learning/engine.hpp"

#include <algorithm>
#include <stdexcept>

namespace nurikave::learning {

Engine::Engine() { assign(add_variables(1), because_false(kFalse)); }

Literal Engine::add_variables(int count) {
    const int first = variables(), literals = 2 * (first + count);
    assignments_.resize(first + count);
    values_.resize(literals);
    watchers_.resize(literals);
    listeners_.resize(literals);
    return Literal::of(first);
}

void Engine::require(std::span<const Literal> clause) {
    scratch_.clear();
    for (const Literal literal : clause) {
        if (is_true(literal)) return;
        if (is_free(literal)) scratch_.push_back(literal);
    }
    if (scratch_.empty()) refute();
    if (scratch_.size() == 1) assign(scratch_[0], because_false(kFalse));
    if (scratch_.size() > 1) attach(scratch_, Clauses::kPermanent);
}

Clauses::Id Engine::attach(std::span<const Literal> clause, int glue) {
    const Clauses::Id id = clause.size() == 2 ? kNoClause : clauses_.add(clause, glue);
    watchers_.push(clause[0].code, {clause[1], id});
    watchers_.push(clause[1].code, {clause[0], id});
    return id;
}

Clauses::Id Engine::learn(const Literals& clause, int glue) {
    const Clauses::Id id = clause.size() == 1 ? kNoClause : attach(clause, glue);
    const Literal other = clause.size() == 1 ? kFalse : clause[1];
    assign(clause[0], id == kNoClause ? because_false(other) : because_of(id));
    return id;
}

void Engine::decide(Literal literal) {
    levels_.push_back({static_cast<int>(trail_.size()), static_cast<int>(changes_.size())});
    assign(literal, because_false(kFalse));
}

bool Engine::propagate() {
    const int start = propagated_;
    if (!overdue_.empty() && !tell_overdue()) return false;
    while (true) {
        while (propagated_ < std::ssize(trail_)) {
            const Literal literal = trail_[propagated_++];
            if (!visit_clauses(~literal) || !tell_listeners(literal)) return false;
        }
        Propagator* next = next_scheduled();
        if (next == nullptr) break;
        if (!next->propagate()) return false;
    }
    if (audit) audit_trail(start);
    return true;
}

// Each clause watches its first two literals, and needs a look only when one of them turns false.
bool Engine::visit_clauses(Literal falsified) {
    const std::span<Watcher> watchers = watchers_[falsified.code];
    int kept = 0;
    bool is_consistent = true;
    for (const Watcher watcher : watchers) {
        watchers[kept++] = watcher;
        if (is_true(watcher.other) || !is_consistent) continue;
        if (watcher.clause == kNoClause) {
            is_consistent = imply(watcher.other, because_false(falsified));
            continue;
        }
        const std::span<Literal> clause = clauses_[watcher.clause];
        const Literal other{clause[0].code ^ clause[1].code ^ falsified.code};
        watchers[kept - 1].other = other;
        if (is_true(other)) continue;
        auto spare = clause.begin() + 2;
        while (spare != clause.end() && is_false(*spare)) ++spare;
        if (spare != clause.end() && is_true(*spare)) {
            watchers[kept - 1].other = *spare;
            continue;
        }
        clause[0] = other;
        clause[1] = falsified;
        if (spare == clause.end()) {
            is_consistent = imply(other, because_of(watcher.clause));
        } else {
            std::swap(clause[1], *spare);
            watchers_.push(clause[1].code, {other, watcher.clause});
            --kept;
        }
    }
    watchers_.truncate(falsified.code, kept);
    return is_consistent;
}

bool Engine::tell_overdue() {
    return std::ranges::all_of(std::exchange(overdue_, {}), [](Listener listener) {
        return listener.propagator->notice(listener.cue);
    });
}

bool Engine::tell_listeners(Literal literal) {
    const Propagator* source = assignments_[literal.variable()].reason.source;
    return std::ranges::all_of(listeners_[literal.code], [&](Listener listener) {
        if (listener.cue != kWake) return listener.propagator->notice(listener.cue);
        if (listener.propagator != source) schedule(*listener.propagator);
        return true;
    });
}

Propagator* Engine::next_scheduled() {
    for (auto& [waiting, head] : agenda_) {
        if (head == waiting.size()) continue;
        Propagator* next = waiting[head++];
        next->is_scheduled = false;
        if (head == waiting.size()) {
            waiting.clear();
            head = 0;
        }
        return next;
    }
    return nullptr;
}

void Engine::backtrack(int level) {
    if (level >= this->level()) return;
    const auto [time, changes] = levels_[level];
    if (audit) audit_trail(time);
    for (; std::ssize(trail_) > time; trail_.pop_back()) {
        values_[trail_.back().code] = values_[(~trail_.back()).code] = 0;
    }
    for (; std::ssize(changes_) > changes; changes_.pop_back()) {
        *changes_.back().slot = changes_.back().before;
    }
    levels_.resize(level);
    propagated_ = time;
    while (next_scheduled() != nullptr) continue;
}

bool Engine::fail(Literal literal, Reason reason) {
    spell_out(literal, reason, static_cast<int>(trail_.size()), conflict_);
    return false;
}

// The reason as a clause, with the implied literal first.
void Engine::spell_out(Literal literal, Reason reason, int time, Literals& clause) {
    const auto [source, note] = reason;
    if (source == nullptr && note.second == kStored) {
        clause.assign(clauses_[note.first].begin(), clauses_[note.first].end());
        return;
    }
    if (source == nullptr) {
        clause = {literal, {note.first}, {note.second}};
    } else {
        clause = {~literal};
        source->explain(literal, note, time, clause);
        for (Literal& each : clause) each = ~each;
    }
    if (!audit) return;
    const auto was_false = [&](Literal each) { return was_true(~each, time); };
    if (!std::all_of(clause.begin() + 1, clause.end(), was_false)) {
        throw std::logic_error("a reason names a literal that was not true before");
    }
    const bool is_from_clause = source == nullptr && note.first == kFalse.code;
    if (!is_from_clause) audit(clause);
}

std::span<const Literal> Engine::reason_for(Literal literal) {
    auto& [level, time, reason] = assignments_[literal.variable()];
    if (reason.source != nullptr) {
        spell_out(literal, reason, time, scratch_);
        reason = because_of(clauses_.add(scratch_, Clauses::kDisposable));
        garbage_ += static_cast<int>(scratch_.size());
    }
    if (reason.note.second == kStored) return clauses_[reason.note.first].subspan(1);
    short_reason_ = {Literal{reason.note.first}, Literal{reason.note.second}};
    return short_reason_;
}

Clauses::Id Engine::clause_for(Literal literal) const {
    const auto [source, note] = assignments_[literal.variable()].reason;
    return source == nullptr && note.second == kStored ? note.first : kNoClause;
}

// A reason may be asked for at any time, so it is checked both when new and when about to go.
void Engine::audit_trail(int from) {
    for (int time = std::max(from, 1); time < std::ssize(trail_); ++time) {
        spell_out(trail_[time], assignments_[trail_[time].variable()].reason, time, scratch_);
    }
}

void Engine::collect_garbage() {
    for (int code = 0; code < 2 * variables(); ++code) {
        const auto is_long = [](Watcher watcher) { return watcher.clause != kNoClause; };
        const std::span<Watcher> watchers = watchers_[code];
        const auto dropped = std::ranges::remove_if(watchers, is_long);
        watchers_.truncate(code, static_cast<int>(watchers.size() - dropped.size()));
    }
    for (const Literal literal : trail_) {
        assignments_[literal.variable()].reason = because_false(kFalse);
    }
    Clauses old = std::exchange(clauses_, {});
    for (Clauses::Id id = 0; id < old.end(); id = old.next(id)) {
        const auto holds = [&](Literal literal) { return is_true(literal); };
        if (old.glue(id) == Clauses::kDisposable || std::ranges::any_of(old[id], holds)) continue;
        scratch_.assign(old[id].begin(), old[id].end());
        std::erase_if(scratch_, [&](Literal literal) { return is_false(literal); });
        const Clauses::Id moved = attach(scratch_, old.glue(id));
        if (moved != kNoClause) clauses_.last_use(moved) = old.last_use(id);
    }
    garbage_ = 0;
}

std::size_t Engine::bytes() const {
    constexpr std::size_t kPropagatorsPerVariable = 64;  // about what their own arrays take
    return clauses_.bytes() + watchers_.bytes() + listeners_.bytes() +
           changes_.capacity() * sizeof(Change) +
           assignments_.capacity() * (sizeof(Assignment) + kPropagatorsPerVariable);
}

}  // namespace nurikave::learning
