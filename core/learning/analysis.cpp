#include "learning/analysis.hpp"

#include <algorithm>

#include "learning/tuning.hpp"

namespace nurikave::learning {

void Analysis::run(int now) {
    marks_.resize(engine_.variables());
    clause = {kFalse};
    int unresolved = 0;
    auto latest = engine_.trail().rbegin();
    for (std::span<const Literal> reason = engine_.conflict();;) {
        for (const Literal literal : reason) {
            if (marks_[literal.variable()] != Mark::none || engine_.level_of(literal) == 0)
                continue;
            set_mark(literal, Mark::implied);
            if (engine_.level_of(literal) == engine_.level()) {
                ++unresolved;
            } else {
                clause.push_back(literal);
            }
        }
        while (marks_[latest->variable()] == Mark::none) ++latest;
        const Literal literal = *latest++;
        clause[0] = ~literal;
        if (--unresolved == 0) break;
        note_use(engine_.clause_for(literal), now);
        reason = engine_.reason_for(literal);
    }
    involved = marked_;
    minimize();
    clear_marks();
    glue = count_levels(clause);
    const auto level = [&](Literal literal) { return engine_.level_of(literal); };
    if (clause.size() > 1) {
        std::swap(clause[1], *std::ranges::max_element(std::span(clause).subspan(1), {}, level));
    }
}

Literals Analysis::decisions_behind(Literal literal) {
    marks_.resize(engine_.variables());
    Literals decisions;
    for (pending_ = {literal}; !pending_.empty();) {
        const Literal next = pending_.back();
        pending_.pop_back();
        if (marks_[next.variable()] != Mark::none || engine_.level_of(next) == 0) continue;
        set_mark(next, Mark::implied);
        if (engine_.is_decision(next)) decisions.push_back(next);
        for (const Literal cause : engine_.reason_for(next)) pending_.push_back(~cause);
    }
    clear_marks();
    return decisions;
}

void Analysis::set_mark(Literal literal, Mark mark) {
    marks_[literal.variable()] = mark;
    marked_.push_back(literal.variable());
}

void Analysis::clear_marks() {
    for (const int variable : marked_) marks_[variable] = Mark::none;
    marked_.clear();
}

void Analysis::note_use(Clauses::Id id, int now) {
    Clauses& clauses = engine_.clauses();
    if (id == Engine::kNoClause || clauses.glue(id) <= kLastingGlue) return;
    clauses.last_use(id) = now;
    clauses.glue(id) = std::min(clauses.glue(id), count_levels(clauses[id]));
}

// It leaves those levels stamped.
int Analysis::count_levels(std::span<const Literal> literals) {
    level_stamps_.resize(engine_.level() + 1);
    ++stamp_;
    int count = 0;
    for (const Literal literal : literals) {
        if (std::exchange(level_stamps_[engine_.level_of(literal)], stamp_) != stamp_) ++count;
    }
    return count;
}

// Drops each literal that is false whenever the others are.
void Analysis::minimize() {
    count_levels(clause);
    const auto is_spare = [&](Literal literal) { return is_implied(~literal, 0); };
    clause.erase(std::remove_if(clause.begin() + 1, clause.end(), is_spare), clause.end());
}

bool Analysis::is_implied(Literal literal, int depth) {
    const int level = engine_.level_of(literal);
    if (level == 0) return true;
    const Mark mark = marks_[literal.variable()];
    if (depth > 0 && mark != Mark::none) return mark == Mark::implied;
    if (level_stamps_[level] != stamp_ || engine_.is_decision(literal)) return false;
    if (depth > kDeepestMinimizing) return false;
    // A deeper call may move the reason, so this keeps a copy.
    const std::span<const Literal> reason = engine_.reason_for(literal);
    const std::size_t start = pending_.size(), end = start + reason.size();
    pending_.insert(pending_.end(), reason.begin(), reason.end());
    std::size_t next = start;
    while (next < end && is_implied(~pending_[next], depth + 1)) ++next;
    pending_.resize(start);
    if (depth > 0) set_mark(literal, next == end ? Mark::implied : Mark::needed);
    return next == end;
}

}  // namespace nurikave::learning
