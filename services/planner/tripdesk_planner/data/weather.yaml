# Conditions, each with its words, its WMO codes (Open-Meteo) and a pattern for the Chinese text that
# QWeather and AMap give. The first that matches is taken.
- {words: [Thunderstorms, 雷雨], wet: true, wmo: [95, 96, 99], text: 雷}
- {words: [Snow, 雪], wet: true, wmo: [71, 73, 75, 77, 85, 86], text: 雪}
- {words: [Heavy rain, 大雨], wet: true, wmo: [65, 67, 82], text: 大雨|暴雨}
- {words: [Rain, 雨], wet: true, wmo: [51, 53, 55, 56, 57, 61, 63, 66, 80, 81], text: 雨}
- {words: [Fog or haze, 雾霾], wet: false, wmo: [45, 48], text: 雾|霾|沙|尘}
- {words: [Overcast, 阴], wet: false, wmo: [3], text: 阴}
- {words: [Partly cloudy, 多云], wet: false, wmo: [1, 2], text: 云}
- {words: [Clear, 晴], wet: false, wmo: [0], text: 晴}
- {words: [Changeable, 天气多变], wet: false, wmo: [], text: ""}
