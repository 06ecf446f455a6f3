// The core as a WebAssembly module, for web/engine/core.ts, which checks what it asks.
//
// A request is a row of integers, in which a list or a text follows its length. An answer is JSON.
#include <emscripten/emscripten.h>
#include <map>

#include "bindings/wasm/json.hpp"
#include "deduction/advice.hpp"
#include "generation/generator.hpp"
#include "learning/learning.hpp"

namespace nurikave::bindings {
namespace {

using deduction::Tier;

class Request {
public:
    std::vector<int> numbers;

    int number() { return numbers.at(next_++); }
    Tier tier() { return static_cast<Tier>(number()); }

    template <class List>
    List list(const auto& read) {
        List items;
        for (int left = number(); left > 0; --left) items.push_back(read());
        return items;
    }

    std::string text() {
        return list<std::string>([&] { return static_cast<char>(number()); });
    }

    Puzzle puzzle() {
        const auto clue = [&] {
            return Clue{number(), number(), std::min(number(), kLargestNumber)};
        };
        return {static_cast<Kind>(number()), number(), number(), list<std::vector<Clue>>(clue)};
    }

private:
    std::size_t next_ = 0;
};

Request request;

struct OutOfTime {};

// Whether the work met its time-out. What it had found by then stays.
bool runs_late(double seconds, const auto& work) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    Watch watch(seconds, [&] {
        if (std::chrono::steady_clock::now() >= end) throw OutOfTime();
    });
    try {
        work(watch);
        return false;
    } catch (const OutOfTime&) {
        return true;
    }
}

const char* answer(const std::vector<Json::Field>& fields) {
    static std::string kept;  // until the next
    return (kept = Json(fields).text).c_str();
}

}  // namespace

extern "C" {

// Where the next request is to be written.
EMSCRIPTEN_KEEPALIVE int* new_request(int length) {
    request = {};
    request.numbers.resize(length);
    return request.numbers.data();
}

EMSCRIPTEN_KEEPALIVE const char* tables() {
    std::vector<Json> techniques, levels;
    for (const Kind kind : {Kind::nurikabe, Kind::cave}) {
        std::vector<Json::Field> tiers;
        for (const auto& each : deduction::techniques_of<kWidths[0]>(kind)) {
            tiers.emplace_back(each.name, each.tier);
        }
        techniques.emplace_back(tiers);
    }
    for (const auto& level : generation::kLevels) {
        levels.push_back(Json::object({{"side", level.side}, {"tier", level.tier}}));
    }
    return answer({{"techniques", techniques},
                   {"levels", levels},
                   {"generator", generation::kGenerator},
                   {"grader", deduction::kGrader}});
}

EMSCRIPTEN_KEEPALIVE const char* seed_of() {
    return answer({{"seed", generation::seed_of(request.text())}});
}

// Up to so many of the solutions that fit some marks, by the search that learns.
EMSCRIPTEN_KEEPALIVE const char* solve(double seconds) {
    const auto learner = learning::start_learner({request.puzzle()});
    const learning::Question question{request.text()};
    const int most = request.number();
    std::vector<Marks> solutions;
    const bool late = runs_late(seconds, [&](Watch& watch) {
        while (std::ssize(solutions) < most) {
            const learning::Answer found = learner->solve(question, watch);
            if (found.outcome == learning::Outcome::impossible) return;
            learner->exclude(solutions.emplace_back(found.solution));
        }
    });
    return answer({{"late", late},
                   {"solutions", solutions},
                   {"variables", learner->variables()},
                   {"conflicts", learner->conflicts()}});
}

// The marks and the facts are those of the board as `turn` turns it.
EMSCRIPTEN_KEEPALIVE const char* grade(double seconds) {
    const Puzzle puzzle = request.puzzle();
    const deduction::Turn turn = deduction::canonical_turn(puzzle);
    const deduction::Request asked{
        .puzzle = turn.of(puzzle),
        .max_tier = request.tier(),
        .without = request.list<std::vector<std::string>>([] { return request.text(); }),
        .counts_links = true};
    deduction::Trace trace;
    const bool late = runs_late(seconds, [&](Watch& watch) {
        with_width_for(asked.puzzle.rows, asked.puzzle.cols,
                       [&](auto width) { deduction::solve<width()>(asked, watch, trace); });
    });
    std::map<std::string_view, int> counts;
    for (const auto& [technique, undecided] : trace.entries) ++counts[technique];
    // Only a stuck solve is charged for the cells left. One cut short might have found them easy.
    const int left = late || trace.contradiction ? 0 : std::ranges::count(trace.marks, kUndecided);
    const auto features = deduction::features_of(trace.entries, left, puzzle.rows * puzzle.cols);
    return answer({{"late", late},
                   {"turn", turn.number},
                   {"techniques", Json::object({counts.begin(), counts.end()})},
                   {"score", deduction::score_of(features)},
                   {"longest_chain", trace.longest_chain},
                   {"marks", trace.marks},
                   {"breaks", trace.contradiction ? Json(trace.contradiction->facts) : Json()}});
}

EMSCRIPTEN_KEEPALIVE const char* hint(double seconds) {
    const deduction::Question question{{request.puzzle(), request.text()}, request.text()};
    const auto suspects = request.list<Places>([] { return request.number(); });
    const Puzzle& puzzle = question.request.puzzle;
    deduction::Hint found;
    const bool late = runs_late(seconds, [&](Watch& watch) {
        with_width_for(puzzle.rows, puzzle.cols, [&](auto width) {
            deduction::choose_hint<width()>(question, suspects, watch, found);
        });
    });
    return answer({{"late", late},
                   {"action", static_cast<int>(found.action)},
                   {"place", found.place},
                   {"step", found.step}});
}

// A plain order. With no clues in the answer, the time or a tiny board's effort has run out.
EMSCRIPTEN_KEEPALIVE const char* generate(double seconds) {
    generation::Order order{request.puzzle(), {request.tier()}, request.number()};
    order.most_added = order.area();
    order.picture.assign(order.area(), kUndecided);
    const auto generator = with_width_for(order.pattern.rows, order.pattern.cols, [&](auto width) {
        return generation::start_generator<width()>(order, request.text());
    });
    std::optional<generation::Draft> draft;
    const bool late = runs_late(seconds, [&](Watch& watch) {
        while (!(draft = generator->attempt(watch, {})) && !generator->is_exhausted()) watch.tick();
    });
    if (!draft) return answer({{"late", late}});
    return answer({{"late", late},
                   {"clues", draft->clues},
                   {"solution", draft->solution},
                   {"tier", draft->grade.tier},
                   {"score", draft->grade.score},
                   {"what_ifs", draft->grade.what_ifs}});
}

}  // extern "C"
}  // namespace nurikave::bindings
