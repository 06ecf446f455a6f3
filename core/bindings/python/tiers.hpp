// A tier crosses the boundary as its name.
#pragma once

#include <algorithm>
#include <array>

#include "bindings/python/common.hpp"
#include "deduction/solve.hpp"

template <>
struct nanobind::detail::type_caster<nurikave::deduction::Tier> {
    NB_TYPE_CASTER(nurikave::deduction::Tier, const_name("str"))

    static constexpr std::array kNames{"easy", "medium", "hard", "expert"};

    bool from_python(handle source, auto /*flags*/, cleanup_list* /*cleanup*/) noexcept {
        const char* name = isinstance<str>(source) ? PyUnicode_AsUTF8(source.ptr()) : nullptr;
        const auto rank = std::ranges::find(kNames, std::string_view(name == nullptr ? "" : name)) -
                          kNames.begin();
        value = static_cast<Value>(rank);
        return rank < std::ssize(kNames);
    }

    static handle from_cpp(Value tier, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
        return PyUnicode_FromString(kNames[static_cast<std::size_t>(tier)]);
    }
};
