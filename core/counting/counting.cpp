// Dynamic programming over the frontier, for either kind of puzzle.
#include "counting/counting.hpp"

#include <array>
#include <span>
#include <stdexcept>
#include <utility>

#include "counting/cave.hpp"
#include "counting/diagram.hpp"
#include "counting/direction.hpp"
#include "counting/nurikabe.hpp"

namespace nurikave::counting {
namespace {

// `Rules` give the states that follow one. The first state is all zeros, and any state that is
// left after the last cell stands for solutions.
template <class Rules>
class Sweep final : public Counter {
public:
    Sweep(const Problem& problem, Watch& watch)
        : board_(cheapest_board(problem.puzzle, problem.marks)),
          rules_(board_, watch),
          keeps_diagram_(problem.keeps_diagram),
          diagram_(keeps_diagram_ ? board_.size() : 0) {
        layer_.reset(words() + 1, 1);
        layer_.resize(1);
        layer_[0][words()] = 1;
    }

    Outcome advance(std::int64_t states, std::size_t most_bytes, Watch& watch) override {
        const std::int64_t start = carried_;
        while (cell_ < board_.size()) {
            if (carried_ - start >= states) return Outcome::unfinished;
            if (done_ == 0 && !begin_layer(most_bytes)) return Outcome::too_large;
            watch.tick();
            if (words() == 1) {
                carry_batch<1>();
            } else if (words() == 2) {
                carry_batch<2>();
            } else {
                carry_batch<kMostWords>();
            }
            if (bytes() > most_bytes) return Outcome::too_large;
            if (done_ == layer_.size()) end_layer();
        }
        next_layer_ = {};
        index_ = {};
        if (!keeps_diagram_) return Outcome::counted;
        const std::size_t last_states = std::exchange(layer_, {}).size();
        return diagram_.finish(last_states, most_bytes, watch) ? Outcome::counted
                                                               : Outcome::too_large;
    }

    std::int64_t states() const override { return carried_; }

    std::size_t bytes() const override {
        return rules_.bytes() + layer_.bytes() + next_layer_.bytes() + index_.bytes() +
               diagram_.bytes();
    }

    Number total() const override {
        if (keeps_diagram_) return diagram_.total();
        Number sum(digits_for_sums(layer_, words()));
        for (std::size_t id = 0; id < layer_.size(); ++id) {
            add(sum.data(), number_in(layer_, id, words()));
        }
        return sum;
    }

    std::vector<Number> wall_counts(Watch& watch) const override {
        std::vector<Number> counts = diagram_.wall_counts(watch), unturned(counts.size());
        for (int cell = 0; cell < board_.size(); ++cell) {
            unturned[board_.places[cell]] = std::move(counts[cell]);
        }
        return unturned;
    }

    Marks solution_at(Number rank) const override {
        if (!is_less(rank, total())) throw std::out_of_range("no solution has this rank");
        const Marks path = diagram_.path_at(std::move(rank));
        Marks solution = path;
        for (int cell = 0; cell < board_.size(); ++cell) solution[board_.places[cell]] = path[cell];
        return solution;
    }

private:
    // States are looked up in batches, so that the waits for memory overlap.
    static constexpr std::size_t kBatch = 64;

    template <int kWords>
    struct Move {
        State<kWords> next;
        StateId from;
        std::uint32_t slot;  // of the index
        bool is_open;
    };

    int words() const { return rules_.words(); }

    bool begin_layer(std::size_t most_bytes) {
        const std::size_t most = layer_.size() * (board_[cell_].is_undecided() ? 2 : 1);
        const std::size_t edge_bytes = keeps_diagram_ ? layer_.size() * sizeof(Edges) : 0;
        const std::size_t needed = bytes() + index_.more_bytes_for(most) + edge_bytes;
        if (most > StateIndex::kMostStates || needed > most_bytes) return false;
        rules_.go_to(cell_);
        index_.reset(most);
        next_layer_.reset(words() + (keeps_diagram_ ? 0 : digits_for_sums(layer_, words())), most);
        if (keeps_diagram_) diagram_.add_layer(cell_, layer_.size());
        return true;
    }

    template <int kWords>
    void carry_batch() {
        const int words = kWords < kMostWords ? kWords : rules_.words();
        const auto end = static_cast<StateId>(std::min(done_ + kBatch, layer_.size()));
        std::array<Move<kWords>, 2 * kBatch> batch;
        Move<kWords>* last = batch.data();
        State<kWords> state{};
        for (StateId from = done_; from < end; ++from) {
            std::copy_n(layer_[from], words, state.words.begin());
            rules_.for_each_next(state, [&](bool is_open, const State<kWords>& next) {
                *last++ = {next, from, index_.first_slot(next.words.data(), words), is_open};
            });
        }
        carried_ += end - std::exchange(done_, end);
        const std::span moves(batch.data(), last);
        next_layer_.resize(index_.count() + moves.size());
        for (const auto& [next, from, slot, is_open] : moves) {
            const StateId to = index_.find_or_add(next.words.data(), words, slot, next_layer_);
            if (keeps_diagram_) {
                diagram_.edges_at(cell_)[from][is_open ? kIfOpen : kIfWall] = to;
            } else {
                add(next_layer_[to] + words, number_in(layer_, from, words));
            }
        }
    }

    void end_layer() {
        next_layer_.resize(index_.count());
        std::swap(layer_, next_layer_);
        done_ = 0;
        ++cell_;
    }

    Board board_;
    Rules rules_;
    bool keeps_diagram_;
    Diagram diagram_;

    int cell_ = 0;      // the one being decided
    StateId done_ = 0;  // of the states before it
    std::int64_t carried_ = 0;
    // A row is a state, and unless a diagram is kept, the number of ways to reach it.
    Table layer_, next_layer_;
    StateIndex index_;  // of the next layer
};

}  // namespace

std::unique_ptr<Counter> start_counter(const Problem& problem, Watch& watch) {
    switch (problem.puzzle.kind) {
        case Kind::nurikabe:
            return std::make_unique<Sweep<NurikabeRules>>(problem, watch);
        case Kind::cave:
            return std::make_unique<Sweep<CaveRules>>(problem, watch);
    }
    throw std::logic_error("no such kind");
}

Places cell_order(const Puzzle& puzzle, const Marks& marks) {
    return cheapest_board(puzzle, marks).places;
}

}  // namespace nurikave::counting
