from playwright.sync_api import expect


def test_smoke(owner):
    owner.get_by_role("link", name="History").click()
    expect(owner.locator(".note")).to_contain_text("No games yet")
    owner.go_back()
    expect(owner.locator(".tiles")).to_be_visible()
