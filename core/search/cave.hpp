// Cave: what a partly shaded board rules out.
#pragma once

#include <array>
#include <vector>

#include "search/context.hpp"
#include "search/search.hpp"

namespace nurikave::search::inline SIZED {

class CaveState : public Shading {
public:
    CaveState(Context& context, const std::vector<Clue>& clues);

    // As for Nurikabe.
    bool assume(const Shading& more);

    // The next square in sight of the clue with the fewest in doubt.
    Square branch_square() const;

    static std::vector<IslandBounds> island_bounds() { return {}; }
    std::size_t bytes() const { return sizeof(*this) + clues_.size() * sizeof(SightLines); }

private:
    // How many squares a clue sees in one direction.
    struct Arm {
        int step;
        int least;
        int most;
    };

    // A numbered clue that is not yet closed off.
    struct SightLines {
        Square square;
        int others;  // how many squares it sees besides its own
        std::array<Arm, 4> arms;
        Squares watched;  // the undecided squares that matter to it
    };

    bool count_sights();
    bool narrow(SightLines& sight);
    bool fit(Arm& arm, Square clue, int least, int most);
    bool keep_connected();

    Context* context_;
    std::vector<SightLines> clues_;
};

}  // namespace nurikave::search::inline SIZED
