// How far some techniques get on a part of a layout: the quick solve, which is told the answer.
#pragma once

#include "deduction/cave/position.hpp"
#include "deduction/engine.hpp"
#include "deduction/nurikabe/position.hpp"
#include "generation/layout.hpp"
#include "search/search.hpp"

namespace nurikave::generation::inline SIZED {

using deduction::Finding;

struct Techniques : deduction::Choice {
    int most_rounds = kAny;  // of deduction that a what-if may take
};

class Solver {
public:
    explicit Solver(Context& context) : c_(context) {}

    // The cells left undecided, when all but those `among` are given as in the solution.
    CellSet undecided(const Techniques& techniques, const Layout& layout, const CellSet& among) {
        const Finding answer{layout.wall, board_.all - layout.wall};
        const auto found = decided(techniques, layout.numbers, answer, among);
        if (found && answer.wall.covers(found->wall) && answer.open.covers(found->open)) {
            return board_.all - found->cells();
        }
        throw disagreement(layout);
    }

    // At the expert tier, which is far slower than the search, this asks only that it is unique.
    bool finishes(const Techniques& techniques, const Layout& layout, const CellSet& among) {
        // Long what-ifs are slow to fail, and the search sees a second solution sooner.
        if (techniques.max_tier >= Tier::hard && techniques.most_rounds == kAny) {
            const bool is_expert = techniques.max_tier == Tier::expert;
            const auto work = kSearchWork[is_expert ? 1 : 0] * among.size();
            const Marks given = board_.marks(layout.wall - among, board_.all - layout.wall - among);
            const auto search = search::start_search<WORDS>({c_.puzzle_of(layout), given});
            while (const auto found = search->next(work, *c_.watch)) {
                if (*found != c_.solution_of(layout)) return false;
            }
            if (is_expert) return !search->remainder();
        }
        return !undecided(techniques, layout, among);
    }

    // Nothing after a contradiction. Without an answer, `among` is the whole board.
    std::optional<Finding> decided(const Techniques& techniques, const std::vector<Number>& numbers,
                                   const Finding& answer, const CellSet& among) {
        ++c_.solves;
        // The islands that lie wholly elsewhere take no part, so the work is that of the corner.
        const CellSet elsewhere =
            c_.is_cave() ? CellSet() : answer.open - board_.flood(board_.grow(among), answer.open);
        deduction::Givens givens(board_, *c_.watch);
        for (const auto& [cell, value] : numbers) {
            if (!elsewhere.contains(cell)) givens.add_clue(cell, value);
        }
        const Finding given{answer.wall - among, (answer.open - among - elsewhere) | givens.clues};
        if (c_.is_cave())
            return settled(deduction::CavePosition(givens), techniques, given, answer);
        deduction::NurikabePosition position(givens, memos_);
        position.leave_out(elsewhere);
        return settled(std::move(position), techniques, given, answer);
    }

    Disagreement disagreement(const Layout& layout) const {
        std::string text = "a bug: deduction disagrees with the solution " + c_.solution_of(layout);
        for (const auto& [row, col, number] : c_.puzzle_of(layout).clues) {
            text += ", with " + std::to_string(number) + " at R" + std::to_string(row + 1) + 'C' +
                    std::to_string(col + 1);
        }
        return Disagreement{text};
    }

private:
    template <class P>
    std::optional<Finding> settled(P position, const Techniques& techniques, const Finding& given,
                                   const Finding& answer) const {
        deduction::Engine<P> engine(techniques);
        if (!engine.follow(position, given)) return std::nullopt;
        // Only a cell's wrong value can be refuted. They are tried in turn, round the board.
        CellSet untried = techniques.allows(deduction::kWhatIf) ? position.free : CellSet();
        for (Cell cell = 0; untried;) {
            const CellSet next =
                first_not_empty(untried & board_.grow(board_.all - position.free), untried);
            cell = first_not_empty(next & CellSet::from(cell), next).first();
            const deduction::Supposition wrong{cell, answer.open.contains(cell)};
            P trial = position;
            if (engine.follow(trial, wrong.values(), techniques.most_rounds)) {
                untried -= (trial.wall & answer.open) | (trial.open & answer.wall);
            } else if (engine.follow(position, wrong.opposite().values())) {
                untried = position.free;
            } else {
                return std::nullopt;
            }
        }
        return Finding{position.wall, position.open};
    }

    Context& c_;
    const Board& board_ = c_.board;
    deduction::Memos memos_;
};

}  // namespace nurikave::generation::inline SIZED
