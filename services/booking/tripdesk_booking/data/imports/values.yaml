# The other ways in which a table may spell a value.
cabin:
  economy: [eco, "y", coach, economy class, 经济舱, 经济]
  premium_economy: [premium, comfort, w, 超级经济舱, 高端经济舱]
  business: [c, j, business class, 商务舱, 公务舱]
  first: [f, first class, 头等舱]
tier:
  budget: [economy, "1", "2", 1 star, 2 star, 2 stars, 经济, 经济型, 一星, 二星, 二星级]
  midscale: [upper midscale, standard, "3", 3 star, 3 stars, 中档, 舒适型, 三星, 三星级]
  upscale: [upper upscale, premium, "4", 4 star, 4 stars, 高档, 高档型, 四星, 四星级]
  luxury: ["5", 5 star, 5 stars, 豪华, 豪华型, 五星, 五星级]
car_class:
  economy: [economy car, mini, small, budget, 经济, 经济型]
  compact: [compact car, 紧凑, 紧凑型]
  midsize: [midsize car, intermediate, standard, full size, sedan, 中型, 中型车, 舒适型]
  suv: [越野车]
  van: [minivan, mpv, 商务车, 商务型]
  luxury: [luxury car, premium, 豪华, 豪华型]
kind:
  flight: [flights, 机票, 航班]
  hotel: [hotels, 酒店]
  car: [cars, 租车]
  excursion: [excursions, 游览, 游览项目]
weekday:
  "1": [mo, mon, monday, 一]
  "2": [tu, tue, tues, tuesday, 二]
  "3": [we, wed, wednesday, 三]
  "4": [th, thu, thur, thurs, thursday, 四]
  "5": [fr, fri, friday, 五]
  "6": [sa, sat, saturday, 六]
  "7": [su, sun, sunday, 日, 天]
weekdays:
  "1234567": [daily, every day, all, 每天, 每日]
  "12345": [weekdays, 工作日]
  "67": [weekend, weekends, 周末]
currency:
  CHF: [Fr., SFr.]
  CNY: [RMB, 元, 人民币, ¥]
  EUR: [€]
  GBP: [£]
  USD: [$, 美元]
