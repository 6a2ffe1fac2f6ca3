# Words whose slips (two letters swapped, one doubled or dropped) are mended.
mended: >-
  flight flights hotel hotels cancel cancellation change booking bookings reservation reserve rental ticket tickets airport business economy
  tomorrow tonight today monday tuesday wednesday thursday friday saturday sunday january february march april august september october november
  december morning afternoon evening cheapest cheaper earliest passengers people nights rooms return baggage luggage refund itinerary excursion
  attractions museum reschedule accommodation complaint second third direct weekend please thanks luxury vehicle
# Other common misspellings and shorthand.
slips:
  tomorrow: tommorow tomorow tommorrow tmrw tmr tmw tomoro tomorro 2moro
  morning: mornin
  evening: evenin
  tonight: tonite
  flight: flite fligt fligh flght fliht flt filght fllight flihgt flighy
  flights: flts flites
  hotel: hotl hottel hotal htl hoetl hote
  cancel: cancle cancell cansel canel cncl cacel
  change: chnge chang chage
  book: bok boook bokk
  business: buisness bussiness busines bizness
  accommodation: accomodation acommodation accomadation
  itinerary: itinery itenerary itinarary
  wednesday: wensday wendsday wednsday
  february: febuary
  please: pls plz plse
  thanks: thx thnx tks thanx
  you: u
  from: frm fom
  the: teh
  next: nxt
  need: ned
  weekend: wknd
  with: wiht
# Politeness and grammar. A message with other words left over is not taken as fully understood.
fillers: >-
  a, an, the, i, id, im, ill, ive, we, wed, well, were, me, my, us, our, you, your, its, is, are, am, be, was, will, would, could, can, should, may, do, does, did, have, has,
  had, to, from, for, of, in, on, at, by, with, and, or, but, so, if, as, out, up, into, about, around, please, kindly, thanks, thank, hi, hello, hey, oh, um, uh, hmm, ah, sorry,
  wait, just, only, also, too, then, now, like, want, wanna, wish, love, go, going, get, take, give, make, let, lets, help, try, use, put, set, do it, one, ones, some, something,
  option, options, choice, number, offer, offers, available, availability, leaving, leave, leaves, departing, depart, departs, departure, arriving, arrive, travel, travelling,
  traveling, date, dates, day, time, city, destination, origin, back, until, till, through, between, after, before, under, below, than, max, maximum, most, per, price, prices, fare, fares,
  class, not, fine, good, great, perfect, maybe, possible, what, whats, which, those, these, them, thats, sounds, looks, works, choose, pick, select, sort, sorted, starting, start, end,
  ending, person, people, passengers, guests, same, got, s, said, meant, mean, wrong, near, think, lets say, say, all, much, very, bit, little, new, different, else, off, keep, myself,
  我, 我们, 你, 您, 你们, 的, 了, 吧, 吗, 呢, 啊, 呀, 哦, 哈, 嘛, 啦, 呃, 请, 请问, 麻烦, 帮, 帮忙, 给, 想, 要, 想要, 打算, 准备, 一下, 下, 一个, 一, 个, 张, 家, 间, 趟, 班, 次, 从, 到, 去, 在, 至,
  往, 由, 回, 和, 跟, 把, 将, 就, 那, 这, 那就, 再, 也, 都, 还, 还有, 有, 有没有, 能, 能不能, 谢谢, 你好, 您好, 出发, 出发地, 目的地, 前往, 抵达, 到达, 日期, 时间, 人数, 城市, 左右, 以内, 以下,
  以后, 之后, 之前, 以前, 后, 前, 预算, 价格, 不超过, 每晚, 每天, 一点, 点, 些, 一些, 成, 为, 选, 选择, 来, 坐, 乘, 走, 用, 只, 只要, 什么, 哪些, 不好意思, 抱歉, 等等, 错了, 说错了, 应该, 但, 但是, 不过,
  一共, 总共, 大概, 开始, 那么, 然后, 顺便, 另外, 定, 得, 掉, 号, 排序, 比较, 更, 一样
# Words that are also the name of some town, airport or airline.
everyday: >-
  to at on in by is of or no my me we us do if it so up an as am pm be go hi ok id im
  the and for you any all are can car day get got has had how its may new not now off one our out per see set six ten two too use via was way who why yes yet
  add ago air app ask bad bag bar bed big bus but buy cab cat dog due eat end far fee few fit fly fun gas gym her hey him his hot ice job key kid law leg let lot low man map max men
  mid mom mum old own pay pet pin put red run sad sat say sea she sim sit ski son spa sum sun tax tea tip top try van vip war web win won zoo suv usd eur chf gbp cny rmb pdf faq eta
  atm gps pto apr mpg lol omg btw fyi ceo nba nfl usb sms
  nice split reading mobile bath orange best most date march tours sale deal surprise independence enterprise union male same time hotel normal liberty hope university
  college commerce industry paradise hollywood central centre center midway airport downtown uptown midtown mission spring springs summit plantation sunrise sunset
  temple eagle bend buffalo cork derby hull china turkey chad jordan guinea jersey wedding police goes boom gap bay lake beach forest garden grove park plaza
  harbor harbour port marina highland highlands mountain valley ocean island islands river village town city castle metro pearl golden imperial royal grand
  superior standard economy concord alliance republic opportunity progress providence victory unity humble hurricane clay rock sandy brick bell bear fountain holiday
  parole papa mama baby born come came cash rich young king queen price page lead leader manage march mine much mare marks mile miles moss more many made make
  plan plane pool post real rest ride road room rugby ruby salt save send side sign sing some song soon stay still such sure swords tame than that then they
  tire told tool tour trip turbo type upland wait wake walk want ware warm week well west what when will wise with word work year your here home east north south
  along also bank bars bell bells bill bills book bose brits buy call cocoa colon crystal dale dance date delta ego fate federal fleet flint gay general goodyear green
  hit hook hub lend lice lens lens light long magenta marathon martin media melody mentor minute mons morning mount much natal oral pace pace paramount
  parker peace pest pen pop posse punch puma race reunion rose saga sake saint salon sari savage say semi senior shaping sherry smithy sparks stone street
  talent taylor terrace test torrent tyler universal vista wells wheeling worms worthing yoga english chinese spanish french german italian american european
  asia europe africa america amazon google apple uber visa mastercard monday august april june july christmas easter john mary david james michael anna maria
  经济 和平 合作 东方 安全 中心 大学 文化 开心 新城 城区 城关 市区 中央 朝阳 长安 太平 公安 大通 来宾 同心 平安 长寿 永久 成功 光明 友好 前进 未来 同意 安定 普通 高安 兴业 时代 日期 万年 会同 通道 定安 房山 海边 山区 东区 西区 南区 北区 中区 新区 大安 大名 清楚 上下 开通 开发 开放 保安 方正 正定 安康 资源 温泉 公园 三明 双人 一中 自由 独立 胜利 希望 商业 联合 天堂 中间 地方
# Traditional characters, each followed by its simplified form.
traditional: >-
  機机 飛飞 訂订 預预 從从 個个 張张 間间 這这 幫帮 請请 問问 號号 點点 時时 後后 週周 禮礼 兩两 車车 館馆 賓宾 飯饭 務务 艙舱 經经 濟济 頭头 單单 簽签 換换 費费 錢钱 價价
  還还 沒没 嗎吗 麼么 們们 來来 過过 開开 關关 門门 場场 國国 東东 廣广 蘇苏 倫伦 紐纽 約约 爾尔 羅罗 馬马 臺台 灣湾 慶庆 漢汉 廈厦 島岛 亞亚 麗丽 連连 陽阳 寧宁 長长 鄭郑 貴贵
  遊游 覽览 觀观 薦荐 規规 劃划 計计 畫画 歲岁 帶带 運运 託托 寵宠 證证 護护 險险 發发 遲迟 誤误 訴诉 謝谢 對对 確确 認认 幾几 話话 說说 語语 記记 憶忆 歡欢 選选 擇择 項项 視视
  詢询 顯显 狀状 態态 達达 轉转 續续 輛辆 華华 檔档 適适 評评 級级 標标 準准 雙双 樓楼 錯错 應应 該该 會会 為为 與与 給给 讓让 現现 辦办 樣样 邊边 裡里 裏里 處处 區区 買买 賣卖 無无 內内 氣气
