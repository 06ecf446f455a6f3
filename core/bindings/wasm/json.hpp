// The core's plain data as JSON. Its only texts are names and marks, so nothing needs escaping.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "deduction/solve.hpp"

namespace nurikave::bindings {

// Each constructor is implicit, so that an object can be written as a list of its fields.
struct Json {
    using Field = std::pair<std::string_view, Json>;

    std::string text = "null";

    Json(std::monostate /*nothing*/ = {}) {}
    Json(bool value) : text(value ? "true" : "false") {}
    Json(std::integral auto number) : text(std::to_string(number)) {}
    Json(double score) : text(std::to_string(score)) {}  // six decimals, where a score has three
    Json(deduction::Tier tier) : Json(static_cast<int>(tier)) {}
    Json(std::string_view name) : text('"' + std::string(name) + '"') {}
    Json(const Marks& marks) : Json(std::string_view(marks)) {}
    Json(const Clue& clue) : Json(std::vector{clue.row, clue.col, clue.number}) {}

    template <class T>
    Json(const std::optional<T>& maybe) : Json(maybe ? Json(*maybe) : Json()) {}

    template <class T>
    Json(const std::vector<T>& items) : text("[") {
        for (const T& item : items) add(Json(item).text);
        text += ']';
    }

    Json(const std::vector<Field>& fields) : text("{") {
        for (const auto& [name, value] : fields) add(Json(name).text + ':' + value.text);
        text += '}';
    }

    static Json object(const std::vector<Field>& fields) { return fields; }

    Json(const deduction::Facts& facts) {
        std::vector<Field> fields;
        for (const auto& [name, value] : facts) {
            fields.emplace_back(name,
                                std::visit([](const auto& each) { return Json(each); }, value));
        }
        *this = fields;
    }

    Json(const deduction::Step& step)
        : Json(object({{"technique", step.technique},
                       {"wall", step.wall},
                       {"open", step.open},
                       {"facts", step.argument.facts},
                       {"support", step.argument.support},
                       {"chain", step.chain},
                       {"cases", step.cases}})) {}

private:
    void add(const std::string& part) { (text += text.size() > 1 ? "," : "") += part; }
};

}  // namespace nurikave::bindings
