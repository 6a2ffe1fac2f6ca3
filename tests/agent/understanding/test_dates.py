import asyncio
from datetime import UTC, date, datetime, time, timedelta

import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.agent.understanding.situations import SITUATIONS
from tripdesk_agent.catalogue import SlotSpec
from tripdesk_agent.situation import Situation

DATE = SlotSpec(type="date")
TODAYS = st.dates(date(2024, 1, 1), date(2032, 12, 31))


def on(today):
    return Situation(now=datetime.combine(today, time(23, 30), UTC))


@pytest.mark.parametrize(
    ("words", "day"),
    {
        "the day after tomorrow": "03-12",
        "大后天": "03-13",
        "Wednesday": "03-17",
        "this Monday": "03-15",
        "next Friday": "03-19",
        "Tuesday next week": "03-16",
        "下周五": "03-19",
        "下下个星期天": "03-28",
        "this weekend": "03-13",
        "the 10th": "03-10",
        "the 9th": "04-09",
        "the twenty-first": "03-21",
        "Friday the 26th": "03-26",
        "下个月十二号": "04-12",
        "月底": "03-31",
        "十月一日": "10-01",
        "in two weeks": "03-24",
        "4/5": "04-05",
        "25/4": "04-25",
        "5.4.2027": "04-05",
        "Easter": "03-28",
        "中秋节": "09-15",
    }.items(),
)
def test_a_spoken_day_resolves_from_wednesday_10_march(understanding, words, day):
    assert understanding.normalise(DATE, words, SITUATIONS["new"]) == f"2027-{day}"


@given(TODAYS, st.integers(0, 360), st.data())
def test_a_day_within_a_year_is_read_back_in_every_spelling(understanding, today, ahead, data):
    day = today + timedelta(ahead)
    spellings = [
        day.isoformat(),
        f"{day:%B} {day.day}",
        f"{day.day} {day:%b} {day.year}",
        f"{day.month}月{day.day}号",
        f"{day.year} 年 {day.month} 月 {day.day} 日",
        f"{cn2an.an2cn(day.month)}月{cn2an.an2cn(day.day)}日",
    ]
    words = data.draw(st.sampled_from(spellings))
    assert understanding.normalise(DATE, words, on(today)) == day.isoformat()


@given(TODAYS, st.integers(0, 300), st.integers(1, 20))
def test_a_range_whose_end_has_no_month_runs_forwards(understanding, today, ahead, nights):
    start = today + timedelta(ahead)
    end = start + timedelta(nights)
    text = f"订上海的酒店，{start.month}月{start.day}号到{end.day}号"
    (command,) = asyncio.run(understanding.read(text, on(today))).commands
    assert (command.slots["start"], command.slots["end"]) == (start.isoformat(), end.isoformat())
