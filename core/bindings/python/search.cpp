// nurikave._search. Its stub file says what each name does.
#include "search/search.hpp"

#include <nanobind/stl/unique_ptr.h>

#include <limits>

#include "bindings/python/common.hpp"

namespace nurikave::bindings {
namespace {

using namespace search;

// A search is in no state to be used while it runs, nor after it was stopped by an error.
class GuardedSearch {
public:
    GuardedSearch(nb::handle source, const Marks& marks, const Marks& liked, bool is_draft) {
        const Puzzle puzzle = puzzle_from(source);
        require_marks(marks, puzzle.rows, puzzle.cols);
        require_marks(liked, puzzle.rows, puzzle.cols);
        const Question question{puzzle, marks, liked, is_draft};
        search_ = with_width_for(puzzle.rows, puzzle.cols,
                                 [&](auto width) { return start_search<width()>(question); });
    }

    std::optional<Marks> next(nb::handle deadline, std::optional<std::int64_t> most_work) {
        usable();
        std::unique_ptr<Search> running = std::move(search_);
        const auto limit = most_work.value_or(std::numeric_limits<std::int64_t>::max());
        auto found = watched(deadline, [&](Watch& watch) { return running->next(limit, watch); });
        search_ = std::move(running);
        return found;
    }

    nb::object remainder() const {
        const std::optional<Remainder> left = usable().remainder();
        if (!left) return nb::none();
        nb::list islands;
        const auto bytes = [](const Bitboard& cells) {
            return nb::bytes(cells.data(), cells.size());
        };
        for (const auto& [core, held, room] : left->islands) {
            islands.append(nb::make_tuple(bytes(core), bytes(held), bytes(room)));
        }
        return nb::make_tuple(left->marks, islands);
    }

private:
    const Search& usable() const {
        require(search_ != nullptr, "this search is running, or was stopped");
        return *search_;
    }

    std::unique_ptr<Search> search_;
};

void define(nb::module_& module) {
    nb::class_<GuardedSearch>(module, "Search")
        .def(nb::init<nb::handle, const Marks&, const Marks&, bool>(), nb::arg("puzzle"),
             nb::arg("marks") = "", nb::arg("liked") = "", nb::arg("is_draft") = false)
        .def("next", &GuardedSearch::next, nb::arg("deadline"), nb::arg("most_work") = nb::none())
        .def("remainder", &GuardedSearch::remainder);
}

}  // namespace
}  // namespace nurikave::bindings

NB_MODULE(_search, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may hold an object at exit
    nurikave::bindings::define(module);
}
