# Each value, with the words that stand for it.
months:
  1: january, jan
  2: february, feb
  3: march, mar
  4: april, apr
  5: may
  6: june, jun
  7: july, jul
  8: august, aug
  9: september, sept, sep
  10: october, oct
  11: november, nov
  12: december, dec
weekdays:
  0: monday, mondays, mon
  1: tuesday, tuesdays, tues, tue
  2: wednesday, wednesdays, weds, wed
  3: thursday, thursdays, thurs, thur, thu
  4: friday, fridays, fri
  5: saturday, saturdays, sat
  6: sunday, sundays, sun
weekday_numerals: {0: "一, 1", 1: "二, 2", 2: "三, 3", 3: "四, 4", 4: "五, 5", 5: "六, 6", 6: "日, 天, 7"}
# Days from today; with a tilde, days from the other date in the message.
near:
  -2: day before yesterday, 前天
  -1: yesterday, yesterdays, last night, 昨天, 昨晚, 昨日
  0: today, todays, tonight, tonights, this morning, this afternoon, this evening, 今天, 今日, 今晚, 今早, 今夜, 今儿
  1: tomorrow, tomorrows, 明天, 明日, 明早, 明晚, 明儿
  2: the day after tomorrow, day after tomorrow, 后天, 后日
  3: 大后天
  4: 大大后天
  "~1": the next day, next day, the day after, the following day, 次日, 隔天, 后一天
  "~-1": the day before, the previous day, 前一天的, 头一天
# Weeks, months or years from this one.
which:
  -1: last, 上, 去
  0: this, this coming, coming, current, 这, 本, 今
  1: next, following, 下, 明
  2: after next, week after next, 下下, 后
feasts:
  01-01: new years day, new years, new year, 元旦节, 元旦
  02-14: valentines day, valentines, 情人节
  05-01: may day, 五一节, 五一假期, 劳动节, 五一
  06-01: 儿童节
  10-01: 国庆节, 国庆假期, 国庆, 十一假期, 十一黄金周, 十一期间
  10-31: halloween
  12-24: christmas eve, 平安夜
  12-25: christmas day, christmas, xmas, 圣诞节, 圣诞
  12-26: boxing day
  12-31: new years eve, 跨年夜, 跨年
  easter: easter sunday, easter, 复活节
  spring_eve: 除夕, 大年三十, 年三十
  spring: chinese new year, lunar new year, spring festival, 春节
  mid_autumn: mid-autumn festival, 中秋节, 中秋
  qingming: qingming festival, 清明节, 清明
  dragon_boat: dragon boat festival, 端午节, 端午
moving_feasts:
  spring_eve: 2026-02-16 2027-02-05 2028-01-25 2029-02-12 2030-02-02 2031-01-22 2032-02-10
  spring: 2026-02-17 2027-02-06 2028-01-26 2029-02-13 2030-02-03 2031-01-23 2032-02-11
  mid_autumn: 2026-09-25 2027-09-15 2028-10-03 2029-09-22 2030-09-12 2031-10-01 2032-09-19
  qingming: 2026-04-05 2027-04-05 2028-04-04 2029-04-04 2030-04-05 2031-04-05 2032-04-04
  dragon_boat: 2026-06-19 2027-06-09 2028-05-28 2029-06-16 2030-06-05 2031-06-24 2032-06-12
