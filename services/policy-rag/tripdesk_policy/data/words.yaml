# Words that BM25 does not count.
stop: >-
  a an the and or but if of to in on at by for from with as into about is are was were be been being
  am do does did i me my mine we us our you your he him his she her it its they them their this that
  these those there can could would should will shall may might have has had what which who whom
  how when where why so than then any some i'm i've i'd i'll it's what's there's please
  的 了 吗 呢 吧 啊 呀 嘛 么 是 在 和 与 及 或 我 我们 你 你们 您 他 她 它 这 那 这个 那个 有 也 都 就 还 又
  什么 怎么 怎样 如何 哪 哪些 哪个 哪里 多少 请问 请 一下 可以 能 要 会 是否 能否 有没有 能不能 可不可以 被 把 给

# Words that shape a question without naming its subject. An answer need not contain them.
asking: >-
  need want get got take bring go going come make use know tell let give put keep try like happen
  work apply allow allowed permit able possible okay ok still just also really actually usually
  normally generally much many long far soon early late latest earliest often big large old heavy
  quick quickly fast time times rule policy policies condition option information info detail
  kind type sort way thing anything something someone anyone else other each every per one own
  not no yes don't doesn't didn't can't cannot won't isn't aren't wasn't hasn't haven't never
  up out off back down over under before after until till within during while because since already
  yet again ever even only too very more most less least all both either such same different
  hi hello hey thanks thank sorry wonder wondering question ask say said mean offer provide
  available include accept receive require must should supposed entitled eligible right
  wife husband mother father mum mom dad friend partner family people person customer guest
  traveller traveler passenger trip travel travelling traveling journey airline guys
  today tomorrow yesterday now next last week month day hour minute advance ahead along here
  longest shortest largest biggest heaviest exception cover transport refuse bottle piece item
  ago two three four five six seven eight nine ten twelve twenty thirty half first few couple lot bit
  little small huge whole full new good bad best better fine sure quite pretty maybe perhaps probably
  simply currently originally recently unfortunately accidentally anymore afterwards later earlier
  see find found look show shown think thought realise realize notice feel seem told heard understand
  explain went gone came made took taken brought gave given left kept sent send put set pack carry end
  start stop wait hope love prefer expect manage handle deal count matter mean involve follow
  morning afternoon evening night tonight weekend monday tuesday wednesday thursday friday saturday sunday
  away around across through without between against inside upon onto once twice always whether
  myself himself herself ourselves yourself we're we'll we've you're they're she's he's that's
  grandparents parents twins stepson in-laws sit sat round blind
  sister brother grandma grandmother grandfather parent colleague boss girlfriend boyfriend
  process procedure step requirement restriction regulation term case situation reason problem chance
  home holiday vacation airline's service
  mind plan decide turn instead us exactly maximum minimum max amount number year
  serve obtain arrange sort organise organize treat consider regard become appear exist remain forget
  forgot drop ship fit suit hit ready enough several various rest well instead place honour honor
  perk extent detail matter anyway somehow somewhere anywhere everything everyone nothing
  near close closer further farther sooner shortly immediately straight directly properly correctly
  definitely certainly honestly basically literally apparently hopefully luckily sadly totally
  guess suppose assume believe worry afraid hear read mention check confirm learn figure understand
  bad worse worst great nice lovely huge tiny high low higher lower short longer shorter bigger smaller
  cousin uncle aunt neighbour neighbor fiance fiancee spouse mate relative man woman lady adult
  forty fifty sixty hundred thousand eleven fifteen third fourth last double single multiple
  january february march april june july august september october november december noon midnight
  一 二 两 三 四 五 六 七 八 九 十 百 半 第 月 年 号 点 周 星期 礼拜 早上 上午 下午 晚上 昨天 后天 当天 前一天 下周 刚 刚刚 刚才 临时 突然 一直 不小心
  更 最 比较 特别 非常 有点 大 小 好 新 总共 一共 另外 只能 只要 不用 不了 不想 打算 准备 希望 觉得 发现 听说 看 看到 出 出来 进 放 让 叫 打 开 走 坐 坐在 搞
  原来 原本 往后 往前 不动 不变
  钟头 提早 中午 傍晚 凌晨 半夜 今晚 明早 第二天 当晚 周末 上周 下个月 上个月 半年 几号 啥时候 多会儿 几回 回 趟 遍 一间 间 辆 台 把 条 剩 离 差 够 满
  妈 爸 弟 妹 哥 姐 先 报 一班 班 害 另外 那种 这种 要回来 拿回来
  我妈 我爸 我家 家里 咱 咱们 俺 爱人 媳妇 对象 亲戚 大人 他们 人家 同学 领导
  解决 搞定 弄好 办完 办好 完 发 发过来 寄 理 拎 揣 背 提 装 挑 动 等 等到 待 呆 睡 起 算是 当作 怎么样 咋样 咋整 怎么算 说法 待遇 好处 区别 用处
  重新 后悔 忘 忘了 记得 以为 担心 怕 着急 急 方便 麻烦 合适 可行 来着 么 哇 哎 喔 呗 咯 而已 就是 还得 就行 才能 只想 万一 既然 结果 本来 其实 反正
  谁 那边 这边 那里 这里 哪儿
  到底 具体 正常 直接 顺便 然后 所以 而且 或者 不过 可是 可能 一定 是多少 注意 携带 出现 发生 进行 安排 服务 方式 方法 办法 步骤 原因 事 有事 时 的时候
  奶奶 爷爷 父母 姐姐 妹妹 哥哥 弟弟 同事 女朋友 男朋友 家 回家 旅游 咨询 啦 哦 哈 嗯
  想 想要 需要 需 应该 应 该 得 必须 允许 可 不 没 没有 不能 不是 是不是 要不要 会不会 行 行不行 好 对 怎么办 咋 咋办 啥 办 办理
  多久 多长 多大 多重 多高 几 几个 几天 几点 几件 几次 何时 时候 时间 最晚 最早 最多 最少 最迟 最大 最长 至少 提前 以上 以下 以内 之内 内
  之前 之后 以后 以前 前 后 上 下 里 中 去 来 到 从 跟 同 向 为 对于 关于 如果 要是 假如 的话 因为 但是 但 才 再 已经 还是 还有 还要 还能
  个 件 张 次 只 位 名 份 种 些 一个 一件 一张 一只 一次 一天 一起 自己 别的 其他 每 各 带 带上 拿 用 使用 做 弄 找 说 知道 告诉 问 问问 了解 帮
  规定 政策 规则 要求 条件 标准 流程 手续 情况 问题 东西 提供 支持 接受 包含 包括 含 得到 获得 拿到 收到 申请 处理 算 有何 有啥 一般 通常 大概
  你好 您好 谢谢 麻烦 老婆 老公 妈妈 爸爸 朋友 家人 人 旅客 乘客 客人 旅行 出行 行程 航空公司 航司 今天 明天 现在 天 小时 分钟 过 着 地 样 什么样 多 太 很

# Concepts so common in travel questions that they say little about the subject.
broad: ["#company", "#fee", "#free", "#flight", "#ticket", "#booking", "#fare", "#payment", "#extra", "#departure"]

# A follow-up that names one of a kind replaces the earlier question's: "and for hotels?"
kinds:
  - cancel change refund
  - ticket flight hotel car excursion
  - light standard flex saver prepaid
  - basic economy business first_class
  - checked cabin
  - domestic international
  - check_in check_out
  - child infant pet guide_dog bicycle ski golf instrument battery liquid
  - size weight
  - alipay wechat card cash
  - gold silver

second_person: {i: you, me: you, my: your, myself: yourself, am: are}

# Travel words that mean the same, in both languages. They let a traveller's word find the
# document's, and a question in one language find a passage in the other. A phrase may stand in
# several lines, and then means all of them. The longest phrase wins.
concepts:
  cancel: undo, back out, pull out, cancel, cancellation, call off, called off, 取消, 退票, 退订, 退掉, 退机票, 退了, scrap, 撤销, 作罢, 不去了
  refund: refund, refundable, money back, reimburse, get back, 退款, 退钱, 退还, 退回, 退费, 退, 报销, repay, pay back, 返还
  change: swap, exchange, change, push back, rebook, reschedule, modify, modification, amend, move, switch, postpone, 改签, 更改, 改期, 修改, 变更, 改, 换, shift, alter, bring forward, 挪, 调整, 改动, 换成, 改到
  fee: fee, cost, charge, price, pay, paid, penalty, surcharge, how much, free, chf, dollar, euro, yuan, 元, 手续费, 费用, 收费, 费, 多少钱, 钱, 价格, 收取, 收, 扣, 免费, 瑞士法郎, 加收, 付, 要钱, 花钱, 加钱, 交, owe, 花, 花费, 掏, 掏钱, 价, 价钱, 标价, 价位, 违约金, 罚金, 服务费
  free: free, no cost, for nothing, complimentary, 免费, 不要钱, 不收费, waive, exempt, 免, 免除, 减免
  ticket: ticket, 机票, 票, 退票, 退机票, 飞机票
  flight: flight, fly, flown, plane, aircraft, ticket, on board, onboard, 航班, 飞机, 乘机, 坐飞机, 飞, 机上, 机票, 飞行
  booking: book, reservation, reserve, order, buy, bought, purchase, 预订, 订, 订单, 订票, 预定, 购票, 买, 购买, 下单, 预约, 卖票, 售票
  fare: fare, rate, tariff, 票价, 房价
  light: light, 轻享
  standard: standard, 标准票
  flex: flex, flexible, 灵活
  saver: saver, 特惠, 特价
  prepaid: prepaid, 预付
  economy: economy, coach, 经济舱
  basic: basic, 基础, 基本
  business: business class, business, 商务舱, 公务舱
  first_class: first class, 头等舱
  upgrade: upgrade, 升舱, 升级
  difference: gap, difference, 差价, 差额
  cheaper: cheap, cheaper, cheapest, costs less, 便宜
  dearer: more expensive, dearer, pricier, costs more, 贵
  deadline: deadline, cutoff, cut off, until, close, how late, latest, last minute, 截止, 最晚, 最迟, 关闭, 停止, shut, time limit, 关门, 来得及, 来不及, 期限, 时限
  departure: departure, depart, takeoff, take off, leave, 起飞, 出发
  arrival: arrive, arrival, get to, reach, show up, turn up, 到达, 抵达, 到账, 赶到, land, 落地
  return_trip: return flight, return trip, round trip, inbound, way back, 回程, 返程, 往返, flight home, flight back, 回来
  outbound: outbound, 去程
  connection: connection, connecting, layover, stopover, 转机, 中转, 联程, 衔接
  domestic: domestic, 国内
  international: international, abroad, overseas, 国际, 出国, 国外
  bag: rucksack, bag, baggage allowance, luggage allowance, bag allowance, 行李额, baggage, luggage, suitcase, backpack, carry on, 行李, 行李箱, 箱子, 背包, 登机箱
  checked: checked, hold, cargo, 多托运, 托运, 货舱
  cabin: carry on, cabin, hand luggage, hand baggage, 随身, 手提, 客舱, 登机箱, 机舱, 带上飞机
  allowance: baggage allowance, luggage allowance, bag allowance, 行李额, 额度, 限额
  weight: weigh, weight, kg, kilo, kilogram, heavy, heavier, overweight, 重量, 公斤, 千克, 限重, 多重, 超重, 斤
  overweight: overweight, too heavy, excess baggage, 超重
  size: size, dimension, cm, metre, meter, how big, oversized, 尺寸, 大小, 厘米, 超大, 体积, bulky, inch, 寸
  extra: extra, additional, another, second, add, excess baggage, 额外, 增加, 多带, 多托运, 加
  lost: lost, go missing, gone missing, went missing, still missing, is missing, 丢失, 丢, 遗失, 不见, 找不到, 弄丢
  damage: damage, broken, break, broke, crack, 损坏, 坏, 破损, 摔坏, 摔破, smash, dent, torn, ripped, 摔, 压坏, 裂, 弄坏
  liquid: liquid, shampoo, perfume, sunscreen, toothpaste, cream, gel, toiletries, lotion, cosmetics, water, 液体, 化妆品, 防晒霜, 牙膏, 护肤品, 洗面奶, 洗发水, 香水, ml, millilitre, moisturiser, 毫升, 护肤, 乳液, 饮料
  battery: battery, power bank, powerbank, portable charger, 充电宝, 电池, 锂电池, 移动电源
  knife: knife, knives, blade, 刀, 刀具, 水果刀, scissors, nail scissors, nail clippers, razor, 剪刀, 指甲剪, 指甲刀
  fireworks: firework, firecracker, 烟花, 鞭炮, 爆竹
  banned: prohibited, forbidden, ban, dangerous, 禁止, 违禁, 危险品
  bicycle: bicycle, bike, 自行车, 单车, 山地车, 公路车
  ski: ski, snowboard, 滑雪板, 雪具, 雪板, 滑雪
  golf: golf, 高尔夫
  instrument: instrument, guitar, violin, 乐器, 吉他, 小提琴
  laptop: laptop, computer, 笔记本, 电脑
  child: child, children, kid, son, daughter, minor, toddler, year old, 儿童, 小孩, 孩子, 儿子, 女儿, 小朋友, 未成年, nephew, niece, grandson, granddaughter, grandchild, 娃, 孙子, 孙女, 侄子, 小孩子
  infant: 半岁, 一岁, 个月大, infant, baby, newborn, month old, 婴儿, 宝宝, 新生儿, 满月
  age: youngest, oldest, age, how old, year old, years, 年龄, 岁, 周岁, 年纪, how young
  alone: alone, unaccompanied, by himself, by herself, by themselves, on his own, on her own, on their own, solo, 独自, 无人陪伴, 一个人, 单独, without an adult, 没大人, 自己坐
  stroller: stroller, pushchair, pram, buggy, 婴儿车, 推车
  pregnant: pregnant, pregnancy, expecting, 孕妇, 怀孕, 孕期, weeks along, trimester, 孕
  wheelchair: wheelchair, disabled, disability, mobility, 轮椅, 残障, 残疾, 行动不便, crutches, 腿脚, 走不动, 拐杖
  assistance: assistance, help, 协助, 帮助
  pet: pet, animal, dog, cat, puppy, kitten, labrador, retriever, poodle, husky, terrier, 金毛, 泰迪, 柯基, 哈士奇, 拉布拉多, 宠物, 动物, 狗, 猫, 犬, 小狗, 小猫, 猫咪, 狗狗, shepherd, spaniel, beagle, chihuahua, dachshund, bulldog, pug, collie, 法斗, 边牧, 比熊, 萨摩耶, 柴犬, 布偶, 英短, 毛孩子
  guide_dog: guide dog, service dog, assistance dog, service animal, 导盲犬, 服务犬
  vaccination: vaccination, vaccine, vaccinated, jab, shot, 打针, 疫苗, 接种
  illness: ill, illness, sick, medical, hospital, health, 生病, 病, 重病, 住院, 医院, 健康, flu, fever, covid, pneumonia, surgery, unwell, 发烧, 感冒, 手术, 病了
  company: company, corporate, employer, 公司, 单位
  death: death, die, bereavement, funeral, passed away, 去世, 死亡, 过世
  papers: doctor's note, document, paper, paperwork, certificate, letter, note, proof, 证件, 证明, 材料, 文件
  identity: id, identity, identification, 身份证
  passport: passport, 护照
  visa: visa, 签证
  name: name, surname, 姓名, 名字
  mistake: mistake, typo, misspelled, misspelt, spelling, spelled, spelt, wrong, error, 写错, 错, 拼错, 填错, 打错, incorrect, 开错, 弄错
  correct: correct, correction, fix, 更正, redo, redone, reissue, 重开
  transfer: transfer, someone else, another person, 转让, 转给, 他人, 别人
  check_in: check in, checkin, 值机, 入住, 登机手续, 登机牌
  check_out: check out, checkout, 退房
  online: app, 手机, online, web, website, 网上, 在线, 线上
  boarding: boarding, gate, 登机, 登机口
  airport: airport, 机场, terminal
  terminal: which terminal, what terminal, 航站楼
  storage: left luggage, luggage storage, store, 寄存
  tip: a tip, to tip, i tip, tipping, gratuity, 小费
  open: open, start, begin, 开放, 开始, available from, 开通
  seat: seat, window seat, aisle seat, 座椅, 靠窗, 座位, 选座, 占座, 位置, 位子, 座
  choose: choose, select, selection, pick, 选择, 选, 选座, 挑
  legroom: legroom, leg room, 腿部空间, roomy, roomier, 宽敞
  meal: meal, food, eat, snack, dinner, lunch, 餐, 餐食, 飞机餐, 正餐, 吃, 饭, 食物, 管饭, fed, feed, catering, 吃饭, 用餐, 餐点
  vegetarian: vegetarian, vegan, veggie, 素食, 吃素, 素餐
  lounge: lounge, 休息室, 贵宾室
  delay: delay, late, 延误, 晚点, 迟到, 晚了, 延迟, 晚到, 推迟, behind schedule, held up, stranded, stuck, latecomer, 误点, 延后, 滞留, 超时
  miss: miss, no show, not show up, 误机, 错过, 没赶上, 赶不上, 误了, oversleep, overslept, slept through, 睡过头
  compensation: compensation, compensate, payout, 赔偿, 补偿, 赔, 理赔, 索赔
  overbooking: overbook, oversold, bumped, denied boarding, 超售, 超卖
  overnight: overnight, 过夜
  weather: weather, storm, snow, typhoon, fog, rain, 天气, 台风, 下雨, 暴雨, 大雾, 大雪, 雨, 毛毛雨, drizzle, thunderstorm, wind, 下雪, 雷雨, 刮风, 小雨
  payment: way to pay, way of paying, payment, pay by, pay with, pay in, can pay, 支付, 付款, 结算, 结账
  card: card, credit card, debit card, mastercard, amex, 信用卡, 银行卡, 借记卡, 刷卡
  cash: cash, 现金
  alipay: alipay, 支付宝
  wechat: wechat, 微信
  instalment: instalment, installment, 分期, spread the cost, monthly payments
  currency: currency, francs, euro, dollar, yuan, 币种, 货币, 人民币, 美元, 欧元
  tax: tax, vat, 税, 税费, 含税
  invoice: invoice, receipt, fapiao, bill, 发票, 收据, 开票, 开发票, 凭证, 行程单
  voucher: voucher, coupon, 餐券, 代金券, 优惠券
  gift_card: gift card, 礼品卡
  hotel: hotel, room, accommodation, stay, 酒店, 宾馆, 旅馆, 住宿, 房间, 房, 住, 客房, 房卡
  bed: bed, cot, crib, 床, 加床, 婴儿床
  breakfast: breakfast, 早餐, 早饭
  car: car, rental, rent, hire, vehicle, 租车, 车, 汽车, 车辆, 还车, 取车, 租
  driver: driver, drive, 驾驶人, 司机, 驾驶员, 开车, 驾驶
  licence: licence, license, 驾照, 驾驶证
  deposit: 压, 押, deposit, 押金, 保证金, 预授权, 冻结
  insurance: insurance, insure, travel insurance, 旅行保险, 保险, 险
  excess: excess, deductible, 免赔额
  fuel: fuel, petrol, gas, gasoline, tank, refuel, fill up, 油, 燃油, 加油, 加满, 油费, diesel, 汽油, 油箱
  mileage: mileage, kilometre, kilometer, km, 里程, 公里, unlimited miles, 公里数
  give_back: return, drop off, bring back, 还车, 归还
  pick_up: pick up, pickup, collect, 取车, 提车
  excursion: 旅行团, 跟团, 团, excursion, tour, activity, day trip, sightseeing, 游览, 游览项目, 一日游, 活动, 观光, 旅游项目
  meeting: meeting point, meeting time, where to meet, we meet, 集合
  complaint: complain, complaint, 投诉
  staff: staff, human, customer service, 客服, 人工
  reply: reply, respond, response, answer, hear back, 答复, 回复
  report: report, claim, 申报, 报告, 报失, notify, 报备
  valid: valid, expire, guarantee, 有效, 有效期, 过期
  quote: quote, 报价
  member: member, membership, loyalty, frequent flyer, 会员, 常旅客, tier, elite
  gold: gold, 金卡
  silver: silver, 银卡
  points: points, miles, 积分
  wifi: wifi, wi fi, internet, 无线网, 上网, 网络
  smoking: smoke, smoking, vape, cigarette, 吸烟, 抽烟, 电子烟
  parking: parking, 停车
  discount: discount, 折扣, 打折, 优惠
  train: train ticket, by train, railway, rail, 火车, 火车票, 高铁, 动车, 铁路
  ship: cruise, ferry, by ship, boat, 邮轮, 游轮, 渡轮, 船票
  bus: bus, shuttle, 大巴, 巴士, 班车, 公交, 摆渡车
  taxi: taxi, cab, uber, 出租车, 打车, 网约车
  metro: metro, subway, underground, 地铁
  travel_insurance: travel insurance, trip insurance, 旅行保险, 旅游保险, 旅行险, 延误险
  paypal: paypal, 贝宝
  wallet: apple pay, google pay, 花呗, 白条
  crypto: bitcoin, crypto, cryptocurrency, 比特币
  drone: drone, 无人机
  weapon: gun, firearm, weapon, ammunition, 枪, 武器
  medicine: medicine, medication, insulin, pill, 药, 药品, 药物, 胰岛素
  oxygen: oxygen, 氧气
  alcohol: alcohol, wine, beer, liquor, whisky, 酒, 白酒, 红酒, 啤酒, 酒水
  fruit: fruit, 水果
  seafood: seafood, 海鲜
  duty_free: duty free, 免税, 免税店, 免税品
  customs: immigration, customs officer, customs declaration, 海关, 入境, 出境
  security: security, 安检
  entertainment: entertainment, movie, film, 娱乐, 电影
  gym: gym, fitness room, fitness centre, 健身房
  pool: pool, spa, sauna, 泳池, 游泳池
  student: student, 学生, 学生票
  senior: senior, elderly, pensioner, 老人, 老年人
  forecast: forecast, temperature, weather like, 天气预报, 气温, 天气怎么样, 天气如何
  restaurant: restaurant, 餐厅, 饭店
  phone: phone number, hotline, telephone, 电话, 热线
  electric: electric, 电动, 新能源
  border: border, 跨境, 边境
  one_way: one way, 单程, 异地
  lunch: lunch, 午餐, 午饭
  limit: limit, unlimited, cap, 限, 限制, 不限, 上限
  crash: crash, collision, accident, 撞, 碰撞, 事故, 刮蹭
  leg: leg, segment, 航段, 一程
