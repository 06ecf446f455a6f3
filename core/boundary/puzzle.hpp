// A puzzle as plain data. This folder is all that the families of proof have in common.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nurikave {

enum class Kind : std::uint8_t { nurikabe, cave };

constexpr int kMaxSide = 128;
constexpr int kUnknown = 0;  // the number of a ? clue
// A larger clue is as impossible as this one, and sums of such clues still fit an int.
constexpr int kLargestNumber = 2 * kMaxSide * kMaxSide;

struct Clue {
    int row;
    int col;
    int number;
};

struct Puzzle {
    Kind kind;
    int rows;
    int cols;
    std::vector<Clue> clues;  // in reading order
};

// A symbol a cell, in reading order. No symbols at all stand for a blank board.
using Marks = std::string;
constexpr char kWall = '#';
constexpr char kOpen = '.';
constexpr char kUndecided = '?';

// A cell outside the core: row * cols + col.
using Place = int;
using Places = std::vector<Place>;

}  // namespace nurikave
