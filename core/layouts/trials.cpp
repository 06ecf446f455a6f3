#include "layouts/trials.hpp"

#include <algorithm>
#include <sstream>

#include "search/search.hpp"

namespace nurikave::layouts::inline SIZED {

CellSet opposite(const Board& board, const CellSet& cells) {
    CellSet turned;
    for (const Cell cell : cells) turned.add(board.opposite(cell));
    return turned;
}

std::vector<Clue> clues_from(const Board& board, Numbers numbers) {
    std::ranges::sort(numbers, {}, &Number::cell);
    std::vector<Clue> clues;
    clues.reserve(numbers.size());
    for (const auto& [cell, value] : numbers) {
        clues.push_back({board.row_of(cell), board.col_of(cell), value});
    }
    return clues;
}

CellSet Trials::undecided(Watch& watch, const Choice& choice, const Numbers& numbers,
                          const CellSet& wall, const CellSet& among) {
    const Values answer{wall, board_.all - wall};
    const auto found = solve(watch, choice, numbers, answer, among);
    if (found && answer.wall.covers(found->wall) && answer.open.covers(found->open)) {
        return board_.all - found->wall - found->open;
    }
    std::ostringstream message;
    message << "a bug: deduction contradicts the solution "
            << board_.marks(wall, board_.all - wall);
    for (const auto& [row, col, number] : clues_from(board_, numbers)) {
        message << ", with " << number << " at R" << row + 1 << 'C' << col + 1;
    }
    throw Disagreement(message.str());
}

// What-ifs are slow to fail, and most failures are puzzles with a second solution, which the search
// sees sooner.
bool Trials::finishes(Watch& watch, Tier tier, const Numbers& numbers, const CellSet& wall,
                      const CellSet& among) {
    if (tier >= Tier::hard) {
        constexpr std::int64_t kWorkACell = 20'000;
        const std::int64_t most_work = kWorkACell * board_.area() * (tier == Tier::hard ? 1 : 10);
        const Puzzle puzzle{kind_, board_.rows, board_.cols, clues_from(board_, numbers)};
        const auto search = search::start_search<WORDS>(
            {puzzle, board_.marks(wall - among, board_.all - wall - among)});
        const Marks solution = board_.marks(wall, board_.all - wall);
        while (const auto found = search->next(most_work, watch)) {
            if (*found == solution) continue;
            ++solves;
            return false;
        }
        if (tier == Tier::expert) return !search->remainder();
    }
    return !undecided(watch, {tier}, numbers, wall, among);
}

std::optional<Values> Trials::solve(Watch& watch, const Choice& choice, const Numbers& numbers,
                                    const Values& answer, const CellSet& among) {
    ++solves;
    deduction::Givens givens(board_, watch);
    for (const auto& [cell, value] : numbers) givens.add_clue(cell, value);
    return settler_.decided(givens, choice, answer, among);
}

}  // namespace nurikave::layouts::inline SIZED
