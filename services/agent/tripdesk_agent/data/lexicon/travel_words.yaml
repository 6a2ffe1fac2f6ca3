# Words of the trade: a class, then each of its values with the phrases that stand for it.
# The longest phrase wins. A phrase may be listed under several classes.
product:
  flight: >-
    flight, flights, fly, flying, flew, plane, planes, airplane, aeroplane, airfare, airfares, air fare, air ticket,
    air tickets, plane ticket, plane tickets, airline ticket, airline tickets, flight ticket, flight tickets,
    by air, air travel, fly home, flight home, flight back, red eye, redeye, 机票, 飞机票, 航班, 飞机, 班机, 飞, 飞往, 航线
  hotel: >-
    hotel, hotels, motel, motels, hostel, hostels, inn, inns, resort, resorts, guesthouse, guest house, lodging,
    lodgings, lodge, accommodation, accommodations, place to stay, places to stay, somewhere to stay, where to stay,
    digs, place to sleep, somewhere to sleep, place to crash, my stay, the stay, our stay, bed and breakfast, b&b, bnb, airbnb,
    room, rooms, suite, suites, hotel room, hotel rooms, 酒店, 宾馆, 旅馆, 旅店, 民宿, 客栈, 落脚, 住哪, 住哪儿, 住宿, 住处, 住的地方, 地方住,
    房间, 客房, 青旅, 招待所, 度假村, 订房, 间房, 续住, 大床房, 双床房, 标间, 标准间, 套房, 单人间, 双人间, 家庭房
  car: >-
    car, cars, rental car, rental cars, car rental, car rentals, hire car, car hire, rent a car, rental, rentals, motor, drop the car off, drop the car at, vehicle, vehicles,
    automobile, wheels, suv, suvs, sedan, minivan, hatchback, convertible, 租车, 租的车, 车, 汽车, 车子, 自驾, 用车, 轿车,
    商务车, 越野车, 取车, 还车, 提车
  excursion: >-
    excursion, excursions, tour, tours, day trip, day trips, activity, activities, attraction, attractions, sightseeing,
    sights, things to do, something to do, what to do, things to see, what to see, places to visit, place to visit,
    places to see, places of interest, points of interest, tourist spot, tourist spots, landmark, landmarks,
    景点, 景区, 门票, 一日游, 半日游, 游览, 观光, 好玩的, 游玩, 活动, 名胜, 游玩项目, 跟团游, 当地游, 玩的地方, 短途游
  trip: >-
    trip, whole trip, entire trip, journey, holiday, vacation, everything, all my bookings, all of my bookings,
    all bookings, all my reservations, all of it, all of them, whole thing, it all, the lot, all my plans, 行程, 旅行, 旅程, 整趟, 这一趟, 所有安排, 全部安排, 全部取消, 全都取消, 全退, 全部退, 所有订单, 全部订单, 所有预订, 全部预订, 所有的订单
hint:
  flight: >-
    one way, oneway, round trip, roundtrip, return ticket, airline, airlines, airways, seat, seats, nonstop, non stop, layover,
    stopover, business class, first class, economy class, premium economy, coach class, outbound, inbound,
    单程, 往返, 直飞, 航空, 航司, 经济舱, 商务舱, 头等舱, 公务舱, 起飞, 转机, 改签, 退票, 去程, 回程, 返程, 舱位
  ticket: ticket, tickets, 票
  hotel: >-
    stay, staying, check in, checkin, check out, checkout, checking in, checking out, night, nights, bed, beds, overnight,
    住, 入住, 退房, 离店, 过夜, 房, 住到, 多住, 少住
  car: return the car, bring it back, give it back, pick up, pickup, picking up, drop off, dropoff, drive, driving, rent, renting, hire, 租, 辆, 开车, 车型
  excursion: >-
    visit, visiting, explore, sightsee, entry fee, free entry, admission, tourist, tourists, viewpoint, nature preserve, nature reserve, wildlife, shopping area,
    must see, worth seeing, outing, fun, 名胜古迹, 去处, 好去处, 旅游景点, 玩, 逛, 参观, 打卡, 票价
  booking: ref, reference, confirmation number, booking, bookings, reservation, reservations, booked, reserved, 订单, 预订记录, 订的, 订了, 订过, 预订的, 买的
  airport: airport, airports, terminal, gate, 机场, 航站楼, 登机口
  amenity: >-
    sea view, lake view, kitchen, air conditioning, automatic, manual, electric, gps, 早饭, 海景, 江景, 厨房, 自动挡, 手动挡, 电车, 新能源, wifi, wi fi, breakfast, pool, swimming pool, gym, spa, parking, laundry, sauna, non smoking, balcony, 早餐, 泳池,
    游泳池, 健身房, 停车场, 停车位, 无烟房, 宽带, 叫醒, 行李寄存, 接机服务, 接站服务, 租车服务, 洗衣, 吹风机, 热水, 暖气, 桑拿,
    会议室, 商务中心, 中式餐厅, 西式餐厅, 棋牌室, 酒吧, 无障碍设施, 接待外宾
act:
  book: >-
    book, reserve, buy, purchase, find, search, look for, looking for, need, get me, arrange, recommend, suggest, grab,
    订, 预订, 预定, 定个, 定一, 定张, 买, 找, 搜, 推荐, 租, 预约, 来一, 安排
  change: >-
    change, changed, changing, modify, amend, alter, reschedule, rescheduling, rebook, rebooking, move, moving, switch,
    swap, shift, postpone, push, bring forward, extend, extending, shorten, upgrade, downgrade, adjust, update, 改, 改签,
    更改, 修改, 变更, 改期, 换, 更换, 调整, 推迟, 延后, 延期, 提前, 延长, 缩短, 续住, 续租, 挪, 升舱, 升成, 升到, 升级, 顺延, 推后, 往后推, 多住, 少住, 多租
  cancel: >-
    cancel, cancels, cancelling, canceling, cancellation, cancelation, call off, scrap, void, refund, get rid of, ditch, drop the, drop my,
    取消, 退, 退掉, 退订, 退票, 退了, 退款, 撤销, 撤了, 撤掉, 作废, 不去了, 不住了, 不租了, 不飞了
  show: show, list, see, view, display, pull up, check, 查, 查看, 查询, 看, 看看, 显示, 列出
  plan: plan, planning, itinerary, schedule, day by day, 规划, 攻略, 计划, 路线, 行程安排, 安排行程, 日程
topic:
  rule: >-
    policy, policies, rule, rules, allowed, allowance, permitted, terms, conditions, requirement, requirements, required,
    regulation, regulations, restrictions, limit, eligible, entitled, deadline, 政策, 规定, 规则, 允许, 条款, 须知, 要求, 限制, 限额, 标准
  fee: >-
    fee, fees, penalty, charge, charges, cost, how much, deposit, surcharge, get back, 手续费, 费用, 多少钱, 收费, 扣, 违约金,
    押金, 差价, 退多少, 改签费, 退票费, 扣多少
  baggage: >-
    bag, bags, baggage, luggage, suitcase, suitcases, carry on, hand luggage, skis, backpack, golf clubs, 滑雪板, 背包, stroller, pushchair, liquids, power bank,
    batteries, 行李, 行李箱, 箱子, 托运, 随身, 行李额, 充电宝, 液体, 婴儿车, 超重
  papers: >-
    visa, visas, passport, licence, license, id card, invoice, receipt, insurance, customs, boarding pass, 签证, 护照, 驾照,
    身份证, 证件, 发票, 行程单, 保险, 海关, 登机牌, 值机, 报销
  companion: >-
    pet, pets, dog, dogs, cat, cats, infant, baby, pregnant, unaccompanied, minor, 宠物, 狗, 猫, 婴儿, 孕妇, 怀孕, 无人陪伴
  status: >-
    hold up, hold ups, holdups, delays, punctual, status, on time, delayed, delay, late, on schedule, landed, 延误, 晚点, 准点, 动态, 状态, 准时, 正点
  trouble: >-
    complain, complaint, rude, terrible, awful, horrible, dirty, filthy, unacceptable, disgusting, broken, damaged, lost, missing,
    shouted, yelled, insulted, ignored, appalling, disgraceful, 难听, 骂, 凶, 敷衍, overcharged, charged twice, dispute, unhappy, disappointed, 投诉, 态度, 太差, 很差, 脏, 丢, 不见了, 损坏, 坏了, 多扣, 重复扣, 不满, 没到账
  assistance: wheelchair, disabled, disability, mobility, blind, deaf, oxygen, special assistance, 轮椅, 残疾, 行动不便, 特殊协助, 盲人, 特殊服务
  person: humans, 活人, human, real person, agent, operator, representative, staff, supervisor, manager, customer service, 人工, 真人, 客服, 经理, 工作人员
  case: case, cases, support ticket, claim, 工单
  memory: preference, preferences, remember, always, usually, from now on, by default, in future, prefer, 偏好, 记着, 记一下, only ever, 记住, 以后, 默认, 总是, 习惯, 通常, 今后
  summary: summary, recap, summarise, summarize, 摘要, 总结
  file: document, documents, file, files, pdf, uploaded, upload, attachment, 文件, 文档, 上传, 附件
  transport: >-
    train, trains, rail, railway, amtrak, bus, buses, coach ticket, taxi, taxis, cab, uber, lyft, ride, rideshare, subway, metro, ferry, tram,
    traffic, directions, 火车, 高铁, 动车, 火车票, 高铁票, 车票, 汽车票, 大巴, 公交, 公交车, 地铁, 出租车, 打车, 的士, 滴滴, 网约车, 叫车, 船票, 堵车, 顺风车
  dining: >-
    restaurant, restaurants, table, dinner, lunch, eat, eatery, diner, cafe, pizza, sushi, burger, takeout, recipe, cook, cuisine, hungry,
    餐厅, 餐馆, 饭馆, 吃, 外卖, 菜, 火锅, 烤鸭, 人均消费, 美食街, 小吃, 奶茶, 咖啡
  leisure: >-
    movie, movies, film, films, cinema, song, songs, music, album, playlist, concert, concerts, event, events, game, games, match, baseball,
    football, basketball, soccer, tv, netflix, podcast, novel, 电影, 电影票, 歌, 音乐, 演唱会, 比赛, 游戏, 电视剧, 小说, 球赛
  money: >-
    bank, balance, checking account, savings, money transfer, transfer money, credit score, loan, mortgage, tax, taxes, bill, bills, paycheck, salary, stock, stocks,
    bitcoin, interest rate, pin, 401k, apr, rewards, 银行, 余额, 转账, 贷款, 股票, 基金, 工资, 账单, 话费, 理财, 房贷
  service: >-
    doctor, dentist, therapist, psychologist, psychiatrist, dermatologist, gynecologist, physician, salon, stylist, haircut, barber, appointment,
    plumber, lawyer, apartment, apartments, property, lease, mechanic, oil, tire, tires, tyre, engine, mpg, gas, 医生, 挂号, 医院, 理发, 律师,
    租房, 买房, 房子, 快递, 修车, 洗车, 保养, 买车, 违章
  gadget: >-
    alarm, timer, reminder, remind, calendar, meeting, shopping list, todo, to do list, email, text, phone, password, wifi password, volume, lights,
    subscription, order, package, translate, spell, calories, 闹钟, 提醒, 会议, 手机, 电脑, 密码, 会员, 翻译, 作业, 代码, 淘宝
  weather: weather, forecast, rain, raining, snow, temperature, sunny, humid, 天气, 下雨, 气温, 下雪, 温度, 空气质量
cabin:
  economy: economy, economy class, coach, coach class, main cabin, 经济舱, 普通舱
  premium_economy: premium economy, premium, economy plus, 超级经济舱, 高端经济舱, 豪华经济舱, 优选经济舱, 超经, 高级经济舱
  business: business, business class, biz class, 商务舱, 公务舱
  first: first class, 1st class, 头等舱, 头等
# Listed so that their parts are not taken for something else.
other:
  phrase: >-
    business trip, on business, for business, business meeting, business center, business centre, business district, business hours, room service,
    credit card, good morning, good afternoon, good evening, good night, last name, first name, my budget, a budget, budget of, budget is,
    last minute, is there, are there, there is, there are, hi there, hey there, hello there, at least, latest news, more than i, pick up the phone, 早上好, 晚上好, 下午好, 上午好, 停车, 车站, 自行车, 单车, 缆车, 飞快, 最好, 最好是, 记住了, 玩笑, 房东, 改天, 退休, 换乘
fare:
  light: light fare, saver fare, basic fare, basic economy, light, saver, 轻享, 特价票, 特价舱
  standard: classic fare, standard fare, standard fares, standard ticket, 标准票, 标准票价
  flex: flex, flex fare, flex fares, flexible fares, flexible fare, flexible ticket, fully flexible, 灵活, 全价票
tier:
  budget: budget, economy, economical, low cost, hostel, motel, 经济型, 经济, 快捷, 平价, 青旅, 经济实惠
  midscale: midscale, mid range, midrange, mid tier, moderate, mid priced, 舒适型, 中档, 中端, 中等
  upscale: upscale, upmarket, high end, 高档型, 高档, 高端, 高级
  luxury: luxury, luxurious, deluxe, fancy, posh, 豪华型, 豪华, 奢华, 顶级
car_class:
  economy: smallest, 最小, economy, mini, subcompact, small, 经济型, 经济, 小型, 小车, 微型
  compact: compact, hatchback, 紧凑型, 紧凑, 两厢
  midsize: midsize, mid size, mid sized, medium, intermediate, standard, sedan, saloon, full size, fullsize, 中型, 中级, 轿车, 三厢, 舒适型
  suv: suv, suvs, 4x4, jeep, crossover, four wheel drive, 越野车, 越野
  van: van, vans, minivan, mpv, people carrier, 商务车, 面包车, 保姆车
  luxury: luxury, premium, fancy, sports car, 豪华, 豪华型, 豪车, 高档
room:
  single: single room, 单人间, 单人房
  double: double room, double bed, king bed, king room, queen bed, queen room, 大床房, 大床, 双人间, 双人房
  twin: twin, twin room, twin beds, 双床房, 双床, 标间, 标准间
  suite: suite, suites, 套房
  family: family room, 家庭房, 亲子房
time_of_day:
  morning: morning, mornings, 早上, 上午, 早晨, 清晨, 早班, 一早, 早班机, 明早, 今早
  afternoon: afternoon, afternoons, 下午, 中午, 午后
  evening: evening, evenings, 晚上, 傍晚, 晚班, 晚间, 晚班机, 明晚, 今晚, tonight
  night: at night, late night, night flight, night flights, red eye, redeye, 夜里, 夜间, 深夜, 凌晨, 红眼, 半夜
direct:
  "true": direct, nonstop, non stop, no stops, no layover, no layovers, no stopover, no connections, without stops, without a layover, without layovers, 直飞, 直达, 不转机, 不要转机, 不中转, 不要中转, 不想转机, 不经停
  "false": stops are fine, layover is fine, layovers are fine, connections are fine, with a stop, with stops, connecting, 可以转机, 转机也行, 中转也行, 转机也可以, 中转也可以, 可以中转
round_trip:
  "true": round trip, roundtrip, return ticket, return tickets, and back, there and back, two way, both ways, 往返, 来回, 双程
  "false": one way, oneway, no return, single ticket, 单程, 不要返程, 不要回程, 不用返程
refundable:
  "true": refundable, flexible rate, flexible rates, flex rate, 灵活价, allow refunds, allow a refund, i can cancel, we can cancel, can be refunded, free cancellation, cancellable, can be cancelled, 可退, 免费取消, 可取消, 可以退, 能退的, 可退款, 能退款的, 可以退款的, 可退的, 能取消的
  "false": non refundable, nonrefundable, 不可退, 不可取消
# `least` picks from a list, and `less` asks for another list.
sort:
  price: >-
    cheap, cheaper, cheapest, inexpensive, affordable, lowest price, lowest fare, least expensive, less expensive, best price, best deal, by price,
    so expensive, too dear, so pricey, bit steep, too much money, break the bank, breaking the bank, 好贵, 这么贵, 那么贵, 贵了, 超预算, too expensive, too pricey, lower price, 便宜, 最便宜, 更便宜, 实惠, 低价, 价格最低, 最低价, 太贵, 有点贵, 按价格, 划算, 最划算, 特价, 省钱
  price_desc: most expensive, priciest, more expensive, dearest, 最贵, 贵一点, 贵点
  time: there first, there soonest, earliest, soonest, first flight, by time, by departure, 最早, 按时间, 早的
  duration: quick one, fast one, fastest, quickest, shortest, faster, quicker, shorter, by duration, 最快, 最短, 时间最短, 更快, 快一点的
  rating: >-
    best rated, top rated, rated highest, rated best, highest rated, highly rated, best reviewed, good reviews, best reviews, by rating, better rated, highest rating, best rating, best one, nicest, nicer,
    评分最高, 评价最好, 评分高, 评价好, 口碑好, 好评, 按评分, 最好的, 好一点
pick:
  best: >-
    cheapest, lowest price, lowest fare, least expensive, most expensive, priciest, dearest, there first, there soonest, earliest, soonest, first flight, fastest, quickest, shortest, best rated,
    top rated, rated highest, rated best, highest rated, best reviewed, highest rating, best rating, best one, nicest, 最便宜, 价格最低, 最低价, 最划算, 最贵, 最早, 最快, 最短, 时间最短, 评分最高, 评价最好, 最好的
  latest: latest, last flight, 最晚, 最迟, 末班
  last: last, final, bottom, latter, 最后, 最下面, 后者, 后面那个
  first: top one, former, 最上面, 头一个, 头一家, 头一班, 头一趟, 头一辆, 头一间, 头一张, 头一项, 前者, 前面那个
  penultimate: last but one, next to last, penultimate
  middle: middle, 中间
  other: other one, the other, 另一个, 另外一个, 另外那个, 另一张, 另一家
  next: next, upcoming, coming, 下一, 下个, 下趟, 下次, 最近的, 即将
  this: that one, this one, it, that, this, 这个, 那个, 它, 这班, 那班, 这家, 那家, 这张, 那张, 这趟, 这辆, 这单, 刚才, 刚刚, 刚订的
leg:
  back: return, returning, journey back, trip back, leg back, inbound, way back, flight back, flight home, fly home, coming back, homeward, 回程, 返程, 回来, 返回, 回去
  out: outbound, outward, way there, way out, departing flight, 去程
shift:
  later: pushed, too early, so early, 太早, 太赶, 有点早, 起不来, later, postpone, postponed, delay, push, push back, pushed back, put off, put back, 推迟, 延后, 延期, 推后, 往后, 往后推, 推, 顺延, 延迟, 后移, 晚点, 晚一点, 晚些, 晚一些, 更晚, 迟一点, 再晚
  earlier: too late, so late, 太晚, 太迟, 有点晚, earlier, sooner, early, forward, bring forward, move up, prepone, 提前, 往前, 提早, 前移, 早点, 早一点, 早些, 早一些, 更早, 再早
grade:
  up: >-
    bigger, larger, roomier, more space, too small, posher, fancier, classier, smarter, more upmarket, more luxurious, a step up, upgrade, 升舱, 升级,
    大点, 大一点, 大些, 大的, 更大, 太小, 宽敞, 档次高, 档次再高, 高档点, 高级点, 更高档, 更豪华
  down: smaller, too big, simpler, more basic, more modest, 小点, 小一点, 小些, 更小, 太大, 档次低, 普通点
stretch:
  longer: extend, extending, extension, longer, extra, more, another, additional, add, prolong, 延长, 续住, 续租, 多住, 多租, 再住, 再租, 加, 增加, 多待, 多玩, 多留, 多订, 续, 多
  shorter: shorten, shorter, fewer, less, cut, reduce, remove, 缩短, 少住, 少租, 减少, 减, 少
party:
  "1": just for me, only for me, just me, only me, by myself, myself only, alone, solo, on my own, 就我, 就我自己, 我自己, 独自, 单人
  "2": both of us, for a couple, 我们俩, 我俩, 咱俩, 俩人, 夫妻俩, 两口子, 双人, 情侣
  "3": 我们仨, 仨人, 一家三口
companion:
  one: >-
    my wife, my husband, my partner, my girlfriend, my boyfriend, my friend, a friend, my colleague, a colleague, my son, my daughter, my mother, my mom,
    my mum, my father, my dad, my sister, my brother, my boss, my kid, my child, my wifes, my husbands, my partners, my fiance, my fiancee, my grandmother, my assistant, 对象, 媳妇, 老伴, 领导, 孩子, 娃, 老婆, 老公, 妻子, 丈夫, 爱人, 太太, 女朋友, 男朋友, 女友, 男友, 同事, 朋友,
    儿子, 女儿, 我妈, 我爸, 妈妈, 爸爸, 闺蜜
  two: my parents, my in laws, 父母, 爸妈, 我爸妈
interest:
  museum: museum, museums, gallery, galleries, art, exhibition, 博物馆, 美术馆, 艺术, 展览
  history: history, historic, historical, heritage, castle, castles, palace, temple, temples, monument, monuments, old town, church, cathedral, place of worship, 历史, 古迹, 古镇, 古城, 寺庙, 城堡, 宫殿, 教堂, 文化
  food: food, foodie, culinary, tasting, cooking class, wine, street food, 美食, 品酒, 烹饪
  nature: nature, hike, hiking, outdoor, outdoors, mountain, mountains, park, parks, garden, gardens, beach, scenic, 自然, 徒步, 爬山, 户外, 公园, 风景, 山水, 海滩
  boat: boat, cruise, sailing, kayak, kayaking, 游船, 坐船, 游轮, 乘船
  family: kids, kid friendly, child friendly, family friendly, zoo, aquarium, theme park, amusement park, 亲子, 动物园, 水族馆, 海洋馆, 游乐园, 主题乐园
  night: nightlife, night tour, 夜游, 夜景, 夜生活
  walking: walking, walking tour, city walk, citywalk, 漫步, 步行
  bike: bike, cycling, bicycle, 骑行
brand:
  Hilton: hilton, 希尔顿
  Marriott: marriott, 万豪
  Hyatt: hyatt, 凯悦, 君悦
  Sheraton: sheraton, 喜来登
  Holiday Inn: holiday inn, 假日酒店
  InterContinental: intercontinental, 洲际
  Shangri-La: shangri la hotel, 香格里拉酒店, 香格里拉大酒店
  Radisson: radisson, 丽笙
  Novotel: novotel, 诺富特
  Ibis: ibis, 宜必思
  Westin: westin, 威斯汀
  Ritz: ritz, 丽思卡尔顿
  Four Seasons: four seasons, 四季酒店
  Best Western: best western
  Home Inn: 如家
  Hanting: 汉庭
  Atour: 亚朵
  Ji Hotel: 全季
carrier:
  any: >-
    delta, united airlines, american airlines, southwest, alaska airlines, jetblue, air canada, british airways, lufthansa, air france, klm, swiss,
    emirates, qatar airways, ryanair, easyjet, air china, china eastern, china southern, cathay, singapore airlines, turkish airlines, 国航, 东航, 南航, 海航,
    川航, 厦航, 深航, 春秋航空, 国泰, 汉莎, 瑞航, 瑞士航空, 法航, 英航, 四川航空, 海南航空, 厦门航空, 深圳航空, 上海航空, 山东航空, 中国国际航空, 中国东方航空, 中国南方航空, 东方航空, 南方航空
currency:
  CHF: chf, franc, francs, swiss francs, 瑞郎, 法郎, 瑞士法郎
  EUR: eur, euro, euros, €, 欧, 欧元
  USD: usd, dollar, dollars, bucks, $, 美元, 美金, 刀
  GBP: gbp, pound, pounds, quid, £, 英镑
  CNY: cny, rmb, yuan, ¥, 元, 人民币, 元人民币, 块人民币
  JPY: jpy, yen, 日元
  HKD: hkd, 港币, 港元
