### The game Fearz!

## Each monster with its article.

-the-alien = the Alien
-the-dragon = the Dragon
-the-ghost = the Ghost
-the-mummy = the Mummy
-the-pumpkin = the Pumpkin
-the-skeleton = the Skeleton
-the-spider = the Spider
-the-vampire = the Vampire
-the-werewolf = the Werewolf
-the-witch = the Witch

##

monsters-alien = Alien
monsters-dragon = Dragon
monsters-ghost = Ghost
monsters-mummy = Mummy
monsters-pumpkin = Pumpkin
monsters-skeleton = Skeleton
monsters-spider = Spider
monsters-vampire = Vampire
monsters-werewolf = Werewolf
monsters-witch = Witch

reactions-clap = Clap
reactions-hide = Hide
reactions-laugh = Laugh
reactions-scratch = Scratch
reactions-shiver = Shiver
reactions-sneeze = Sneeze
reactions-tongue = Tongue
reactions-wave = Wave
reactions-wink = Wink
reactions-yawn = Yawn
reactions-scream = Scream

# $monster (Monster) - WORD looks it up: for a ghost, from: "monsters" gives the message monsters-ghost
monsterCard = Monster card: { WORD($monster, from: "monsters") }
# $reaction (Reaction)
reactionCard = Reaction card: { WORD($reaction, from: "reactions") }
# $turned (Number) - the number of the Fear card, counted from the start of the round
# $shown (Monster[]) - the monsters on the card
fearCard = Fear card { $turned }: { LIST(WORD($shown, from: "monsters")) }
fearPile = The Fear cards, face down
# $points (Number)
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# $seconds (Number)
secondsLeft =
    { $seconds ->
        [one] { $seconds } second left
       *[other] { $seconds } seconds left
    }

prompt-look = Shh! Keep it secret.
# $name (Name)
prompt-waitingFor = Waiting for { $name }…
# $count (Number)
prompt-waitingForMany = Waiting for { $count } players…
prompt-starting = Here it comes…
prompt-choose = Is your monster here?
prompt-watch = Who got a fright?
prompt-paused = Paused
prompt-deal = Deal the cards!
# $round (Number)
prompt-round = Round { $round }

hand-yours = Your cards
hand-remember = When you see this monster, make this reaction!
hand-rememberScream = When you see this monster, scream!
hand-noPeeking = Remember well: you cannot look again.
hand-putDown = Put them down
hand-putDownOne = Put it down
hand-peek = Hold to see your cards
hand-hold = Hold
hand-down = Your cards are face down. No peeking!

seats-title = Players
# $name (Name)
seats-looking = { $name } is still looking.
# $name (Name)
seats-ready = { $name } is ready.
# $name (Name)
seats-chosen = { $name } has chosen.
# $name (Name)
seats-waiting = { $name } must wait to guess.
# $name (Name)
# $choice (Choice?) - how the player reacted; none if they ran out of time
seats-did =
    { $choice ->
        [pass] { $name } stays calm.
        [clap] { $name } claps.
        [hide] { $name } hides.
        [laugh] { $name } laughs.
        [scratch] { $name } scratches.
        [shiver] { $name } shivers.
        [sneeze] { $name } sneezes.
        [tongue] { $name } sticks out their tongue.
        [wave] { $name } waves.
        [wink] { $name } winks.
        [yawn] { $name } yawns.
        [scream] { $name } screams.
       *[none] { $name } ran out of time.
    }

react-title = Your reaction
react-pass = Not mine
react-lesson = Your monster? Tap your reaction. If not, the calm face.
react-lookAgain = Look again! Is your monster there? What is your reaction?
react-lookAgainScream = Look again! Is your monster there?

together-act = Your monster? Act it out!
together-scream = Your monster? Scream!
together-lookUp = Look at the big screen
together-cardHere = Show the card here
together-dealt = We have our cards
together-next = Next card
together-pause = Pause
together-resume = Carry on

guess-hint = Know someone’s monster? Tap that player!
guess-notYet = We start when everyone is ready.
guess-watching = You are watching.
# $name (Name)
guess-open = Guess { $name }’s monster
# $name (Name)
guess-which = Which monster scares { $name }?
# $by (Name) - the player who guessed
# $name (Name) - the player whose monster was guessed at
# $monster (Monster?) - none if it was only said out loud
guess-wrong =
    { $monster ->
        [none] No, { $by }! That is not { $name }’s monster.
       *[other] No, { $by }! The { WORD($monster, from: "monsters") } does not scare { $name }.
    }
# $by (Name) - the player who guessed
# $name (Name) - the player whose monster was found
# $monster (Monster?) - none if it was only said out loud
guess-right =
    { $monster ->
        [none] { $by } found { $name }’s monster!
       *[other] { $by } found { $name }’s monster: { WORD($monster, from: "-the") }!
    }
guess-confirm = Guess!
guess-youWait = That guess was wrong. You can guess after someone else has.

reveal-bothScore = They both get a point.
reveal-cards = Everyone’s cards
reveal-points = Everyone’s points
reveal-gained = +1
reveal-next = Next round
reveal-finish = See who won

lookBack-title = Look back
lookBack-thinking = Turning the cards again…
lookBack-gone = That round has been put away.
lookBack-cards = The round’s cards
# $name (Name)
# $turned (Number) - the number of the Fear card, counted from the start of the round
lookBack-known = Card { $turned } gave away { $name }’s monster!
lookBack-lucky = The cards had not given it away yet. What a brave guess!
# $monster (Monster)
lookBack-yourOwn = You had { WORD($monster, from: "-the") }, so it was not that.
# $name (Name)
# $monster (Monster)
lookBack-theirOwn = { $name } had { WORD($monster, from: "-the") }, and knew it was not that.
# $turned (Number) - the number of the Fear card, counted from the start of the round
lookBack-from = It was a long round, so we start at card { $turned }.
lookBack-here = A fright! The monster is on this card.
lookBack-notHere = Calm. The monster is not on this card.
lookBack-nothingNew = This card tells us nothing new.
lookBack-slip = Oops! That was a slip, so we skip it.
# $taken (Monster[]) - monsters that other players must have
lookBack-taken = Someone else must have { LIST(WORD($taken, from: "-the")) }.
# $suspects (Monster[]) - monsters that the player may still have
lookBack-suspects = Still possible: { LIST(WORD($suspects, from: "monsters")) }
lookBack-moment = Only one is left!
lookBack-dealt = The next round is ready.

notes-title = Memory helper
notes-keep = Remember for me
notes-hint = Keeps this round’s cards and reactions here, just for you.
notes-earlier = Earlier cards
notes-empty = The cards will appear here as they are played.

options-easy-label = Easy game
options-easy-hint = Six monsters, for up to six players.
options-scream-label = Everyone screams
options-scream-hint = No Reaction cards to remember.
options-look_again-label = Look again
options-look_again-hint = A wrong reaction gets another try.
options-no_peeking-label = No peeking
options-no_peeking-hint = Once your cards are down, they stay down.
options-timer = Time to react
options-timerOff = No limit
options-pace = Next Fear card
options-paceOff = By tap
# $seconds (Number)
options-seconds = { $seconds } seconds
# $seconds (Number)
options-secondsShort = { $seconds } s

howTo-secret-title = You have a secret
howTo-secret-text = One monster scares you, and you have your own way to show it. Remember both!
howTo-react-title = Is your monster there?
howTo-react-text = If it is on the Fear card, make your reaction: act it out, or tap it if you have the buttons.
howTo-watch-title = Watch the others
howTo-watch-text = Who got a fright, and who stayed calm? Which monster was there each time?
howTo-guess-title = Guess whenever you like
howTo-guess-text = Tap a player, a monster, then “Guess!” Wrong? You lose a point and wait for someone else to guess.
howTo-win-title = Five points win
howTo-win-text = You start with two. A right guess earns a point for you and for the player you found.
# In a set that someone has made, a monster is a name, and takes no article.
# $by (Name)
# $name (Name)
# $monster (Name)
own-wrong = No, { $by }! “{ $monster }” does not scare { $name }.
# $by (Name)
# $name (Name)
# $monster (Name)
own-right = { $by } found { $name }’s monster: { $monster }!
# $monster (Name)
own-monsterCard = Monster card: { $monster }
# $reaction (Name)
own-reactionCard = Reaction card: { $reaction }
# $turned (Number)
# $shown (Name[])
own-fearCard = Fear card { $turned }: { LIST($shown) }
# $monster (Name)
own-yourOwn = You had “{ $monster }”, so it was not that.
# $name (Name)
# $monster (Name)
own-theirOwn = { $name } had “{ $monster }”, and knew it was not that.
# $taken (Name[])
own-taken = Someone else must have { LIST($taken) }.
# $suspects (Name[])
own-suspects = Still possible: { LIST($suspects) }
