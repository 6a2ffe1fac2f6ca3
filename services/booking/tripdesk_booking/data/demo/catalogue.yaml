# What the demo generator builds from. Carriers, hotels, rental firms, timetables and prices are
# invented. The cities, airports and sights in the two CSV files are real, with approximate
# positions; all three files are model-written.

carriers:
  china: [TD, Tianding Airlines, 天鼎航空]
  europe: [AQ, Alpenquell Air, 阿尔卑斯泉航空]
  asia: [MQ, Monsoon Quay Airways, 季风港航空]
  americas: [PQ, Prairie Quill Airlines, 草原羽航空]

# Seats, the price against economy, the fares sold, and the shortest flight in km with that cabin.
cabins:
  economy: {seats: 150, factor: 1, from_km: 0, fares: [flight_light, flight_standard, flight_flex]}
  premium_economy: {seats: 24, factor: 1.5, from_km: 3500, fares: [flight_standard, flight_flex]}
  business: {seats: 12, factor: 2.4, from_km: 0, fares: [flight_standard, flight_flex]}
  first: {seats: 4, factor: 4.5, from_km: 6000, fares: [flight_flex]}

fares:
  flight_light: 1
  flight_standard: 1.3
  flight_flex: 1.8
  hotel_saver: 1
  hotel_flexible: 1.15
  car_prepaid: 1
  car_flexible: 1.15
  excursion_saver: 1
  excursion_flexible: 1.15

# Routes flown all day in both directions, with first class: departure, and the two airports.
shuttles:
  - [["07:00", PEK, SHA], ["08:30", PEK, PVG], ["10:15", PKX, SHA], ["12:30", PEK, SHA],
     ["14:45", PKX, PVG], ["17:00", PEK, SHA], ["19:15", PEK, PVG], ["21:00", PEK, SHA]]
  - [["07:05", ZRH, LHR], ["09:20", ZRH, LCY], ["12:10", ZRH, LHR], ["15:25", ZRH, LGW],
     ["17:40", ZRH, LHR], ["20:15", ZRH, LHR]]

hotels:
  - {tier: budget, price: 62, name: ["Pebble Inn {city}", "{city}卵石客栈"], where: station}
  - {tier: budget, price: 74, name: ["Lanternway Lodge {city}", "{city}灯径旅舍"], where: old_town}
  - {tier: midscale, price: 112, name: ["Juniper Court {city}", "{city}杜松庭酒店"], where: centre}
  - {tier: midscale, price: 128, name: ["Copperleaf Hotel {city}", "{city}铜叶酒店"], where: park}
  - {tier: upscale, price: 185, name: ["Heron House {city}", "{city}白鹭公馆"], where: old_town}
  - {tier: upscale, price: 215, name: ["Quillmont Hotel {city}", "{city}羽峰酒店"], where: station}
  - {tier: luxury, price: 360, name: ["Aurelune Palace {city}", "{city}曦月宫大酒店"], where: centre}
tiers:
  budget: {rating: 3.8, rooms: [double, twin, family], text: ["Simple, clean rooms {where}.", "客房简洁干净，{where}。"]}
  midscale: {rating: 4.1, rooms: [double, twin, family], text: ["Comfortable rooms with breakfast, {where}.", "客房舒适，含早餐，{where}。"]}
  upscale: {rating: 4.4, rooms: [double, twin, suite], text: ["Large rooms, breakfast and a gym, {where}.", "客房宽敞，含早餐，设健身房，{where}。"]}
  luxury: {rating: 4.7, rooms: [double, twin, suite], text: ["Spa, pool and fine dining, {where}.", "设水疗、泳池和高级餐厅，{where}。"]}
locations:
  station: [close to public transport, 交通便利]
  old_town: [in a lively quarter, 位于热闹街区]
  centre: [in the city centre, 位于市中心]
  park: [on a quiet street, 环境安静]
rooms:
  double: {name: [Double room, 大床房], sleeps: 2, count: 14, factor: 1}
  twin: {name: [Twin room, 双床房], sleeps: 2, count: 10, factor: 1.08}
  family: {name: [Family room, 家庭房], sleeps: 4, count: 4, factor: 1.6}
  suite: {name: [Suite, 套房], sleeps: 4, count: 2, factor: 2.1}

rental_firms:
  - {name: [Kestrel Cars, 红隼租车], where: [Pick up at the airport., 机场取车。], factor: 1.08}
  - {name: [Milepost Rentals, 里程碑租车], where: [Pick up in the city centre., 市中心取车。], factor: 1}
cars:
  economy: {price: 38, seats: 4, count: 12}
  compact: {price: 47, seats: 5, count: 10}
  midsize: {price: 62, seats: 5, count: 8}
  suv: {price: 84, seats: 5, count: 6}
  van: {price: 102, seats: 7, count: 4}
  luxury: {price: 150, seats: 5, count: 2}

themes:
  history:
    {starts: "09:00", minutes: 180, price: 48, places: 20,
     text: [A guided walk through the place and its past., 跟随向导了解这里的历史。],
     keywords: history culture cultural heritage architecture sightseeing walking 历史 文化 古迹 建筑 人文 观光}
  temple:
    {starts: "08:30", minutes: 150, price: 36, places: 20,
     text: ["A guided visit, before the crowds.", 避开人流，向导陪同参观。],
     keywords: temple church religion history culture cultural architecture sightseeing 寺庙 教堂 历史 文化 古迹 建筑}
  museum:
    {starts: "14:00", minutes: 150, price: 40, places: 15, weekdays: "234567",
     text: ["The main exhibits with a guide. Not on Mondays.", 向导讲解重点展品，周一不开团。],
     keywords: museum history culture cultural art exhibition indoor 博物馆 展览 历史 文化 艺术 室内}
  art:
    {starts: "13:30", minutes: 150, price: 46, places: 15,
     text: [The best-known works with a guide., 向导讲解代表作品。],
     keywords: art museum gallery painting culture cultural exhibition indoor 艺术 美术馆 博物馆 展览 文化 室内}
  garden:
    {starts: "14:00", minutes: 180, price: 34, places: 25,
     text: ["An easy, guided stroll.", 向导陪同，轻松漫步。],
     keywords: garden park nature outdoor scenery scenic walking relaxing photography 园林 公园 自然 户外 风景 休闲 摄影}
  hike:
    {starts: "08:00", minutes: 480, price: 85, places: 12,
     text: ["A guided day on foot, with transport and lunch.", 向导带队徒步，含交通和午餐。],
     keywords: hiking trekking mountain nature outdoor adventure sport scenery scenic 徒步 登山 爬山 自然 户外 运动 风景}
  daytrip:
    {starts: "08:00", minutes: 570, price: 120, places: 30,
     text: ["A whole day out of town, with transport and a guide.", 全天出城游览，含交通和向导。],
     keywords: day countryside sightseeing scenery scenic nature outdoor photography 周边 郊游 观光 风景 自然 户外 摄影}
  bike:
    {starts: "10:00", minutes: 180, price: 42, places: 10,
     text: ["A gentle ride with a guide, bicycle included.", 向导带队轻松骑行，含自行车。],
     keywords: bike biking bicycle cycling outdoor sport active sightseeing 骑行 自行车 单车 户外 运动}
  boat:
    {starts: "15:00", minutes: 120, price: 38, places: 40,
     text: [An afternoon on the water., 下午乘船游览。],
     keywords: boat cruise water lake river scenery scenic relaxing family sightseeing outdoor 游船 坐船 水上 风景 休闲 亲子 观光}
  cruise:
    {starts: "19:30", minutes: 90, price: 44, places: 60,
     text: ["The city's lights, seen from the water.", 乘船欣赏城市夜景。],
     keywords: boat cruise river night nightlife evening romantic view sightseeing 游船 坐船 夜景 夜游 夜生活 浪漫 观光}
  beach:
    {starts: "10:00", minutes: 360, price: 40, places: 30,
     text: [Transport and a sun lounger for the day., 含往返交通和沙滩椅。],
     keywords: beach sea swimming relaxing outdoor family nature 海滩 沙滩 海边 游泳 休闲 户外 亲子}
  food:
    {starts: "18:00", minutes: 180, price: 68, places: 12,
     text: ["Several stops with a local guide, dishes included.", 本地向导带路，含多家店的餐食。],
     keywords: food foodie eat dinner cuisine culinary tasting evening night nightlife market 美食 小吃 好吃 晚餐 夜市 夜生活}
  tasting:
    {starts: "11:00", minutes: 150, price: 58, places: 12,
     text: [A guided tasting in a small group., 小团品鉴，向导讲解。],
     keywords: food foodie eat drink tasting cuisine culinary market 美食 品尝 品鉴 好吃 小吃}
  view:
    {starts: "17:00", minutes: 90, price: 35, places: 40,
     text: [A timed ticket for the view over the city., 定时入场，俯瞰全城。],
     keywords: view skyline landmark photography sightseeing architecture romantic 观景 地标 摄影 观光 建筑 夜景}
  show:
    {starts: "19:30", minutes: 135, price: 75, places: 30,
     text: [A reserved seat for the evening's performance., 含当晚演出的预留座位。],
     keywords: show theatre theater music performance culture cultural evening night nightlife indoor 演出 表演 音乐 戏剧 文化 夜生活}
  family:
    {starts: "09:00", minutes: 240, price: 52, places: 30,
     text: ["Entry and transport, suited to children.", 含门票和交通，适合带孩子。],
     keywords: family kids children fun 亲子 儿童 孩子 小孩 家庭}

# The demo account's tickets: origin, destination, days ahead, fare.
tickets:
  - [Paris, Basel, 21, flight_flex]
  - [Zurich, Barcelona, 38, flight_light]
  - [Beijing, Chengdu, 55, flight_standard]
