// Seeds, and random choices that are the same on every machine: all arithmetic here is exact.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace nurikave::generation {

template <class T>
struct Range {
    T low;
    T high;

    T miss(T value) const { return value < low ? low - value : value - std::min(value, high); }
    Range operator&(Range other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
};

// SplitMix64, started from any text.
class Random {
public:
    explicit Random(std::string_view seed) {
        for (const char byte : seed) state_ = bits() ^ static_cast<unsigned char>(byte);
    }

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    bool chance(double share) { return fraction() < share; }
    int below(auto limit) { return static_cast<int>(fraction() * static_cast<double>(limit)); }
    auto pick(const auto& items) { return items[below(items.size())]; }

    // More often near the middle.
    double within(Range<double> range) {
        const double first = fraction();
        return range.low + (range.high - range.low) * (first + fraction()) / 2;
    }

    // Negative binomial: small numbers are common, and with a low evenness large ones occur too.
    int number(int least, double mean, int evenness) {
        const double excess = mean > least ? mean - least : 0;
        for (int part = 0; part < evenness; ++part) {
            while (chance(excess / (excess + evenness))) ++least;
        }
        return least;
    }

    // How much worse a Metropolis step may be: above a whole n, once in 2^n draws.
    double tolerance() {
        int exponent = 0;
        const double mantissa = std::frexp(1 - fraction(), &exponent);
        return 2 - 2 * mantissa - exponent;
    }

private:
    std::uint64_t state_ = 0;
};

// The seed that a text stands for. With 48 bits it is exact in JSON and in a spreadsheet.
inline std::uint64_t seed_of(std::string_view text) { return Random(text).bits() >> 16; }

}  // namespace nurikave::generation
