// A checker of DRAT proofs in which every lemma follows by unit propagation.
//
// It shares nothing with the solvers or the core. Each lemma that it accepts is implied by the
// formula, so a deletion only saves work: one that is missed or mistaken can prove nothing false.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace proof_checker {

using Clause = std::vector<int>;

class Checker {
public:
    // A clause of the formula. All of them come before the proof.
    void add_premise(Clause clause) {
        for (const int literal : clause) {
            if (literal == 0 || literal < -kMostVariables || literal > kMostVariables) {
                throw std::invalid_argument("the formula has too many variables");
            }
            variables_ = std::max(variables_, std::abs(literal));
        }
        is_true_.resize(place_of(-variables_) + 1);
        watches_.resize(is_true_.size());
        add(std::move(clause));
    }

    // Whole lines of the proof, in turn. True once one of them is the empty clause.
    bool replay(std::string_view lines) {
        while (!lines.empty()) {
            const std::size_t end = std::min(lines.find('\n'), lines.size() - 1) + 1;
            ++line_number_;
            if (replay_line(trimmed(lines.substr(0, end)))) return true;
            lines.remove_prefix(end);
        }
        return false;
    }

private:
    static constexpr int kMostVariables = 50'000'000;

    struct Watch {
        int* literals;  // of a clause in `clauses_`
        int size;
        int blocker;  // one of them; while it is true, the clause need not be read
    };

    bool replay_line(std::string_view line) {
        if (line.empty() || line.front() == 'c') return false;
        if (line.front() == 'd') {
            remove(parsed(line.substr(1)));
            return false;
        }
        const Clause lemma = parsed(line);
        if (!follows(lemma)) fail("does not follow by unit propagation");
        add(lemma);
        return lemma.empty();
    }

    Clause parsed(std::string_view text) const {
        Clause clause;
        while (!(text = trimmed(text)).empty()) {
            int literal = 0;
            const char* const first = text.data();
            const auto [end, error] = std::from_chars(first, first + text.size(), literal);
            if (error != std::errc()) fail("holds something that is no literal");
            if (literal < -variables_ || literal > variables_) fail("has an unknown variable");
            text.remove_prefix(static_cast<std::size_t>(end - first));
            clause.push_back(literal);
        }
        if (std::ranges::count(clause, 0) != 1 || clause.back() != 0) fail("is not one clause");
        clause.pop_back();
        return clause;
    }

    // Whether making all of its literals false leads to a conflict.
    bool follows(const Clause& lemma) {
        if (is_refuted_) return true;
        const std::size_t settled = trail_.size();
        const bool can_be_false =
            std::ranges::all_of(lemma, [&](int literal) { return assign(-literal); }) &&
            propagate(settled);
        for (; trail_.size() > settled; trail_.pop_back()) is_true_[place_of(trail_.back())] = 0;
        return !can_be_false;
    }

    void add(Clause clause) {
        if (is_refuted_) return;
        const std::uint64_t key = key_of(clause);
        if (std::ranges::any_of(clause, [&](int literal) { return is_true(literal); })) return;
        std::erase_if(clause, [&](int literal) { return is_true(-literal); });
        if (clause.size() < 2) {
            const std::size_t settled = trail_.size();
            is_refuted_ = clause.empty() || !assign(clause[0]) || !propagate(settled);
            return;
        }
        Clause& kept = clauses_.emplace(key, std::move(clause))->second;
        const int size = static_cast<int>(kept.size());
        watches_[place_of(kept[0])].push_back({kept.data(), size, kept[1]});
        watches_[place_of(kept[1])].push_back({kept.data(), size, kept[0]});
    }

    void remove(Clause clause) {
        const auto found = clauses_.find(key_of(clause));
        if (found == clauses_.end()) return;
        const Clause& kept = found->second;
        for (const int watched : {kept[0], kept[1]}) {
            std::erase_if(watches_[place_of(watched)],
                          [&](const Watch& watch) { return watch.literals == kept.data(); });
        }
        clauses_.erase(found);
    }

    // False if its negation is true.
    bool assign(int literal) {
        if (is_true(-literal)) return false;
        if (!is_true(literal)) trail_.push_back(literal);
        is_true_[place_of(literal)] = 1;
        return true;
    }

    // From this place in the trail on. False at a conflict.
    bool propagate(std::size_t next) {
        for (; next < trail_.size(); ++next) {
            const int falsified = -trail_[next];
            std::vector<Watch>& watches = watches_[place_of(falsified)];
            bool is_consistent = true;
            std::size_t kept = 0;
            for (Watch watch : watches) {
                if (is_consistent && !is_true(watch.blocker)) {
                    if (move_watch(watch, falsified)) continue;
                    is_consistent = assign(watch.blocker);
                }
                watches[kept++] = watch;
            }
            watches.resize(kept);
            if (!is_consistent) return false;
        }
        return true;
    }

    // A clause watches its first two literals. False if the watch stays, because the other of them
    // is true or is all that is left; that one is then the blocker.
    bool move_watch(Watch& watch, int falsified) {
        const std::span clause(watch.literals, static_cast<std::size_t>(watch.size));
        if (clause[0] == falsified) std::swap(clause[0], clause[1]);
        watch.blocker = clause[0];
        if (is_true(clause[0])) return false;
        const auto spare = std::find_if(clause.begin() + 2, clause.end(),
                                        [&](int literal) { return !is_true(-literal); });
        if (spare == clause.end()) return false;
        std::swap(clause[1], *spare);
        watches_[place_of(clause[1])].push_back(watch);
        return true;
    }

    // Also leaves the clause sorted, with no literal twice.
    static std::uint64_t key_of(Clause& clause) {
        std::ranges::sort(clause);
        clause.erase(std::ranges::unique(clause).begin(), clause.end());
        std::uint64_t key = 0;
        for (const int literal : clause) {
            key = (key ^ (key >> 29) ^ place_of(literal)) * 0x9e3779b97f4a7c15;
        }
        return key;
    }

    static std::size_t place_of(int literal) {
        return (2 * static_cast<std::size_t>(std::abs(literal))) + (literal < 0 ? 1 : 0);
    }

    static std::string_view trimmed(std::string_view text) {
        return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    }

    bool is_true(int literal) const { return is_true_[place_of(literal)] != 0; }

    [[noreturn]] void fail(const char* fault) const {
        throw std::invalid_argument("line " + std::to_string(line_number_) + " " + fault);
    }

    int variables_ = 0;
    bool is_refuted_ = false;
    std::int64_t line_number_ = 0;
    std::vector<std::uint8_t> is_true_;
    std::vector<int> trail_;  // the true literals, in the order that they became so
    std::unordered_multimap<std::uint64_t, Clause> clauses_;  // by key; they stay where they are
    std::vector<std::vector<Watch>> watches_;
};

}  // namespace proof_checker
