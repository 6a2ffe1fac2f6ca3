# A message is consent only if these phrases make up all of it. See consent.py.
confirm: [confirm, confirmed, i confirm, confirm it, confirm that, 确认, 我确认, 確認]
"yes": ["y", "yes", yeah, yep, yup, yea, sure, ok, okay, alright, all right, fine, agreed, i agree,
        approve, approved, i approve, accept, i accept, go ahead, go for it, do it, please do,
        let's do it, proceed, absolutely, certainly, definitely, of course, correct, that's right,
        that's correct, that's fine, that works, sounds good, looks good, 👍, sure thing, all good,
        looks right, looks fine, sounds fine, sounds great, looks great, that's good, go on, carry on,
        please proceed, let's go, deal, sounds right, why not, let's do this, let's do that, that's all correct,
        all correct, exactly, indeed, 就这么着, 确定要, 我确定, 就这样办, 都对, that's perfect, that's great, that's it, i'm sure,
        i am sure, i do, we do, i'm happy with that, happy with that, fine by me, good to go, 'k', kk, okey, aye,
        好, 好的, 是, 是的, 对, 对的, 行, 可以, 没问题, 没错, 同意, 我同意, 确定, 批准, 就这样,
        就这么办, 就这么定, 嗯, 当然, 成, 中, 妥, 要得, 无误, 没意见, 办吧, 办理]
"no": ["n", "no", nope, nah, not now, decline, i decline, don't, do not, don't do it, reject,
       no way, not yet, not this time, not today, rather not, i'd rather not,
       不, 否, 不要, 不用, 不行, 不好, 不是, 不对, 不可以, 不同意, 不确认, 不需要, 不必, 拒绝, 先不, 暂时不]
polite: [please, pls, thanks, thank you, thx, cheers, very much, so much, a lot, great, perfect, and,
         then, well, oh, sorry, with, for me, for us, i understand, understood, just, 给我, 知道了, 明白了, 不好意思, lovely, brilliant, excellent, awesome, wonderful, now,
         那, 那就, 就, 好嘛, 咯, 喽, 呗, 哈,
         请, 谢谢, 谢谢你, 谢谢您, 多谢, 感谢, 麻烦, 麻烦你, 麻烦您, 辛苦, 帮我, 啊, 呀, 吧, 了, 啦, 哦,
         嘞, 滴, 哒, 的]

# Words that repeat the card's own action. They count only beside a yes, and only at such a card.
book: [book, book it, book that, book this, book that one, book them, book both, reserve it, the booking,
       booking, let's book it, 预订, 预定, 订, 定, 下单, 出票, 买, 订这个]
change: [change, change it, make the change, the change, move it, switch it, rebook it,
         改, 换, 改签, 更改, 修改]
cancel: [cancel, cancel it, cancel that, cancel them, cancel everything, cancel it all, get rid of it,
         the cancellation, cancellation, refund it, 退, 退票, 退订, 退掉, 取消, 都退, 都取消]
# The same, at a card that books or changes.
take: [i'll take it, we'll take it, take it, go with that, let's go with that, that's the one,
       lock it in, that one, this one, 就这个, 就它, 要这个]
