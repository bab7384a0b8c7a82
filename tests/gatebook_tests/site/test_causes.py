import pytest
from playwright.sync_api import expect

from gatebook.site.charts.flames import flames
from gatebook.site.mkdocs import driver
from support.browser import accessibility_findings, served, watched
from support.notes import write
from support.profiles import explained_record
from support.sites import new_book

AT = "case/cols-1024/arm/fused/cause/1"
NAME = '<img src=x onerror="alert(1)">'


@pytest.mark.parametrize("data", [b"", b"[]", b'{"shared": {"frames": []}, "profiles": [{"name": 1}]}'])
def test_a_damaged_profile_draws_nothing(data):
    assert flames(data) == []


def test_the_table_and_the_flame_graph_by_keyboard_on_a_dark_phone(browser, tmp_path):
    book = new_book(tmp_path)
    record = book.add_record(*explained_record(NAME)).record.model.id
    write(book, record, "The clock was slow.", kind="correction", values=[f"{AT}/after=1 ms"])
    phone = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"}
    with served(driver.build(book, None)) as root, watched(browser, root, **phone) as page:
        page.goto(f"{root}records/{record}/")
        cell = page.locator(f"#{AT.replace('/', '--')}--after")
        assert [cell.locator(tag).inner_text() for tag in ("del", "ins")] == ["1.50 ms", "1.00 ms"]
        expect(page.locator(".gb-causes")).to_contain_text("The clock was slow.")
        page.locator(".gb-flame button[tabindex='0']").focus()
        for key in ("ArrowDown", "ArrowDown"):
            page.keyboard.press(key)
        expect(page.locator(".gb-flame figcaption")).to_have_text(f"{NAME} (lib.py:1): 1.50 ms, against none")
        for key in ("ArrowRight", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".gb-flame button:visible")).to_have_text(["+ All functions", "+ run", "+ scan"])
        page.keyboard.press("Escape")
        expect(page.locator(".gb-flame button:visible")).to_have_count(4)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert accessibility_findings(page) == []
