# Model-written.
refine:
  - (never mind|forget that|scratch that), (make it the 4th|try Saturday|go from Basel)
  - (not|nothing|no flights) (in the morning|at night|before 9)
  - (somewhere|something|anywhere) (cheaper|nicer|more central)
  - (hmm|oh wait|sorry|on second thought), (we're actually three|I can't do Friday, Saturday|make that Geneva|it's the 18th)
  - (can we do|could you try|try|check|let's look at) (Thursday|the following day|Milan|the week after) (instead|)
  - (I'm|we're|I'll be) (leaving|flying|starting|coming) from (Basel|Hamburg)
  - (there will be|there are|we are) (two|3|five) of us
  - (that's|those are|these are) (too early|too late|over my budget|too pricey)
  - (I'd prefer|I'd like|can I have|I want) (something in the evening|a bigger car|a twin room|a refundable one|an earlier one)
  - (we'll stay|staying|only) (four nights|until the 20th|one night)
  - (no|wrong), (the date is|I said|it should be) (the 3rd|Vienna|two people)
  - (for|about) (3 days|a week|two nights)
  - (vegetarian|window|the large one|museums|something outdoors)
  - (make it|how about|what about|actually|let's say|no,) (Friday|the 12th|two rooms|business class|Rome|three nights)
  - (tomorrow|next Monday|March 5|the day after tomorrow|from the 3rd to the 6th|Friday to Sunday)
  - (Beijing|from Zurich|to London|in Paris|Zurich to Rome|leaving from Geneva)
  - (2|three|two people|just me|2 adults and 1 child|for four|my wife and me)
  - (cheaper ones|anything cheaper|something less expensive|too expensive|sort by price|got anything nicer)?
  - (a day later|one day earlier|two more nights|one night less|a week later|the next day)
  - (business class|economy|an SUV|five star|a suite|the flex fare) (instead|please|)
  - (only|just|preferably) (direct|morning|refundable|evening) (ones|flights|options|)
  - (under|no more than|max|my budget is) (200|300 francs|$150 a night)
  - (after 3pm|before noon|around 9:30|in the afternoon|anything later|something earlier)
  - (not Shanghai, Hangzhou|sorry I meant Basel|no, from Geneva not Zurich|Saturday, not Friday)
  - (yes but|ok but|fine, but make it|sure, only) (two rooms|for 3 people|on Sunday|in business)
  - (change|switch|set) (the date|the destination|the city|that|it) to (the 5th|Milan|Tuesday|two passengers)
  - (returning|coming back|back|check out|until|drop off) (on the 9th|Sunday|at 5pm)
  - (one way|round trip|add a return|no return) (please|)
  - (any|whatever|doesn't matter|I don't mind|anytime|no preference|as soon as possible)
  - (add|plus) (one more person|another room|a night|my husband)
  - (with|it should have|preferably with) (breakfast|a pool|free cancellation|parking)
  - (the passengers are|it's for|in the name of) (Anna Keller and Tom Keller|Li Wei)
  - (the other way round|same dates as the hotel|same day|there)
  - (and|what about|how about) (in business|for children|for hotels|on international routes)?
choose:
  - (ok|alright|fine|hmm|right), the (second|first|third|last) (flight|hotel|car|tour) (then|please|it is|)
  - the (first|second|third|fourth|last) (flight|hotel|car|tour|room|offer)
  - (put me on|sign me up for|let's do|we'll have|I prefer|I'd go for|I choose|select) (the first|the second one|number two|the last tour|3)
  - (that one|this one|that'll do|that works, book it|take it|yes that one)
  - (Juniper Court|the Copperleaf|Pebble Inn please|the Aurelune)
  - (go with|take|book) (whichever is cheapest|the earliest one|the 7:00|the one leaving at 14:45)
  - (the|I'll take the|book the|let's go with the|give me the) (first|second|third|last) (one|option|)
  - (option|number|#|no.) (1|2|3|4)
  - (the cheapest|the earliest|the latest|the fastest|the cheaper one|the best rated one) (please|)
  - (the 9:30 one|the one at 7am|the morning one|the direct one|the SUV|the one for 120 francs)
  - (I'll take|book|go with|I want|I like) (TD101|that one|the Heron House|this one|it)
  - (book|take|reserve) (the second one|number 3|the first hotel|the last flight) for (two people|3|me and my wife)
  - (the Paris one|the one on the 5th|the other one|the one to Basel)
  - (second|first one|2nd|last) (sounds good|looks fine|works for me|please)
describe_option:
  - (what's|how's) (the second hotel|option 3|the first one) like
  - (can I cancel|can you change) (the first option|number 2) (later|for free) if I book it
  - (more info|details) (on|about) (2|the Heron House|the cheapest one)
  - (tell me more about|more details on|what about the terms of|describe|details for) (the second one|option 1|the last one|that one)
  - (is|does) (the first one|option 2|that one|the cheapest) (refundable|include breakfast|have a stop|include a bag)
  - (how long is|when does|where is|how much is) (the second flight|the first one arrive|number 3|the last one)
  - what (are the conditions|is included|is the rating) (for|with|of) (the third|option 2|this one)
compare:
  - which (one|of these|flight|hotel) is (cheaper|better|the fastest|best rated|closest to the centre)
  - (compare|what's the difference between) (the first two|1 and 2|the first and the third|these)
  - which (would you recommend|should I pick|is the best value)
more_options:
  - (show|give me|any|are there|got) (more|other|some more) (options|results|ones|choices|)
  - (more|next page|what else|anything else available|others|show the rest)
  - (none of these|I don't like any of those|something different)
drop:
  - (actually|you know what|hmm), (forget it|let's leave it|I don't need it|skip it|never mind that)
  - (don't bother|I give up|not interested|leave it for now|no longer needed|maybe another time|exit)
  - I (don't want to|won't) (continue|go on|do this) (now|anymore)
  - (never mind|forget it|nevermind|forget about it|stop|abort|scratch that|drop it|quit)
  - (forget|never mind|skip|let's drop) the (hotel|flight|car|search|change)
  - (cancel|stop|end) (that|this|the search|this request)
  - (I changed my mind|I don't want it anymore|not now, maybe later|let's not|I'll do it later|I'll think about it)
  - (start over|let's start again|back to the beginning)
  - (no thanks|actually no), (forget it|I'm not interested|leave it)
remark:
  - (I'm|we're) (flying|flying out|travelling) (to Oslo on Monday|with a baby|next week) as you know
  - (I'm planning a trip|I'm going on holiday soon|I'll be travelling for work|I have some time off|I'm going to be out of town)
  - (I need your help|I have a question|quick question|one more thing|I was wondering)
  - (my car is at the garage|my friend is visiting|I'm visiting relatives|it's my first time there)
  - (I'm free|I arrive|we get there|I'll be there) (on Saturday|at noon|next week)
  - my (flight|plane|train) (lands|arrives|leaves|gets in) (at 9pm|on Friday|late)
  - I (have|already have|already booked|just booked) a (flight|hotel|car) (to Paris|for Monday|)
  - (I have a meeting|there's a conference|my sister is getting married|it's our anniversary) (in Rome|next week|)
  - (my plans changed|something came up|I'm in a hurry|it's for work|I'm travelling with kids)
  - (I'm|we're) (staying at the Hilton|at the airport|on a tight budget)
greeting:
  - (hi|hello|hey|good morning|good evening|hi there|hello, anyone there|hiya|good afternoon|yo)
thanks:
  - (thanks|thank you|thanks a lot|great, thanks|cheers|much appreciated|perfect, thank you so much|you've been a great help)
goodbye:
  - (ok|great|alright) (thanks, bye|thank you, goodbye|bye then)
  - (bye|goodbye|see you|that's all|that's all for today, thanks|good night|nothing else|I'm done|have a nice day)
who_are_you:
  - (who are you|what's your name|are you a bot|are you a real person|who made you|am I talking to a machine|what are you)
help:
  - (help|what can you do|how does this work|what can I ask you|can you help me|I need help|what services do you offer|how do I use this|menu)
small_talk:
  - (how old are you|where do you live|do you have pets|what's your favourite city|are you happy|do you sleep|what are your hobbies|I love you|happy new year|merry Christmas)
  - (how are you|how's it going|what's up|nice to meet you|you're funny|lol|do you like travelling|how's your day|you're great|I'm so excited|you're useless|I'm tired)
acknowledge:
  - (👍|👌|🙂|noted)
  - (ok|I see|got it|alright|understood|cool|hmm|makes sense|one moment|hold on|let me check|good to know|no problem)
repeat:
  - (what was|what's) the (total|price) again
  - (say that again|repeat that|can you repeat|what did you say|pardon|come again|sorry, what|once more please|I didn't catch that)
  - show (me the options|the list|those|the quote) again
explain:
  - (why do you need that|why do you ask|why|what's that for|why does it matter|what do you mean|do I have to tell you)
  - why do you (need|want|need to know) (the date|my departure city|the return date|this information)
resume:
  - (go back|back|take me back to the list)
  - (continue|let's continue|go on|where were we|carry on|resume|back to what we were doing)
  - (back to|let's get back to|continue with|return to|let's finish) the (flight|hotel|booking|car|search)
