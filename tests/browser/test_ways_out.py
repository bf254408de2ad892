"""Addresses that are not quite a page's."""

from playwright.sync_api import expect

from browsing import LOADED


def test_without_a_site_url_the_missing_page_still_leads_home(page, site_url, site_folder):
    missing = f"{site_url}conkle/chapters/gone.html"
    page.context.route(missing, lambda route: route.fulfill(status=404, path=site_folder / "404.html"))
    page.goto(missing)
    expect(page.get_by_role("link")).to_have_attribute("href", site_url)
    assert all("404" in problem for problem in page.problems)
    page.problems.clear()


def test_no_template_is_published_as_a_sitemap(site_folder):
    assert list(site_folder.glob("sitemap*")) == []


def test_offline_a_folder_opens_without_its_final_slash(new_page, serving, site_folder):
    page = new_page(service_workers="allow", idle=True)
    with serving(site_folder) as url:
        page.goto(f"{url}credits.html")
        expect(page.locator("[data-offline-status]")).to_have_text("Ready offline", **LOADED)
    page.goto(f"{url}conkle?from=bookmark")
    expect(page).to_have_url(f"{url}conkle/?from=bookmark")
    expect(page.locator("h1")).to_contain_text("Conkle")
    page.problems.clear()  # The stopped server refuses the look for a new version.
