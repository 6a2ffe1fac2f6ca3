# The demo catalogue: these cities, and a CSV file of places for each. The places are real, but all
# of it is model-written and unverified, positions (WGS-84), hours and prices included.
- {name_en: Beijing, name_zh: 北京, timezone: Asia/Shanghai, country: CN, currency: CNY, lat: 39.906, lon: 116.391, aliases: [Peking]}
- {name_en: Shanghai, name_zh: 上海, timezone: Asia/Shanghai, country: CN, currency: CNY, lat: 31.231, lon: 121.47}
- {name_en: "Xi'an", name_zh: 西安, timezone: Asia/Shanghai, country: CN, currency: CNY, lat: 34.261, lon: 108.942}
- {name_en: Chengdu, name_zh: 成都, timezone: Asia/Shanghai, country: CN, currency: CNY, lat: 30.66, lon: 104.063}
- {name_en: Hangzhou, name_zh: 杭州, timezone: Asia/Shanghai, country: CN, currency: CNY, lat: 30.255, lon: 120.16}
- {name_en: Guangzhou, name_zh: 广州, timezone: Asia/Shanghai, country: CN, currency: CNY, lat: 23.129, lon: 113.26, aliases: [Canton]}
- {name_en: Nanjing, name_zh: 南京, timezone: Asia/Shanghai, country: CN, currency: CNY, lat: 32.044, lon: 118.779}
- {name_en: Tokyo, name_zh: 东京, timezone: Asia/Tokyo, country: JP, currency: JPY, lat: 35.681, lon: 139.767, aliases: [東京]}
- {name_en: Zurich, name_zh: 苏黎世, timezone: Europe/Zurich, country: CH, currency: CHF, lat: 47.374, lon: 8.541, aliases: [Zürich, Zuerich]}
- {name_en: Basel, name_zh: 巴塞尔, timezone: Europe/Zurich, country: CH, currency: CHF, lat: 47.557, lon: 7.589}
- {name_en: Paris, name_zh: 巴黎, timezone: Europe/Paris, country: FR, currency: EUR, lat: 48.857, lon: 2.347}
- {name_en: London, name_zh: 伦敦, timezone: Europe/London, country: GB, currency: GBP, lat: 51.508, lon: -0.128}
