// Some whole numbers add up to a total, while a condition holds.
#pragma once

#include <array>

#include "learning/engine.hpp"
#include "learning/unary.hpp"

namespace nurikave::learning {

class Sum final : public Propagator {
public:
    static constexpr int kTerms = 4;

    Sum(Engine& engine, const std::array<Unary, kTerms>& terms, int total, Literal condition)
        : engine_(engine), terms_(terms), total_(total), condition_(condition) {
        if (condition != kTrue) engine.wake_on(condition, *this);
        for (const Unary& term : terms) {
            for (int value = 1; value <= term.most; ++value) {
                engine.wake_on(term.at_least(value), *this);
                engine.wake_on(~term.at_least(value), *this);
            }
        }
    }

    bool propagate() override {
        if (!engine_.is_true(condition_)) return true;
        const int now = static_cast<int>(engine_.trail().size());
        std::array<int, kTerms> lows{}, highs{};
        int low = 0, high = 0;
        for (int term = 0; term < kTerms; ++term) {
            low += lows[term] = lowest(term, now);
            high += highs[term] = highest(term, lows[term], now);
        }
        for (int term = 0; term < kTerms; ++term) {
            const int most = total_ - (low - lows[term]), least = total_ - (high - highs[term]);
            if (!engine_.imply(terms_[term].at_most(most), *this, {term, kTooMuch})) return false;
            if (!engine_.imply(terms_[term].at_least(least), *this, {term, kTooLittle}))
                return false;
        }
        if (std::ssize(engine_.trail()) > now) engine_.schedule(*this);
        return true;
    }

    // The other terms' bounds.
    void explain(Literal /*implied*/, Note note, int time, Literals& causes) override {
        causes.push_back(condition_);
        for (int term = 0; term < kTerms; ++term) {
            if (term == note.first) continue;
            const int low = lowest(term, time);
            causes.push_back(note.second == kTooMuch
                                 ? terms_[term].at_least(low)
                                 : terms_[term].at_most(highest(term, low, time)));
        }
    }

private:
    static constexpr int kTooLittle = 0;
    static constexpr int kTooMuch = 1;

    int lowest(int term, int time) const {
        int value = 0;
        while (engine_.was_true(terms_[term].at_least(value + 1), time)) ++value;
        return value;
    }

    int highest(int term, int value, int time) const {
        while (!engine_.was_true(terms_[term].at_most(value), time)) ++value;
        return value;
    }

    Engine& engine_;
    std::array<Unary, kTerms> terms_;
    int total_;
    Literal condition_;
};

}  // namespace nurikave::learning
