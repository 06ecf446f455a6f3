// A whole number from 0 to `most`, as consecutive variables that each imply the one before.
#pragma once

#include "learning/literal.hpp"

namespace nurikave::learning {

struct Unary {
    Literal first;
    int most;

    Literal at_least(int value) const {
        if (value <= 0) return kTrue;
        return value > most ? kFalse : Literal{first.code + 2 * (value - 1)};
    }
    Literal at_most(int value) const { return ~at_least(value + 1); }
};

}  // namespace nurikave::learning
