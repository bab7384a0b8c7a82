"""The site as a reader meets it. It is served under a sub-path, and every page is `watched`."""

import pytest
from playwright.sync_api import expect

from support.browser import accessibility_findings, search, served, watched
from support.notes import CAUSE


@pytest.fixture(scope="module")
def root(sample):
    with served(sample.site) as url:
        yield url


@pytest.fixture
def page(browser, root):
    with watched(browser, root) as opened:
        yield opened


def every_page(sample):
    book_pages = ["", "records/", "records/corrections/", "records/history/softmax/"]
    return book_pages + [f"records/{name}/" for name in sample.ids.values()]


def test_search_open_the_record_and_see_the_correction(page, root, sample):
    page.goto(root)
    hit = search(page, "stall arises").locator("a", has_text="Finding 3")
    expect(hit.locator(".gb-badge")).to_have_text("corrected")
    expect(hit).to_contain_text("embed_tokens and lm_head share one slot")
    hit.click()
    page.wait_for_url(f"**/records/{sample.corrected}/#finding--3")
    sentence, note = page.locator("#finding--3 mark.gb-mark"), page.locator("#finding--3 .gb-note")
    expect(sentence).to_have_text(CAUSE)
    expect(note).to_be_in_viewport()
    expect(note).to_contain_text(f"Correction of {sample.note.date} by Tester")
    expect(note.get_by_role("link", name="#975")).to_have_attribute("href", "https://example.org/issues/975")
    text = page.locator("#finding--3 .gb-annotated > .gb-text").bounding_box()
    assert note.bounding_box()["x"] >= text["x"] + text["width"]


def test_search_finds_identifiers_hardware_ids_and_the_manual(page, root, sample):
    wanted = {
        "lm_head": sample.corrected,
        "_plan_queue": sample.doubted,
        "#975": sample.corrected,
        "mxfp8": sample.doubted,
        "fp8": sample.doubted,
        "h100": sample.corrected,
        sample.latest[-6:]: sample.latest,
        "H100 prefetch": sample.corrected,
        "about this book": "about",
    }
    for query, name in wanted.items():
        page.goto(root + "records/corrections/")
        results = search(page, query)
        expect(results.locator(f"a[href*='/{name}/']").first).to_be_visible()
        if query == "lm_head":  # another record has both words, but not the identifier
            assert results.count() == 1
        page.keyboard.press("Enter")
        page.wait_for_url(f"**/{name}/**")


def test_a_hit_in_a_retracted_record_says_so(page, root):
    page.goto(root)
    hit = search(page, "miracle").locator("a", has_text="Finding 1")
    expect(hit.locator(".gb-badge")).to_have_text("retracted")
    expect(hit).to_contain_text("The kernel did nothing.")


@pytest.mark.parametrize("javascript", [True, False])
def test_switching_between_as_corrected_and_as_published(browser, root, sample, javascript):
    with watched(browser, root, java_script_enabled=javascript) as page:
        page.goto(f"{root}records/{sample.corrected}/")
        value, verdict = (
            page.locator("#case--cols-1024--value--bytes_moved dd").first,
            page.locator(".gb-facts dd").first,
        )
        note = page.locator("#finding--3 .gb-note")
        assert value.inner_text().split() == ["8.00", "MB", "4.00", "MB", "corrected"]
        assert verdict.locator(".gb-badge:visible").all_inner_texts() == ["✓ pass", "✕ fail"]
        assert note.is_visible()
        assert page.locator(".gb-timeline .gb-stall").is_visible()
        assert page.locator(".gb-chart:visible").count() == 1
        page.get_by_text("As published", exact=True).click()
        assert value.inner_text().split() == ["8.00", "MB"]
        assert verdict.locator(".gb-badge:visible").all_inner_texts() == ["✓ pass"]
        assert not note.is_visible()
        assert page.locator(".gb-note:visible, #notes:visible").count() == 0
        if javascript:  # the reading is in the URL
            with watched(browser, root) as other:
                other.goto(page.url)
                expect(other.locator("#gb-as-published")).to_be_checked()
        assert page.locator(".gb-chart:visible").count() == 1


def test_the_list_is_filtered_and_sorted(page, root):
    page.goto(root + "records/")
    dates = page.locator("#gb-records tbody tr:visible time")
    page.select_option("[name=gate]", "softmax")
    expect(dates).to_have_text([f"2026-01-0{day}" for day in (4, 3, 2, 1)])
    page.fill("[name=from]", "2026-01-02")
    page.fill("[name=to]", "2026-01-03")
    page.reload()  # the filter is in the URL
    expect(dates).to_have_text(["2026-01-03", "2026-01-02"])
    page.get_by_role("button", name="Status").click()
    expect(dates).to_have_text(["2026-01-02", "2026-01-03"])
    page.locator("#gb-records tbody a").first.click()
    page.go_back()  # and so is the order
    expect(dates).to_have_text(["2026-01-02", "2026-01-03"])
    page.reload()
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Status")
    expect(dates).to_have_text(["2026-01-02", "2026-01-03"])
    for facet, value, day in (("hardware", "Test H100", 10), ("status", "concern", 1)):
        page.goto(root + "records/")
        page.select_option(f"[name={facet}]", value)
        expect(dates).to_have_text([f"2026-01-{day:02}"])
    page.select_option("[name=verdict]", "fail")
    expect(page.locator("#gb-count")).to_have_text("0 of 5 records")


def test_no_page_is_wider_than_a_phone(browser, root, sample):
    with watched(browser, root, viewport={"width": 360, "height": 740}) as page:
        for path in every_page(sample):
            page.goto(root + path)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(browser, root, sample, scheme):
    with watched(browser, root, color_scheme=scheme, reduced_motion="reduce") as page:
        for path in [*every_page(sample), "?q=stall"]:
            page.goto(root + path)
            page.wait_for_selector(f"[data-md-color-scheme={'slate' if scheme == 'dark' else 'default'}]")
            if "?q" in path:
                page.wait_for_selector(".md-search-result__item")
            assert accessibility_findings(page) == [], path


def test_the_checks_of_these_tests_can_fail(browser, root):
    outside = root.replace("/some/project/", "/elsewhere.png")
    with pytest.raises(AssertionError, match=r"elsewhere\.png"), watched(browser, root) as page:
        page.goto(root)
        page.locator(".md-content__inner").evaluate(
            "(at, src) => new Promise(onerror => at.append(Object.assign(new Image(), {onerror, src})))",
            outside,
        )
        findings = accessibility_findings(page)
    assert [finding.split(":")[0] for finding in findings] == ["image-alt"]
