// Moves as steps with their facts. A what-if gets the moves that it needs, and no others.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "deduction/chains.hpp"
#include "deduction/support.hpp"

namespace nurikave::deduction::inline SIZED {

inline Argument argument_from(const Board& board, const Grounds& grounds) {
    return {grounds.facts, board.places(grounds.support)};
}

// The cells that a step rests on or speaks of, with those of its chain and its cases.
inline CellSet cells_used(const Board& board, const Step& step) {
    CellSet used = board.cells_at(step.argument.support);
    for (const Fact& fact : step.argument.facts) {
        if (const auto* places = std::get_if<Places>(&fact.value)) used |= board.cells_at(*places);
    }
    for (const Step& link : step.chain) used |= cells_used(board, link);
    for (const Step& each : step.cases) used |= cells_used(board, each);
    return used;
}

template <class P>
class StepBuilder {
public:
    StepBuilder(const Request& request, P blank)
        : chains_({request.max_tier, request.without}),
          supports_(clued(std::move(blank))),
          most_links_(request.most_links) {}

    // Chains will decide none of these cells.
    void withhold(const CellSet& cells) { chains_.engine.withheld = cells; }

    // The step for a move that is about to be made.
    Step step(P& position, const Move<P>& move) {
        links_told_ = 0;
        return tell(position, move);
    }

    // How many links that step's chain has, with the contradiction that ends it.
    int chain_length(P& position, const Move<P>& move) {
        if (move.direct != nullptr) return 0;
        if (move.ring) return 1;
        P trial = position;
        int length = 1;
        try {
            take_shortest(trial, move, [&](const Move<P>& /*link*/) { ++length; });
        } catch (const Contradiction&) {
            return length;
        }
        return static_cast<int>(step(position, move).chain.size()) + 1;
    }

private:
    // A move, and a position in which its technique finds it.
    using Found = std::pair<P, Move<P>>;

    static P clued(P blank) {
        blank.decide({}, blank.clues());
        return blank;
    }

    // Whether the technique finds the same cells here, for the same reason.
    static bool gives(const Technique<P>& technique, P& position, const Finding& step,
                      const Facts& facts) {
        Findings found(Findings::Wanted::each);
        technique.find(position, found);
        const auto is_same = [&](const Finding& other) {
            return other.subject == step.subject && other.wall.covers(step.wall) &&
                   other.open.covers(step.open);
        };
        return std::ranges::any_of(found.list, is_same) &&
               technique.grounds(position, step).facts == facts;
    }

    Step tell(P& position, const Move<P>& move) {
        ++links_told_;
        const Board& board = position.board();
        const Finding& found = move.finding;
        Step told{move.info->name, board.places(found.wall), board.places(found.open)};
        if (move.direct != nullptr) {
            Grounds grounds = move.direct->grounds(position, found);
            grounds.support = supports_.needed(position, grounds, [&](P& trial) {
                return gives(*move.direct, trial, found, grounds.facts);
            }) - found.cells();
            told.argument = argument_from(board, grounds);
        } else if (move.ring) {
            told.argument = why_ring(position, *move.ring);
        } else {
            add_chain(told, position, move);
        }
        return told;
    }

    Argument why_ring(const P& position, Grounds grounds) {
        grounds.support = supports_.needed(position, grounds, [&](const P& fewer) {
            const std::optional<Refuted> refuted = by_every_way(fewer);
            return refuted && refuted->ring && refuted->ring->facts == grounds.facts;
        });
        return argument_from(position.board(), grounds);
    }

    Argument why_broken(P& trial, const Contradiction& contradiction) {
        Grounds grounds = trial.grounds_of(contradiction);
        grounds.support = supports_.needed(trial, grounds, [&](P& fewer) {
            return fewer.shows(contradiction) &&
                   fewer.grounds_of(contradiction).facts == grounds.facts;
        });
        return argument_from(trial.board(), grounds);
    }

    void add_chain(Step& told, const P& position, const Move<P>& move) {
        P trial = position;
        try {
            take_shortest(trial, move,
                          [&](const Move<P>& link) { told.chain.push_back(tell(trial, link)); });
        } catch (const Contradiction& contradiction) {
            told.argument = why_broken(trial, contradiction);
            return;
        }
        told.chain.clear();
        add_chain_by_supports(told, position, move);
    }

    // Supposes the other value, and makes the moves of a shortest chain, which throws what breaks.
    // If it returns, there is no such chain.
    void take_shortest(P& trial, const Move<P>& move, const auto& before_link) {
        if (!move.cases.empty()) return;
        const CellSet free_before = trial.free;
        trial.decide(move.finding.open, move.finding.wall);
        const auto links = chains_.shortest(trial, free_before, move.info->tier == Tier::expert);
        if (!links) return;
        for (const Link<P>& link : *links) {
            const auto next = chains_.move_by(trial, link);
            if (!next) continue;
            before_link(*next);
            trial.decide(next->finding.wall, next->finding.open);
        }
    }

    // Takes all that follows, up to a contradiction or a split into cases, and keeps the moves that
    // this end rests on.
    void add_chain_by_supports(Step& told, const P& position, const Move<P>& move) {
        const Board& board = position.board();
        P trial = position;
        std::vector<Found> found;
        try {
            trial.decide(move.finding.open, move.finding.wall);
            take_all(trial, position.free, move.info->tier == Tier::expert, found);
            add_cases(told, trial, move.cases);
        } catch (const Contradiction& contradiction) {
            told.argument = why_broken(trial, contradiction);
        }
        CellSet needed = cells_used(board, told);
        for (; !found.empty(); found.pop_back()) {
            auto& [before, link] = found.back();
            if (!link.finding.cells().meets(needed)) continue;
            told.chain.push_back(tell(before, link));
            needed |= cells_used(board, told.chain.back());
        }
        std::ranges::reverse(told.chain);
    }

    // A finding is taken even where those before it have hidden it, as the engine's rounds do.
    void take_all(P& trial, const CellSet& free_before, bool is_nested, std::vector<Found>& found) {
        while (true) {
            const auto batch = chains_.next_links(trial, free_before, is_nested);
            if (batch.empty()) return;
            const P start = trial;
            for (const Link<P>& link : batch) {
                const auto& [wall, open, subject] = link.allowed;
                while (const auto move = chains_.move_by(trial, link)) {
                    found.emplace_back(trial, *move);
                    trial.decide(move->finding.wall, move->finding.open);
                }
                const Finding hidden{wall - trial.wall, open - trial.open, subject};
                if (!hidden.cells()) continue;
                found.emplace_back(start, Move<P>{&link.technique->info, link.technique, hidden});
                const CellSet both = (hidden.wall & trial.open) | (hidden.open & trial.wall);
                if (both) throw Contradiction{kClash, both.only_first()};
                trial.decide(hidden.wall, hidden.open);
            }
        }
    }

    // Each case is told as the what-if that rules its value out.
    void add_cases(Step& told, P& trial, std::span<const Case> cases) {
        // The search took its what-ifs in another order, and may have split a cell that is decided.
        while (!cases.empty() && !trial.free.contains(cases[0].supposition.cell)) {
            const auto [cell, is_wall] = cases[0].supposition;
            cases = cases[is_wall == trial.wall.contains(cell) ? 0 : 1].cases;
        }
        if (cases.empty()) throw Contradiction{kClash, {}};
        const Board& board = trial.board();
        const Places split{board.place_of(cases[0].supposition.cell)};
        told.argument.facts = facts_of_cases("cases", split, count_of(cases));
        for (const auto& [supposition, inner] : cases) {
            const Finding other = supposition.opposite().values();
            if (links_told_ < most_links_) {
                told.cases.push_back(tell(trial, {&kNestedWhatIf, nullptr, other, {}, inner}));
                continue;
            }
            Facts facts = facts_of_cases("left-out", split, count_of(inner));
            facts.push_back({"most_links", most_links_});
            told.cases.push_back(
                {kNestedWhatIf.name, board.places(other.wall), board.places(other.open), {facts}});
        }
    }

    static Facts facts_of_cases(std::string_view fault, const Places& split, int count) {
        return {{"fault", fault}, {"cells", split}, {"clues", Places()}, {"cases", count}};
    }

    Chains<P> chains_;
    Supports<P> supports_;
    int most_links_;
    int links_told_ = 0;  // of the step in hand
};

}  // namespace nurikave::deduction::inline SIZED
