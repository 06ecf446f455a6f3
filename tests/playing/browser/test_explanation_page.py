import pytest
from playwright.sync_api import expect

import nurikave as nk
from nurikave.explaining.explanation_page import page_parts
from nurikave.kinds import KINDS
from nurikave.locales import catalogue_of
from tests.deduction.boards import BY_CASES, with_chains
from tests.playing.browser.player import PHONE
from tests.playing.samples import HOSTILE_NAME, hard_puzzles

pytestmark = pytest.mark.browser


def page_of(result):
    return "".join(page_parts([result]))


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_is_drawn_as_the_engine_had_it(visit, kind):
    result = nk.explain(hard_puzzles(kind)[0].replace(id=HOSTILE_NAME))
    reader = visit(page_of(result))
    page = reader.page
    expect(page.locator("h1")).to_have_text(HOSTILE_NAME)
    expect(page.locator(".about")).to_contain_text(catalogue_of("en").say("rules", kind=kind))
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    page.locator(".told").first.click()
    for step in with_chains(result.steps):
        assert reader.marks() == step.marks
        assert reader.cells_with("light=target") == {*step.wall, *step.open}
        assert reader.cells_with("light=support") == set(step.support)
        assert reader.cells_with("supposed") == set(step.supposed)
        reader.press("ArrowDown")
    listed = set(page.locator("td:first-child").all_inner_texts())
    assert listed >= {step.technique for step in with_chains(result.steps)} - {"contradiction"}


def test_the_shapes_that_are_counted_can_be_seen(visit):
    result, number, step = next(
        (result, number, step)
        for result in map(nk.explain, hard_puzzles("nurikabe"))
        for number, step in enumerate(with_chains(result.steps))
        if (step.facts.get("shapes") or 0) > 1 and not step.supposed
    )
    reader = visit(page_of(result))
    reader.page.locator(".told").nth(number).click()
    for shape in step.facts["placements"]:
        reader.button("Next shape").click()
        assert reader.cells_with("shape") == set(shape)
    expect(reader.button("Next shape")).to_be_disabled()


def test_the_page_grows_with_the_steps():
    def bytes_a_step(side):
        result = nk.explain(nk.generate("nurikabe", rows=side, difficulty="easy", seed=1))
        return len(page_of(result)) / len(result.steps)

    assert bytes_a_step(36) < min(600, bytes_a_step(12))


def test_the_page_fits_a_phone(visit):
    reader = visit(page_of(nk.explain(hard_puzzles("nurikabe")[-1])), **PHONE)
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 375


def test_the_first_key_brings_the_whole_board_into_the_window(visit):
    result = nk.explain(hard_puzzles("nurikabe")[-1])
    reader = visit(page_of(result), viewport={"width": 1280, "height": 800})
    for _ in range(3):
        reader.press("ArrowRight")
        for part in ".board", "[aria-current] > .told":
            expect(reader.page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_proof_by_cases_opens_case_by_case(visit):
    result = nk.explain(BY_CASES)
    reader = visit(page_of(result))
    split = next(link for link in with_chains(result.steps) if link.cases)
    cases = reader.page.locator(".cases").first.locator("> li")
    expect(cases.first).to_be_hidden()
    reader.page.locator("details:has(.cases) > summary").first.click()
    for item, case in zip(cases.all(), split.cases, strict=True):
        item.locator("> .told").click()
        expect(reader.page.locator(".view > p")).to_have_text(case.reason)
        assert reader.cells_with("supposed") == {*split.supposed, case.cell}
        item.locator("> details > summary").click()
        item.locator("> details > ol > li > .told").last.click()
        assert reader.marks() == case.chain[-1].marks
