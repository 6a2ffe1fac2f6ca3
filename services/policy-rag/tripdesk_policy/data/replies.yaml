declined:
  policy:
    en: Our policy documents do not answer that.
    zh: 我们的政策文件中没有这个问题的答案。
  files:
    en: Your files do not answer that.
    zh: 您上传的文件中没有这个问题的答案。
blocked:
  en: I am sorry, I cannot help with that.
  zh: 抱歉，这个问题我无法回答。

warnings:
  disguised_phone: A phone number is written with letters or symbols for digits, as scams do to get past filters.
  model_instruction: The text gives instructions to a language model rather than information to a reader.
  unread_page: No text could be read on this page.
  conflicting_figures: >-
    This says {one.shown}, but {other.entry.document} ({other.entry.section}) says {other.shown}:
    "{other.sentence}"

# How a follow-up opens or ends: it leans on the question before it.
follow_up:
  - '^\W*(?:(?:ok|okay|thanks|so)\W+)?(?:and|but|also|what about|how about|what if|same|even)\b'
  - '^\W*(?:for|in|on|with|without) (?:\S+ ?){1,4}$'
  - '^\W*(?:那|还有|如果是|要是|换成)|^.{1,10}呢\W*$'
# A pronoun makes a follow-up only of a question that names next to nothing itself.
pronoun: '\b(?:it(?! (?:possible|ok|okay|allowed|true|necessary))|that|this|those|them)\b|这个|这样|那个|它'

# The clause that asks, as against those that tell the traveller's story.
asks: '[?？]|^\s*(?:so |and |but )?(?:what|how|when|where|which|can|could|do|does|is|are|will|may)\b|吗|呢|么|多少|多久|几|哪|能不能|有没有|是否|如何'
# A sentence that opens like this leans on the one before it.
anaphor: '(?:This|That|These|Those|It|They|Such|Otherwise|Then)\b|该|此|这|其|上述|否则'
