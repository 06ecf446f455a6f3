"""No sentence is missing from a catalogue, and none is left over."""

import random
import re
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from nurikave.deduction.techniques import TECHNIQUE_NAMED
from nurikave.locales import catalogue_of, languages
from tests.in_node import call_in_node
from tests.locales.english import english_in

ROOT = Path(__file__).parents[2]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
LIST_FUNCTIONS = {"COUNT", "EXCEEDS", "FIRST", "JOIN"}
FACTS = "clue clues strays blocks forced hindered found limit supposed"
TRANSLATIONS = [language for language in languages() if language != "en"]


def text_of(*patterns):
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return "\n".join(path.read_text("utf-8") for path in paths)


@cache
def entries(language):
    return FluentParser(with_spans=False).parse(text_of(f"nurikave/locales/{language}.ftl")).body


@cache
def messages(language):
    return {each.id.name: each for each in entries(language) if isinstance(each, ast.Message)}


class Uses(Visitor):
    """What a message uses, by itself or through those that it refers to."""

    def __init__(self, language, name):
        self.language = language
        self.references, self.variables, self.lists, self.numbers = set(), set(), set(), set()
        self.keys, self.text = {}, ""
        self.visit(messages(language)[name].value)

    def visit_TextElement(self, node):
        self.text += f"{node.value} "

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)
        self.visit(messages(self.language)[node.id.name].value)

    def visit_FunctionReference(self, node):
        given = [a.id.name for a in node.arguments.positional if type(a) is ast.VariableReference]
        self.lists.update(given if node.id.name in LIST_FUNCTIONS else ())
        self.numbers.update(given if node.id.name == "NUMBER" else ())
        self.generic_visit(node)

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ast.VariableReference):
            named = {each.key.name for each in node.variants if type(each.key) is ast.Identifier}
            self.keys.setdefault(node.selector.id.name, set()).update(named - PLURALS)
            if len(named - PLURALS) < len(node.variants):
                self.numbers.add(node.selector.id.name)
        self.generic_visit(node)

    def some_facts(self, rng):
        def fact(name):
            if name in self.lists:
                return [f"item{number}" for number in range(rng.choice([1, 1, 2, 3, 7, 9]))]
            numbers = [0, 1, 2, 1234] if name in self.numbers else []
            return rng.choice([*sorted(self.keys.get(name, ())), *numbers] or [name])

        return {name: fact(name) for name in sorted(self.variables)}


uses = cache(Uses)


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_is_well_formed(language):
    assert [each.content for each in entries(language) if isinstance(each, ast.Junk)] == []
    names = [each.id.name for each in entries(language) if isinstance(each, ast.Message)]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_each_message_with_its_variables_and_choices(language):
    """A variable that the English message's comment names is there to take or leave."""
    assert messages(language).keys() == messages("en").keys()
    optional = {
        name: set(re.findall(r"\$(\w+)", message.comment.content if message.comment else ""))
        for name, message in messages("en").items()
    }
    for name in messages("en"):
        english, translated = uses("en", name), uses(language, name)
        assert english.variables ^ translated.variables <= optional[name], name
        for variable in english.keys.keys() - optional[name]:
            assert english.keys[variable] == translated.keys.get(variable, set()), name


def test_the_japanese_has_no_english():
    names = messages("ja").keys() - {"print-fonts"}
    assert english_in("".join(uses("ja", name).text for name in names)) == set()


def test_the_catalogue_has_just_the_messages_that_the_code_asks_for():
    web = (f"web/{folder}/*.[jt]s" for folder in ("engine", "explanation", "game", "shared"))
    code = text_of("nurikave/**/*.py", "nurikave/**/*.jinja", *web)
    faults = re.findall(r"(?m)^\| `(.*?)`", text_of("docs/facts.md").split("## Faults")[1])
    rules = re.findall(r'broken\("([\w-]+)"', text_of("nurikave/referee/*.py"))
    families = {
        "technique reason": [*TECHNIQUE_NAMED, "contradiction"],
        "description": TECHNIQUE_NAMED,
        "fault": faults,
        "mistake": [*rules, "split-wall", "split-cave"],
        "hint": ["done", "undo", "reveal"],
        "summary": ["solved", "stuck", "contradiction", "timeout"],
        "fact": FACTS.split(),
    }
    asked = set(re.findall(r'(?:\bsay|Phrase)\(\s*"([a-z-]+[a-z])"[,)]', code))
    for prefixes, names in families.items():
        asked.update(map("-".join, product(prefixes.split(), names)))
    assert asked - messages("en").keys() == set()
    quoted = set(re.findall(r'"([\w-]+)"', code))
    used = asked | quoted | {f"{name}-{part}" for name in quoted for part in ("title", "detail")}
    for name in used & messages("en").keys():
        used |= uses("en", name).references
    assert messages("en").keys() - used == set()


def test_python_and_javascript_read_every_message_alike():
    rng = random.Random(0)
    calls = [
        (language, name, uses(language, name).some_facts(rng))
        for language in languages()
        for name in messages(language)
        for _ in range(1 + 3 * len(uses(language, name).variables))
    ]
    said = call_in_node(
        ["shared/catalogue.ts"],
        "(language, name, facts) => catalogueOf(language).say(name, facts)",
        calls,
    )
    assert said == [catalogue_of(language).say(name, **facts) for language, name, facts in calls]
    assert not re.search("[\n{}\u2068]", "".join(said))
