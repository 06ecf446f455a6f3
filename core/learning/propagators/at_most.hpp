// At most so many of some literals are true.
#pragma once

#include <algorithm>
#include <utility>

#include "learning/engine.hpp"

namespace nurikave::learning {

class AtMost final : public Propagator {
public:
    AtMost(Engine& engine, Literals literals, int most)
        : engine_(engine), literals_(std::move(literals)), most_(most), true_(literals_.size()) {
        for (const Literal literal : literals_) engine.listen(literal, *this, literal.code);
    }

    bool notice(int code) override {
        true_[count_] = {code};
        engine_.set(count_, count_ + 1);
        if (count_ > most_) return engine_.imply(~Literal{code}, *this);
        return propagate();
    }

    bool propagate() override {
        if (count_ < most_) return true;
        for (const Literal literal : literals_) {
            if (engine_.is_free(literal)) engine_.imply(~literal, *this);
        }
        return true;
    }

    void explain(Literal /*implied*/, Note /*note*/, int /*time*/, Literals& causes) override {
        causes.insert(causes.end(), true_.begin(), true_.begin() + most_);
        ++blames;
    }

    std::int64_t blames = 0;  // how often it was a reason

private:
    Engine& engine_;
    Literals literals_;
    int most_;
    Literals true_;  // the first `count_` of these
    int count_ = 0;
};

}  // namespace nurikave::learning
