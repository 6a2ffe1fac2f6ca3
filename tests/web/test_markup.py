"""What people write stays text."""

import uuid

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)><b id=planted>"


def shows_as_text(visitor, where):
    expect(visitor.page.locator(where).filter(has_text=MARKUP).first).to_be_visible()
    expect(visitor.page.locator("#planted, img[src=x]")).to_have_count(0)


def test_the_page_allows_no_inline_script_or_style(visit):
    policy = visit().context.request.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_markup_in_a_name_a_message_and_a_case_shows_as_text(visit, stack):
    account = stack.register(real_name=MARKUP)
    anna, admin = visit(account), visit(stack.admin())
    anna.open("/app/chat")
    shows_as_text(anna, ".welcome")
    anna.say(MARKUP)
    shows_as_text(anna, ".message.user")
    shows_as_text(anna, ".thread-list")

    page = anna.open("/app/cases")
    anna.press("Open a case")
    page.get_by_label("What happened").fill(MARKUP)
    anna.press("Send to our team")
    shows_as_text(anna, "article")
    admin.open("/app/inbox")
    shows_as_text(admin, ".case-row")
    admin.open("/app/users")
    admin.enter("Find a user", account.username)
    shows_as_text(admin, "td")


def test_markup_in_a_document_and_its_name_shows_as_text(visit, stack):
    admin = visit(stack.admin())
    page = admin.open(f"/app/documents?collection=markup-{uuid.uuid4().hex[:8]}")
    text = f"Lounges open at five. {MARKUP} They close at midnight."
    upload = {"name": f"{MARKUP}.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(upload)
    expect(page.locator(".entries")).to_contain_text("Ready")
    shows_as_text(admin, ".entries")
    admin.enter("Question", "When do lounges open?")
    admin.press("Search")
    page.locator(".hit").first.click()
    shows_as_text(admin, "dialog blockquote")


def test_markup_in_a_shared_itinerary_shows_as_text(visit, stack):
    account, city = stack.admin(), f"Markupton {uuid.uuid4().hex[:8]}"
    places = f"name,lat,lon,category\n{MARKUP},47.37,8.54,park\nOld Mill,47.38,8.55,park\n"
    account.post("/api/places", data={"city": city}, files={"file": ("places.csv", places)})
    planner = stack.register()
    wishes = {"city": city, "start_date": "2099-06-01", "days": 1, "must_see": [MARKUP]}
    plan = planner.json("POST", "/api/itineraries", **wishes)
    account.json("DELETE", "/api/places", city=city)
    slug = planner.json("POST", f"/api/itineraries/{plan['id']}/publish", version=1)["slug"]

    reader = visit()
    reader.open(f"/p/{slug}")
    shows_as_text(reader, ".stop-head")
