// A set of cells is a fixed number of machine words, so that no operation on it allocates.
//
// The build compiles each family once for each of WIDTHS, with WORDS set to that width and SIZED to
// a namespace of its own. So the code needs no templates, and a small board pays for few words.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

namespace nurikave {

constexpr std::array kWidths{WIDTHS};
constexpr int kWordBits = 64;
// With no more columns, a step to any of the eight cells around moves a bit by less than a word.
// Only the widest sets can go further.
constexpr int kMostColsForShortSteps = kWordBits - 3;

// Calls `work` with the least width that holds the board and a spare column, as a constant.
template <std::size_t Index = 0>
auto with_width_for(int rows, int cols, const auto& work) {
    constexpr int kWidth = std::get<Index>(kWidths);
    if constexpr (Index + 1 < kWidths.size()) {
        if (rows * (cols + 1) > kWidth * kWordBits || cols > kMostColsForShortSteps) {
            return with_width_for<Index + 1>(rows, cols, work);
        }
    }
    return work(std::integral_constant<int, kWidth>());
}

}  // namespace nurikave
