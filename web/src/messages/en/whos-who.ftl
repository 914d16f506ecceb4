### The game Who’s Who.

# $name (Text) - a character’s name
# $features (Text[]) - its traits, such as “Glasses”
face =
    { COUNT($features) ->
        [0] { $name }
       *[other] { $name }: { JOIN($features, with: ", ") }
    }
board = Your flaps
boardKeys = Arrow keys move between flaps. A pressed flap is down; press it again to raise it.
# $count (Number)
flapsUp =
    { $count ->
        [one] { $count } flap is up.
       *[other] { $count } flaps are up.
    }
nextStep = What to do next
everybody = The characters
yourCard = Your card
# $face (Text) - a name and its traits, from “face”
yourCardIs = Your card is { $face }
# $name (Name) - a player
fitting = Who fits { $name }’s answers
# $face (Text) - a name and its traits, from “face”
ruledOut = { $face } (ruled out)
scores = Scores
# $name (Name) - a player
# $wins (Number) - rounds won so far
# $target (Number) - rounds needed to win the match
score = { $name } has won { $wins } of { $target }.
# $count (Number) - how many faces are still possible
left = { $count } left
# $name (Name) - a player
# $count (Number)
leftFor =
    { $count ->
        [one] { $name }’s answers leave { $count } face.
       *[other] { $name }’s answers leave { $count } faces.
    }

verdicts-yes = Yes
verdicts-no = No
verdicts-unclear = I can’t tell

news-title = Latest questions
news-youNone = Who is on the other card? Ask to find out!
# $name (Name) - a player
news-none = { $name } has not asked yet.
# $name (Name) - a player
# $question (Text) - a whole question
news-asked = { $name } asked: { $question }
news-aloud = A question out loud.
news-yes = The answer is yes.
news-no = The answer is no.
news-unclear = That was hard to tell, so it does not count.
news-computerUnclear = The computer cannot answer that one. No turn was lost.
news-waiting = No answer yet…

these-question = Is it one of these?
# $yes (Boolean) - whether the card is one of the faces asked about
these-answer =
    { $yes ->
        [true] Yes, it is.
       *[false] No, it is not.
    }
# $yes (Boolean) - whether the card is one of the faces asked about
these-yourCard =
    { $yes ->
        [true] Yes, your card is lit.
       *[false] No, your card is not lit.
    }
# $count (Number) - how many more faces there is no room to show
these-more = +{ $count }
# $names (Name[]) - characters’ names
these-names = { LIST($names) }

history-title = Questions so far
history-empty = Nobody has asked anything in this round yet.

helper-title = Helpers
helper-label = Close flaps for me
helper-hint = After a question by picture or by faces, the flaps that cannot be right fall by themselves.

status-ask = Your turn! Ask a question.
status-askAloud = Ask out loud. Tap flaps down.
# $name (Name) - a player
status-listen = { $name } asks. Look at your card!
status-pass = All done? Pass it on.
status-askAgain = Your turn! Try another question.
status-close = Close flaps, then end your turn.
status-end = All done? End your turn.
status-noneOpen = No flaps are up. Tap to open some.
status-onlyOwn = That’s your card! Open others.
status-check = Check your flaps first.
# $name (Name?) - the character on the last open flap; none if the name is too long to show
status-call =
    { $name ->
        [none] Only one is left. Make the call!
       *[other] Only { $name } is left. Make the call!
    }
status-pick = Tap the faces to ask about.
status-pickCall = Tap the face you want to call.
status-answer = A question for you!
# $name (Name) - a player
status-turn = It is { $name }’s turn.
# $name (Name) - a player
status-waiting = Waiting for { $name } to answer.
status-between = The cards are ready to deal.

actions-ask = Ask
actions-faces = Pick faces
actions-words = Own words
actions-pictures = Ask by picture
actions-end = End turn
actions-done = Done
# To call is to name the other player’s card, which ends the round.
actions-callNow = Call now
# $name (Text?) - the character on the last open flap; none if the name is too long to show
actions-call =
    { $name ->
        [none] Call this one
       *[other] Call { $name }
    }
actions-these = Is it one of these?
actions-answer = Answer
actions-deal = Deal

# $name (Name) - a player
handOver-passTo = Pass to { $name }
# $name (Name) - a player
handOver-noPeeking = No peeking, { $name }!
handOver-hold = Press and hold
handOver-keepHolding = Keep holding…
# $name (Name) - a player
handOver-remind = { $name }’s card
handOver-remember = Remember your card!

ask-title = Ask by picture
ask-pictures = Pictures
ask-empty = Tap a picture to make a question.
ask-join = How many pictures
# How pictures are joined into one question.
ask-joins-one = Just one
ask-joins-all = And
ask-joins-any = Or
ask-not = Not
# $feature (Text) - a trait, such as “Glasses”
ask-negate = Not: { $feature }
# $most (Number)
ask-most = A question can have { $most } pictures at most.
ask-send = Ask it!

words-title = Ask in your own words
words-label = Your question
# An example of a question that the other player answers.
words-placeholder = Do they look sleepy?
words-hint = Ask something with a yes or no answer.
# $used (Number) - letters typed so far
# $most (Number)
words-count = { $used } of { $most }
words-aloud = I’ll say it out loud

# $name (Name) - a player
prompt-title = { $name } asks about your card
prompt-aloud = Listen to the question, then look at your card.

call-warning = If you are right, you win the round. If not, you lose it.
call-ownCard = That is your own card, so this call would lose the round.
call-yes = Yes, call!
call-no = Not yet

reveal-youWin = You win the round!
# $name (Name) - a player
reveal-wins = { $name } wins the round!
# $face (Name) - a character’s name
# $right (Boolean) - whether the call was right
reveal-youCalled =
    { $right ->
        [true] You called { $face }, and that is right!
       *[false] You called { $face }, but that is wrong.
    }
# $name (Name) - a player
# $face (Name) - a character’s name
# $right (Boolean) - whether the call was right
reveal-called =
    { $right ->
        [true] { $name } called { $face }, and that is right!
       *[false] { $name } called { $face }, but that is wrong.
    }
# $name (Name) - a computer player that called on a guess
reveal-gamble = { $name } was not sure, and took a chance!
reveal-noPoint = Only right calls score in this match.
# $name (Name) - a player
reveal-cardOf = { $name }’s card
reveal-next = Next round
reveal-finish = See who won

# $count (Number) - how many characters the deck has
# $part (Number?) - how many of them a match uses; none if it uses all
options-deck =
    { $part ->
        [none] { $count } characters
       *[other] Each match draws { $part } of { $count } characters.
    }
options-target = Wins to take the match
options-first = Who starts
# $number (Number)
options-seat = Player { $number }
options-earlyCall = Early call
options-earlyCallHint = Call anyone on your turn, however many flaps are up.
options-identifications = Only right calls score
options-identificationsHint = A wrong call loses the round, but gives nobody a point.

howToPlay-card-title = You each get a secret card
howToPlay-card-text = Keep yours hidden. Can you work out who is on the other one?
howToPlay-ask-title = Ask one question
howToPlay-ask-text = On your turn, tap a picture to ask about it. The answer is yes or no.
howToPlay-close-title = Knock down the flaps
howToPlay-close-text = No hat? Then down go all the hats! Tap a flap to close it, or to open it again.
howToPlay-call-title = One left? Call it!
howToPlay-call-text = A right call wins the round, and a wrong one loses it. Win enough rounds to take the match.
ask-asked = (already asked)
actions-strips = Word tiles
# After an untrue answer, which only its author sees.
prompt-lookAgain = Have another look at your card. Only you can see this.
options-partnerAnswers-label = Partner answers
options-partnerAnswers-hint = You answer each other’s questions, and the game checks.
