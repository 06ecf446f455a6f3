// nurikave._proof_checker. Its stub file says what each name does.
#include <nanobind/nanobind.h>
#include <nanobind/stl/vector.h>

#include "checker.hpp"

namespace proof_checker {
namespace {

void define(const nanobind::module_& module) {
    nanobind::class_<Checker>(module, "Checker")
        .def(nanobind::init())
        .def("add_premise", &Checker::add_premise)
        .def("replay", [](Checker& checker, const nanobind::bytes& lines) {
            return checker.replay({lines.c_str(), lines.size()});
        });
}

}  // namespace
}  // namespace proof_checker

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares the parameter
NB_MODULE(_proof_checker, module) { proof_checker::define(module); }
