### The coach of Who’s Who: its hints, and its look back on a round.

title = Coach
label = Coach me
hint = Get a hint on your turn. The other player can see that your coach is on.
# $name (Name) - a player
badge = { $name }’s coach is on
resting = Your coach will help on your turn.
thinking = Your coach is thinking…
lost = No hint this time. Is the right flap still open?
# $chance (Number) - from 0 to 1; PERCENT makes it a whole number from 0 to 100
percent = { PERCENT($chance) }%
bold = You’re behind, so take a risk!
inexact = Just my best guess.
whyInexact = There are too many faces to work it all out, so another question may be better.
# $name (Name) - a character’s name
call = It must be { $name }!
callReason = Nobody else fits the answers.
# $name (Name) - a character’s name
gamble = Take a chance on { $name }!
# $among (Number) - how many faces are still possible
gambleReason = It is 1 of { $among }, but waiting is riskier.
done = That’s all for this turn.
doneReason = Check your flaps, then end it.

# $count (Number) - how many flaps
reopen-advice =
    { $count ->
        [one] Open { $count } flap again.
       *[other] Open { $count } flaps again.
    }
# $count (Number) - how many flaps
reopen-reason =
    { $count ->
        [one] It could still be this one.
       *[other] It could still be one of these.
    }

# $count (Number) - how many flaps
close-advice =
    { $count ->
        [one] Close { $count } flap.
       *[other] Close { $count } flaps.
    }
# $count (Number) - how many flaps
close-reason =
    { $count ->
        [one] It can’t be this one.
       *[other] It can’t be any of these.
    }

ownCard = That is your own card.
why = Why?
whyTitle = Your coach says

use-ask = Ask this
use-call = Call
use-close = Close the rest
use-repair = Do it

# $count (Number) - how many faces would still be possible
ifYes = Yes leaves { $count }
# $count (Number) - how many faces would still be possible
ifNo = No leaves { $count }

lookBack-title = Look back
lookBack-yourChance = Your chance of winning
# $name (Name) - a player
lookBack-chanceOf = { $name }’s chance of winning
# The first point of the chart: the moment of the deal.
lookBack-deal = Deal
# The last point of the chart: the call.
lookBack-call = Call
# $chance (Text) - a percentage with its sign, from “percent”
lookBack-atDeal = At the deal: { $chance }.
# $number (Number)
# $chance (Text) - a percentage with its sign, from “percent”
lookBack-after = After question { $number }: { $chance }.
# $chance (Text) - a percentage with its sign, from “percent”
lookBack-atCall = After the call: { $chance }.
lookBack-model = These chances suppose that both players ask the best trait or name from here on, and neither reads anything into the other’s questions.
lookBack-inexact = This deck is too big to work out exactly, so the chances are estimates.
lookBack-stops = The chart stops where a player learnt something that the game could not follow.
lookBack-byFlaps = After a question out loud or in a player’s own words, the coach goes by the asker’s open flaps.
lookBack-empty = The game heard no questions in this round, so there is nothing to look back on.
lookBack-missing = The coach could not look back on this round.
lookBack-questions = Questions
lookBack-youAsked = You asked
# $name (Name) - a player
lookBack-asked = { $name } asked
# $answer (Text) - “Yes”, “No” or “I can’t tell”, from whos-who.ftl
lookBack-answer = Answer: { $answer }
lookBack-best = Coach’s pick
# $yes (Number) - how many faces would answer yes
# $no (Number) - and how many no
lookBack-counts = { $yes } yes, { $no } no
# $chance (Text) - a percentage with its sign, from “percent”
lookBack-toWin = { $chance } to win
lookBack-verdicts-same = The very same!
lookBack-verdicts-good = Yours was as good, or better
lookBack-verdicts-goodOther = Theirs was as good, or better
lookBack-verdicts-knew = The card was already known, so no question was needed.
lookBack-verdicts-handedBack = This one did not count.
lookBack-verdicts-unknown = The coach cannot judge this one.
# $count (Number) - faces
lookBack-yourBest =
    { $count ->
        [one] Your best question knocked down { $count } face!
       *[other] Your best question knocked down { $count } faces at once!
    }
# $name (Name)
# $count (Number) - faces
lookBack-theirBest =
    { $count ->
        [one] { $name } knocked down { $count } face with one question!
       *[other] { $name } knocked down { $count } faces with one question!
    }
# $name (Name)
lookBack-winner = { $name } won this one. Hooray!
lookBack-figures = Show the numbers
