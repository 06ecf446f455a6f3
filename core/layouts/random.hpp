// Random choices that are the same on every machine.
//
// The standard fixes the Mersenne Twister's output but not its distributions, so everything here is
// made from that output with exact arithmetic. It gives what Python's `random.random` does.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <random>

namespace nurikave::layouts {

class Random {
public:
    using State = std::array<std::uint32_t, std::mt19937::state_size>;

    explicit Random(const State& state) : twister_(seeded(state)) {}

    // From 0, and below 1.
    double fraction() {
        const auto high = static_cast<double>(twister_() >> 5);
        const auto low = static_cast<double>(twister_() >> 6);
        return (high * 0x1p26 + low) * 0x1p-53;
    }

    int below(auto limit) { return static_cast<int>(fraction() * static_cast<double>(limit)); }

    // How much worse a Metropolis step may be: above a whole n, once in 2^n draws.
    double tolerance() {
        int exponent = 0;
        const double mantissa = std::frexp(1 - fraction(), &exponent);
        return 2 - 2 * mantissa - exponent;
    }

private:
    // A seed sequence that hands over a whole state.
    struct Seeds {
        using result_type = std::uint32_t;
        void generate(auto first, auto /*last*/) const { std::ranges::copy(state, first); }
        State state;
    };

    static std::mt19937 seeded(const State& state) {
        Seeds seeds{state};
        return std::mt19937(seeds);
    }

    std::mt19937 twister_;
};

}  // namespace nurikave::layouts
