// The tuned numbers. They change how soon an answer comes, and never whether it is right.
#pragma once

namespace nurikave::learning {

// What is left of a variable's activity after each conflict.
constexpr double kDecay = 0.92;
// Conflicts between restarts, times the Luby sequence.
constexpr int kRestartUnit = 100;
// Restarts after which the longest consistent trail is no longer the one to beat.
constexpr int kRestartsPerTarget = 8;

// A learned clause of no more glue is never forgotten.
constexpr int kLastingGlue = 2;
// Conflicts until learned clauses are first forgotten, and how much longer each later wait is.
constexpr int kFirstReduction = 2000;
constexpr int kReductionStep = 100;
// Literals of explanations that may pile up before they are collected.
constexpr int kMostGarbage = 4000000;
// How many reasons deep it looks to drop a literal from a learned clause.
constexpr int kDeepestMinimizing = 30;

// Cells that are looked through for an earlier member of a region, to put in a reason.
constexpr int kMostCellsForMember = 30;

// An island this large is also counted by patches, once its size has been a reason so often.
constexpr int kLeastSizeForPatches = 9;
constexpr int kBlamesForPatches = 300;
// And so often for each conflict.
constexpr double kBlamesAConflict = 0.8;
// But not if its size times its room, which is about half of the clauses needed, is more than this.
constexpr int kMostPatchWork = 100000;

// The wall is counted by patches if it is at most so many times the largest island.
constexpr double kShortBesideIsland = 1.5;
// Its links are counted if it is at most so many times the rows and columns together.
constexpr double kShortBesideSides = 1.5;
// Links across one gap beyond so many are not counted.
constexpr int kMostLinksCounted = 3;

// An island with a larger room waits until the others have nothing more to say.
constexpr int kMostCellsOfUsualRoom = 200;

// An island's shapes are stated if they are no more than this, and so many steps list them all.
constexpr int kMostShapes = 30;  // below 64
constexpr int kMostShapeSteps = 100;
// Times round the islands, since one's shapes can leave its neighbours few enough.
constexpr int kShapeRounds = 3;

}  // namespace nurikave::learning
