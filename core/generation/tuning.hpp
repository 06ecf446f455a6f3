// The generators' tuned numbers. A change to any of them needs a higher kGenerator.
#pragma once

#include <array>
#include <cstdint>

#include "generation/random.hpp"

namespace nurikave::generation::tuning {

using Span = Range<double>;  // each puzzle draws its value from this

// How a school of setters lays out a board.
struct Style {
    Span density;               // clues a cell
    Span share;                 // of the board that is open
    Span on_edge;               // clues there, against an even spread
    std::array<Span, 3> close;  // the shares of clues beside, diagonal to and in line with another
    Span ones;                  // the share of clues that are 1
};

struct Distribution {
    int least;
    Span mean;
    int evenness;  // 1 has a long tail, and 20 hardly any
};

// How a large Nurikabe is polished. A giant's solves cost far more, until its changes can share
// one.
struct Polish {
    int most_cells;
    double solves;   // a cell
    double gain;     // what a change must gain to be worth one
    double growing;  // the share of them that is spent on the largest islands
    double ones;     // the share of the drawn 1s that is aimed at, since repair leaves more
    double snakes;   // how much it counts that islands run in straight lines, which solve sooner
};

// clang-format off
constexpr std::array<Polish, 3> kLargePolish{{
    {450, 11, -0.3, 0.4, 1, 0.55}, {1200, 0.8, 2.5, 0.6, 0.5, 1},
    {1 << 30, 2.5, 2.5, 0.15, 0.5, 1}}};

// The looks of Nurikabe, after published puzzles. experiments/looks measures them.
constexpr Style kSmallNurikabe{{0.058, 0.187}, {0.42, 0.62}, {0, 2.8},  // Up to 200 cells.
                               {{{}, {-0.35, 0.9}, {-0.05, 1.1}}}, {-0.06, 0.34}};
constexpr Style kLargeNurikabe{{0.035, 0.165}, {0.47, 0.545}, {0.4, 2.45},  // Above that.
                               {{{}, {-0.1, 0.75}, {0.02, 0.72}}}, {-0.26, 0.48}};
constexpr Style kCrowded{{0.115, 0.14}, {0.51, 0.56}};  // A small board that is very full.
constexpr double kUsualArea = 100;  // Smaller boards have more clues a cell.
constexpr double kDenserIfSmall = 1.5;  // By this many times the difference in 1 / area.
constexpr double kUsualShare = 0.45;  // So much of a published board is open.
constexpr double kUsualMean = 4;  // And this is its mean clue.
constexpr double kShareLostToClues = 0.4;  // More islands need more wall between them.
constexpr double kShareLostIfEasy = 0.02;  // Repair to the easy tier closes so much.
constexpr double kMostShare = 0.575;  // Small islands open this times mean / (mean + 1).
constexpr double kTightShare = 0.7;  // Large islands must open this times mean / (mean + the next).
constexpr double kTightMean = 2.4;  // That leaves them no room to move.
constexpr double kMeanBelowLargest = 0.3;  // The mean stays so far down the numbers allowed.
constexpr Span kHugeIslandFrom{0.56, 0.64};  // A board this open takes one huge island.
constexpr Span kMeanBesideHuge{2, 3.5};  // The other islands are small.
constexpr double kOpenBesideHuge = 0.7;  // They have so many cells for each of wall.
constexpr double kSnakesFrom = 0.48;  // An easy board this open needs islands in single file.
constexpr double kSnakesFromMean = 7;  // So does any with a larger mean clue, and any large board.
constexpr double kCrowdedSetters = 0.17;  // So many fill it with small islands and a few large.
constexpr int kCrowdedLargeEvery = 5;  // One island in so many is large.
constexpr Span kCrowdedLarge{6.3, 9.7};  // It has this size.
constexpr Distribution kCrowdedSmall{2, {2.7, 2.7}, 2};  // The others have these.
constexpr double kOneNumberSetters = 0.08;  // So many use one number.
constexpr double kRoundedDown = 0.2;  // They lean to the lower one by this.
constexpr double kFewNumbersSetters = 0.4;  // Up to this share use at most three.
constexpr double kRarerThemes = 6;  // Both are so many times rarer on a large board.
constexpr int kLargestLoneNumber = 3;  // One or two numbers are kept to strictly up to this.
constexpr double kOneLargeSetters = 0.05;  // So many let one island stand out on a small board.
constexpr Span kOneLargeOverMean{3, 6};  // It is so many times the mean.
constexpr double kCellsALargeIsland = 270;  // Each so many more cells bring a large island.
constexpr int kLeastLargeIsland = 9;  // Each has at least this size.
constexpr Span kLargeIslandMean{0.35, 2};  // Their mean is this times the board's side.
constexpr double kLeastMeanBesideLarge = 2.5;  // They leave the others this mean.
constexpr double kAllTwosMean = 2.2;  // A lower mean takes more 1s.
inline constexpr std::array kEvenness{1, 1, 1, 2, 3, 4, 6, 9};  // Of the other numbers.
constexpr int kEvenerIfLarge = 4;  // On a large board, where solving brings in more 2s.
constexpr int kSamplesCompared = 6;  // Of so many draws, the one with the best sum is taken.
constexpr double kPairingSetters = 0.13;  // So many set clues in diagonal pairs, off the edge.
constexpr double kInLineLostToDiagonal = 0.3;  // On a small board, diagonals leave fewer in line.

// The looks of Cave.
constexpr Style kDenseCave{{0.18, 0.275}, {0.54, 0.7}, {0.25, 1.9},  // Many clues of all sizes.
                           {{{-0.26, 0.58}, {0.05, 1}, {0, 1}}}};
constexpr Style kSparseCave{{0.1, 0.16}, {0.51, 0.67}, {0.25, 1.9},  // Few and small ones.
                            {{{-0.6, 0.24}, {-0.4, 0.6}, {-0.35, 0.65}}}};
constexpr Style kLargeClueCave{{0.1, 0.16}, {0.54, 0.7}, {0.25, 1.9},  // Two very large among them.
                               {{{-0.6, 0.24}, {-0.25, 0.75}, {-0.35, 0.65}}}};
constexpr Distribution kDenseClues{2, {4.3, 7.3}, 4};  // The numbers of a dense Cave.
constexpr Distribution kSparseClues{2, {2.6, 3.6}, 20};  // The numbers of a sparse Cave.
constexpr Distribution kBesideLargeClues{2, {3.3, 3.3}, 2};  // Those beside two very large ones.
constexpr double kDenseSetters = 0.45;  // So many are of the first school.
constexpr double kLargeClueSetters = 0.14;  // And so many of the last.
constexpr double kDenserIfEasy = 0.04;  // An easy Cave takes so many more clues a cell.
constexpr Span kSparseLargest{0.1, 3.1};  // A sparse one's numbers end so far above their mean.
constexpr double kAllTwosSetters = 0.06;  // So many of those have only 2s.
constexpr double kOneMiddlingSetters = 0.35;  // Up to this share have one larger clue.
constexpr Distribution kMiddlingClue{6, {7.5, 7.5}, 1};  // It has this size.
constexpr double kShortOfWidest = 0.3;  // So often the largest clue is one short of its limit.
constexpr double kSecondLargeRange = 0.6;  // The second is up to this share short of it.

// What a misfit weighs.
constexpr double kBreach = 16;  // A cell by which the order is missed.
constexpr double kClueOff = 4.5;  // A clue too many or too few.
constexpr double kOpenCellOff = 2;  // An open cell too many or too few.
constexpr double kNumberOff = 1.4;  // A number that is one off.
constexpr double kPlaceOff = 2.2;  // A clue too many or too few on the edge, or close to another.
constexpr double kShunned = 2;  // A place or a size that is not wanted at all counts so many times.
constexpr double kOneOff = 7;  // On a large board, a 1 too many or too few counts so many times.
constexpr double kLargestOff = 14;  // And a cell that the largest island lacks so many more.
constexpr double kOpenBlock = 8;  // Where snakes are wanted: a 2×2 block of open cells.
constexpr double kBend = 3.3;  // A cell at which an island bends or forks.
constexpr double kInnerClue = 2;  // A clue that is not at a tip.
constexpr double kLooseSpot = 3;  // Wall that an island could take for a cell that it can spare.
constexpr double kUnseenFlip = 3;  // A cell of a Cave that plainly gives a second solution.
constexpr double kOpenSlack = 0.01;  // The open share may be off by this for nothing.
constexpr double kNumberSlack = 0.02;  // So may the share of clues up to each number.
constexpr double kSlackOfLarger = 0.25;  // But by at most this part of the share above it.
constexpr double kPlaceSlack = 0.4;  // So may the clues in each sort of place.
constexpr double kPlaceSlackAClue = 0.03;  // And by this for each clue.
constexpr double kCareIfFree = 2;  // The looks weigh more where nothing binds the layout.
constexpr double kCareIfFixed = 0.3;  // And less with a pattern or a picture.
constexpr double kChangedClue = 14;  // In a fix: a change to one of the setter's clues.
constexpr double kAddedClue = 6;  // A new clue.
constexpr double kExcessCell = 4;  // A cell by which an island is larger than any of theirs.
constexpr int kLargestAdded = 9;  // Up to this size, an island is never too large.
constexpr double kStuckCell = 2;  // In repair: an undecided cell.
constexpr double kWhatIfOff = 0.1;  // In steering, as score: a what-if too many or too few.
constexpr double kLinkOff = 0.03;  // A link too many.

// Moves.
constexpr double kClueMoves = 0.2;  // So many on an island only move its clue.
constexpr double kSwaps = 0.3;  // So many flips come with one the other way.
inline constexpr std::array kMostCures{2, 5};  // More flips may mend the wall; on a large board, 5.
constexpr double kFreshPlaces = 0.3;  // There, so many flips move their islands' clues to any tip.
constexpr int kPairings = 3;  // So many more changes may restore a symmetry.
constexpr double kFlipsAcross = 0.7;  // Of their flips, so many are at the missing partner.
inline constexpr std::array kFlipOdds{0.0, 0.135, 0.37, 1.0, 0.0};  // By like neighbours: no blobs.
constexpr double kNewClues = 0.4;  // So many at a Cave's bare open cell put a clue there.
constexpr double kMovedClues = 0.7;  // So many of those take it from nearby.
constexpr double kDoubleFlips = 0.4;  // So many flips have a second, which often keeps the numbers.

// A Cave's start. Tries are for each cell.
constexpr int kDiggingSweeps = 10;  // Of the board, or one for each cell of its shorter side.
constexpr int kDiggingTries = 20;  // To make it solvable with all of its clues.
constexpr double kDiggingHeat = 0.5;  // In undecided cells.
constexpr double kCrossFrom = 0.7;  // A clue above this share of both sides needs an open cross.
constexpr int kPlacesCompared = 3;  // For each clue that is shown.
constexpr double kSparseDensity = 0.185;  // Below so many clues a cell, the clues come first.
constexpr int kLargestPlaced = 12;  // Unless one is larger than this.
constexpr int kPlacingRounds = 12;  // From a blank board.
constexpr int kPlacingTries = 20;  // In each.
constexpr double kPlacingHeat = 0.9;  // In undecided cells, as are the next four.
constexpr double kPlacedClue = 4.2;  // A clue, and again if it is beside another.
constexpr double kPlacedTwo = 1;  // A 2, which would crowd the others out.
constexpr double kPlacedNear = 0.6;  // A clue diagonal to another, or in line.
constexpr double kPlacedOnEdge = 0.4;  // A clue on the edge.
constexpr double kLeastOfOpen = 0.9;  // It keeps this share of the open cells that are wanted.
inline constexpr std::array kPlacingMoves{0.1, 0.5, 0.65};  // A clue goes, moves or changes.

// The stages. Heat is how much worse a step may be, and give is the same for the looks alone.
constexpr int kMostSolvedWhole = 200;  // A board of more cells is worked on in windows.
constexpr int kWindowReach = 4;  // One that is toughened reaches so far from its middle.
constexpr int kNearReach = 2;  // A change is first tried on the cells so near to it.
constexpr int kFarReach = 10;  // Then on these, if the whole is solved only now and then.
constexpr int kCellsAChange = 1200;  // That is after one change for so many cells.
constexpr int kLargestAtFirst = 5;  // A large board is first made with no larger islands.
constexpr int kOneLargeAtFirst = 14;  // But for one of up to this size.
constexpr double kOpenAtFirst = 0.96;  // And with this share of its open cells.
constexpr double kCareAtFirst = 0.25;  // And of the care for its looks.
constexpr int kFrontDepth = 2;  // Its repair changes cells so near to decided wall.
constexpr int kFrontAChange = 20;  // One solve tries a change for so many of those.
constexpr double kLoneChanges = 0.2;  // But so many try just one, which may undo decided cells.
constexpr double kNearlyLargest = 0.6;  // An island with this share of the largest counts as one.
constexpr double kGrowingDiscount = 0.1;  // A solve counts so little while an ordered island grows.
constexpr double kGrowingGive = 2;  // Until then a change may cost so much of the looks.
constexpr double kLargePatience = 3;  // A point of misfit is worth so many times more solves.
constexpr int kLargeSweeps = 4;  // Of shaping, on a large board.
constexpr int kShapingSweeps = 20;  // Of the board, from hot to cold.
constexpr int kShapingRounds = 10;  // That is repeated so often while the order is missed.
constexpr Span kShapingHeat{0.3, 2.3};  // At the end of each round, and at its start.
constexpr int kLeastPlay = 3;  // Given numbers with fewer added clues are not shaped.
constexpr double kRepairHeat = 3;  // In misfit, with the stuck cells.
constexpr double kRepairGive = 2;  // At first.
constexpr double kRepairGiveRise = 3;  // With each solve a cell.
inline constexpr std::array kPatience{3.0, 6.0};  // Solves a cell with no gain; 6 for medium.
constexpr double kHardPatience = 0.08;  // The same with what-ifs, for each attempt.
constexpr int kTriesASolve = 100;  // A stage ends if it finds fewer candidates.
inline constexpr std::array kNurikabePolish{1.0, 8.0, 3.0, 3.0};  // Solves a cell, by tier.
inline constexpr std::array kCavePolish{2.0, 10.0};  // For an easy Cave, and any other.
constexpr double kLargeCavePolish = 100'000;  // For a large Cave, this over its cells in all.
constexpr double kPolishGain = 0.2;  // On other boards, a change for nothing is not worth a solve.
constexpr double kPolishHeat = 1.6;  // In misfit.
constexpr int kPolishPatience = 100;  // A point of misfit is worth a solve a cell up to this.
constexpr double kCloseEnough = 3;  // So small a misfit is not worth polishing.
constexpr double kTryInSolves = 0.07;  // What looking for a candidate costs.
constexpr int kTougheningTries = 40;  // For each cell.
constexpr double kTougheningGive = 0.5;  // At first, and as much again with each try a cell.
constexpr int kWindowsToughened = 12;  // So many are tried on a large board.
constexpr double kSteeringGive = 2;  // It does not rise.
constexpr double kSteeringHeat = 0.03;  // In points of score.
constexpr int kSteeringTries = 10;  // For each cell, to find a change that stays solvable.
constexpr int kSteeringPatience = 60;  // Grades with no gain, besides one a cell.
constexpr std::array<std::int64_t, 2> kSearchWork{20'000, 200'000};  // A cell, for hard and expert.

// The recipe.
constexpr int kFussyAttempts = 3;  // After these, themes and short what-ifs are given up.
constexpr int kUnusualEvery = 3;  // One attempt in so many aims at another tier.
inline constexpr std::array kMediumScore{1.2, 0.06};  // Medium is usual above this line in the side.
inline constexpr std::array kHardScore{2.0, 0.085};  // And hard above this.
constexpr int kUsualChain = 10;  // The links of a what-if that a person follows in their head.
constexpr double kRoundsALink = 0.5;  // The quick solve limits rounds, which stand in for links.
constexpr int kCellsAnEarnedCell = 8;  // The tier below must leave one cell in so many.
constexpr Range<int> kEarnedCells{2, 24};  // Within these limits.
constexpr int kMendingSweeps = 30;  // Of shaping, in a fix.
constexpr double kMendingPolish = 6;  // Solves a cell.
constexpr int kSketchSweeps = 3;  // Of shaping, for a layout that need not be solvable.
constexpr int kTinyArea = 16;  // A board of so few cells may have no such puzzle.
constexpr int kTinyEffort = 6000;  // So its attempts end after so many solves.
constexpr int kAttemptInSolves = 10;  // Each of them counts as so many more.
// clang-format on

}  // namespace nurikave::generation::tuning
