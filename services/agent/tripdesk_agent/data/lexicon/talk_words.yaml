# Words about the conversation itself, in the format of travel_words.yaml.
talk:
  "yes": yes, yeah, yep, yup, y, sure, ok, okay, correct, of course, please do, definitely, true, 是, 是的, 对, 对的, 好, 好的, 可以, 行, 要的, 需要, 嗯, 没错, 当然
  "no": no, nope, nah, n, no thanks, not really, false, 不, 不是, 不用, 不要, 不需要, 否, 没有, 不用了, 不对
  any: >-
    any, anything, anywhere, anytime, any time, any day, any date, any of them, any one, whatever, whichever, whenever, either, doesnt matter, does not matter, dont care, dont mind,
    no preference, up to you, you choose, you pick, you decide, surprise me, 随便, 都行, 都可以, 无所谓, 不限, 随意, 你定, 你看着办, 都好, 任意, 没要求, 没有要求
  skip: skip, none, nothing, not sure, dont know, do not know, no idea, cant remember, dont remember, n/a, 跳过, 不知道, 不清楚, 不记得, 忘了, 没了, 不确定
  soon: asap, as soon as possible, right away, right now, immediately, 尽快, 越快越好, 越早越好, 马上, 立刻
  instead: instead, rather, actually, i meant, i mean, make it, make that, what about, how about, 改成, 改为, 换成, 改到, 换到, 其实, 还是, 要不
  forget: forget, erase, wipe, delete, clear, reset, stop remembering, 忘掉, 忘记, 清除, 清空, 删除, 删掉, 重置, 别记
point:
  there: there, nearby, near there, same city, same place, that city, 那里, 那边, 那儿, 附近, 当地, 周边
  then: >-
    same dates, same days, same day, same date, same period, same time, those dates, these dates, that day, those days, while im there, while i am there,
    during, whole stay, 同样的日期, 相同的日期, 同一天, 日期一样, 时间一样, 同样的时间, 日期相同, 那天, 那几天, 当天, 同期, 期间, 一样的日期, 一样的时间
  home: home, 回家
language:
  en: english, 英文, 英语
  zh: chinese, mandarin, 中文, 汉语, 普通话
reply_style:
  brief: brief, briefer, briefly, short, shorter, concise, terse, to the point, less detail, too long, wordy, verbose, 简短, 简洁, 简单点, 短一点, 精简, 啰嗦, 废话, 简单一点, 简要
  detailed: detailed, in detail, more detail, more details, thorough, longer, fuller, elaborate, 详细, 详尽, 具体一点
preference:
  home_airport: home airport, home city, departure city, home base, where i live, 常用机场, 出发机场, 出发城市, 常住, 常用出发地
  cabin: cabin, class, 舱位
  hotel_tier: hotel preference, hotel tier, hotel class, 酒店偏好, 酒店档次
  language: language, 语言
  reply_style: reply style, style, 风格
  timezone: time zone, timezone, 时区
role:
  staff: >-
    flight attendant, stewardess, steward, cabin crew, crew, pilot, gate agent, check in agent, receptionist, front desk, driver, guide, ground staff,
    空姐, 乘务员, 空乘, 机组, 地勤, 前台, 司机, 导游, 服务员, 柜台人员
# Slots that can be named without a value: "change the date".
field:
  date: date, dates, another day, different day, 日期, 换一天, 换个日子
  destination: destination, 目的地
  origin: origin, 出发地
  city: city, 城市
