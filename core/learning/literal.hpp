// A Boolean variable, or its negation.
#pragma once

#include <vector>

namespace nurikave::learning {

struct Literal {
    int code = 0;  // twice the variable, and one more if it is negated

    static constexpr Literal of(int variable) { return {2 * variable}; }
    constexpr int variable() const { return code >> 1; }
    constexpr bool is_negated() const { return (code & 1) != 0; }
    constexpr Literal operator~() const { return {code ^ 1}; }
    constexpr bool operator==(const Literal&) const = default;
};

using Literals = std::vector<Literal>;

// The first variable is a constant.
constexpr Literal kTrue = Literal::of(0);
constexpr Literal kFalse = ~kTrue;

}  // namespace nurikave::learning
