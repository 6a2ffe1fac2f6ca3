import json

import pytest

from tests.planner.running import MONDAY, codes, names, running_planner, stops
from tripdesk_planner.geo import point_km, to_gcj02, to_wgs84
from tripdesk_planner.places.from_osm import PlaceMap
from tripdesk_planner.places.from_table import PlaceTable
from tripdesk_planner.places.written_hours import osm_hours

HEADER = (
    "id,Name,Type,Latitude,Longitude,dateDesc,OpenTime,EndTime,Price,"
    "RecommendMinTime,RecommendMaxTime\n"
)
SUZHOU = HEADER + (
    "0,拙政园,公园,31.3260,120.6250,全年,07:30,17:30,80.0,1.5,2.5\n"
    "1,平江路历史街区,商业街区,31.3150,120.6300,全年,00:00,00:00,0.0,0.0,1.5\n"
    "2,山塘夜市,商业街区,31.3190,120.5970,全年,17:00,02:00,0.0,1.0,1.0\n"
    "3,苏州博物馆,博物馆/纪念馆,31.3250,120.6230,周二至周日,09:00,24:00,,2.0,2.0\n"
)
TAGS = {
    "name": "Merimuseo",
    "name:en": "Sea Museum",
    "tourism": "museum",
    "opening_hours": "Tu-Su 10:00-18:00",
}


@pytest.fixture(scope="module")
def own(tokens, tmp_path_factory):
    with running_planner(tokens, data_dir=tmp_path_factory.mktemp("own")) as planner:
        yield planner.admin()


def places(person, city, **query):
    return {p["name"]: p for p in person.get("/api/places", city=city, limit=200, **query)["items"]}


def test_a_new_city_needs_only_its_places(own):
    done = own.upload("苏州市", SUZHOU.encode("gbk")).json()
    assert (done["city"], done["timezone"], done["currency"], done["imported"]) == (
        "Suzhou",
        "Asia/Shanghai",
        "CNY",
        4,
    )
    assert {name: place["opening_hours"] for name, place in places(own, "SUZHOU").items()} == {
        "拙政园": "07:30-17:30",
        "平江路历史街区": "00:00-24:00",
        "山塘夜市": "17:00-02:00",
        "苏州博物馆": "Tu-Su 09:00-24:00",
    }
    plan = own.plan(city="suzhou", start_date=MONDAY, notes="一定要去苏州博物馆和平江路历史街区")
    assert "苏州博物馆" in names(plan)[1]
    assert plan["days"][0]["base"]["kind"] == "suggested"
    assert "unknown_price" in codes(plan, "risks")

    own.upload("Suzhou", "name;lat;lon;price\n拙政园;31,326;120,625;70,50\n")
    assert places(own, "苏州")["拙政园"]["price"]["amount"] == "70.50"
    assert len(places(own, "苏州")) == 4
    own.upload("Suzhou", "name,lat,lon\n留园,31.317,120.588\n", replace="true")
    assert list(places(own, "苏州")) == ["留园"]
    own.send("DELETE", "/api/places", params={"city": "苏州"})
    assert own.ask(city="Suzhou").json()["code"] == "unknown_city"


def test_map_data_keeps_unknown_hours_unknown_and_suggests_an_open_restaurant(own):
    nodes = [
        TAGS,
        {"name": "Torni", "tourism": "attraction", "opening_hours": "when it suits us"},
        {"name": "Puisto", "leisure": "park"},
        {"name": "Ilta", "amenity": "restaurant", "opening_hours": "17:00-23:00"},
        {"name": "Lounas", "amenity": "restaurant", "opening_hours": "11:00-15:00"},
        {"name": "Optikko", "shop": "optician"},
        {"amenity": "bench"},
    ]
    lines = (
        json.dumps({"lat": 60.45 + n / 5000, "lon": 22.27, "tags": tags})
        for n, tags in enumerate(nodes)
    )
    done = own.upload("turku", "\n".join(lines)).json()
    assert (done["timezone"], done["currency"], done["imported"], done["skipped"]) == (
        "Europe/Helsinki",
        "EUR",
        6,
        1,
    )
    assert "Torni" in done["warnings"][0]

    plan = own.plan(city="Turku", days=1, must_see=["sea museum"])
    assert {stop["name"]: stop["opening_hours"] for stop in stops(plan)} == {
        "Merimuseo": "Tu-Su 10:00-18:00",
        "Torni": None,
        "Puisto": None,
    }
    assert stops(plan)[0]["start"].endswith("+02:00")
    assert "unknown_hours" in codes(plan, "risks")
    assert plan["days"][0]["lunch"]["suggestion"]["name"] == "Lounas"


def test_an_imported_place_replaces_its_demo_twin_and_enough_of_them_replace_the_demo(own):
    own.upload("北京", "名称,纬度,经度,门票\n天坛,39.883,116.407,15元\n")
    [twin] = places(own, "Beijing", q="Temple of Heaven").values()
    assert (twin["name"], twin["source"], twin["price"]["amount"]) == ("天坛", "catalogue", "15.00")
    assert "Forbidden City" in places(own, "Beijing")

    own.upload("Beijing", "name,lat,lon\n" + "".join(f"景点{n},39.9{n},116.4\n" for n in range(25)))
    plan = own.plan(must_see=["Temple of Heaven"])
    assert {stop["source"] for stop in stops(plan)} == {"catalogue"}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {"name": "Merimuseo", "lat": 60.5, "lon": 22.5, "opening_hours": None, "tags": TAGS}
        ),
        json.dumps(
            {"elements": [{"type": "way", "center": {"lat": 60.5, "lon": 22.5}, "tags": TAGS}]}
        ),
        json.dumps(
            {
                "features": [
                    {"geometry": {"coordinates": [[[22, 60], [23, 61]]]}, "properties": TAGS}
                ]
            },
            indent=2,
        ),
        '<osm><node id="1" lat="60" lon="22"/><node id="2" lat="61" lon="23"/>'
        '<way><nd ref="1"/><nd ref="2"/>'
        + "".join(f'<tag k="{key}" v="{value}"/>' for key, value in TAGS.items())
        + "</way></osm>",
    ],
    ids=["lines", "overpass", "geojson", "xml"],
)
def test_every_form_of_map_data_gives_the_same_place(text):
    [site] = PlaceMap(text).read("EUR").sites
    assert (site.name, site.name_en, site.lat, site.lon) == ("Merimuseo", "Sea Museum", 60.5, 22.5)
    assert (site.category, site.hours, site.price) == ("museum", "Tu-Su 10:00-18:00", None)


def test_a_visit_lasts_the_middle_of_its_range_and_never_no_time():
    garden, street, *_ = PlaceTable(SUZHOU.encode()).read("CNY").sites
    assert (garden.least_minutes, garden.minutes, garden.category) == (90, 120, "park")
    assert (street.least_minutes, street.minutes, street.category) == (15, 45, "shopping")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header row"),
        ("name,lat,lon\n", "no place"),
        ("name,lat,lon\nA,48.8,2.3\nB,north,2.3\n", "Line 3, column lat"),
        ("name,lat,lon\nA,116.4,39.9\n", "swapped"),
        ("name,lat,lon\nA,31.2,121.4\n", "km from the Paris"),
        ('{"name": "A"}\n{"name"', "Line 2 is not valid JSON"),
        ("[" * 5000, "nested too deeply"),
        ('<!DOCTYPE x [<!ENTITY a "b">]><osm/>', "DOCTYPE"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_of_it_is_kept(own, content, cause):
    reply = own.upload("Paris", content)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]
    assert "A" not in places(own, "Paris")


def test_an_unreadable_price_or_time_stays_unknown_and_is_named():
    read = PlaceTable(b"name,lat,lon,price,opens\nA,48.8,2.3,$5,09:00\n").read("EUR")
    assert (read.sites[0].price, read.sites[0].hours) == (None, None)
    assert [warning.split(":")[0] for warning in read.warnings] == [
        "Line 2, column closes",
        "Line 2, column price",
    ]


def test_one_row_without_a_position_does_not_stop_a_long_file():
    rows = "".join(f"Place {n},48.8,2.3\n" for n in range(30))
    read = PlaceTable(f"name,lat,lon\nLost,,2.3\n{rows}".encode()).read("EUR")
    assert (len(read.sites), read.skipped) == (30, 1)
    assert read.warnings == ["Line 2, column lat: the cell is empty. The row is skipped."]


def test_only_an_admin_imports(planner):
    assert planner.person(role="staff").upload("Suzhou", SUZHOU).status_code == 403


def test_an_import_reaches_the_other_replica_on_either_store(start_planner, database_url):
    one, other = (start_planner(database_url=database_url).admin() for _ in "ab")
    assert "New Quay" not in places(other, "Basel")
    one.upload("巴塞尔", "name,lat,lon\nNew Quay,47.56,7.59\n")
    assert "New Quay" in places(other, "Basel")


def test_without_the_demo_there_are_no_cities(start_planner):
    guest = start_planner(demo=False).guest()
    assert guest.get("/api/places/cities")["items"] == []
    assert guest.ask().json()["code"] == "no_cities"


def test_chinese_coordinates_are_shifted_back():
    tiananmen = (39.90733, 116.39123)
    assert point_km(to_gcj02(*tiananmen), (39.90873, 116.39747)) < 0.01
    assert point_km(to_wgs84(39.90873, 116.39747, "gcj02"), tiananmen) < 0.01
    assert point_km(to_wgs84(39.91507, 116.40385, "bd09"), tiananmen) < 0.02
    assert to_gcj02(48.85, 2.35) == (48.85, 2.35)


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("周一至周日 09:00-17:00", "Mo-Su 09:00-17:00"),
        ("周二至周日 8:30-17:00 最晚进入16:00；周一 全天关闭", "Tu-Su 08:30-17:00; Mo off"),
        ("周一至周五：09:00-12:00 14:00-17:00", "Mo-Fr 09:00-12:00,14:00-17:00"),
        ("04/01-10/31 08:00-19:00开放", "Apr 01-Oct 31 08:00-19:00"),
        ("24小时营业", "00:00-24:00"),
        ("09:00-17:00，具体以景区公告为准", None),
        ("", None),
    ],
)
def test_hours_in_chinese_are_read_wholly_or_not_at_all(text, hours):
    assert osm_hours(text) == hours
