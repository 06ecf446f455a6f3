// A set of the frontier's columns.
#pragma once

#include <bit>

#include "counting/states.hpp"

namespace nurikave::counting {

struct Columns {
    Word low = 0;
    Word high = 0;

    static Columns only(int col) {
        const Word bit = Word{1} << (col & 63);
        return col < 64 ? Columns{bit, 0} : Columns{0, bit};
    }

    Columns operator&(Columns other) const { return {low & other.low, high & other.high}; }
    Columns operator-(Columns other) const { return {low & ~other.low, high & ~other.high}; }

    void operator|=(Columns other) {
        low |= other.low;
        high |= other.high;
    }

    bool any() const { return (low | high) != 0; }
    bool meets(Columns other) const { return (*this & other).any(); }

    // These two need a column in the set.
    int first() const { return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high); }
    int last() const {
        return high != 0 ? 127 - std::countl_zero(high) : 63 - std::countl_zero(low);
    }

    void for_each(const auto& visit) const {
        for (Word left = low; left != 0; left &= left - 1) visit(std::countr_zero(left));
        for (Word left = high; left != 0; left &= left - 1) visit(64 + std::countr_zero(left));
    }
};

}  // namespace nurikave::counting
