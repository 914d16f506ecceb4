### Fearz! on one tablet that the players share.

# $name (Name)
handOver-passTo = Pass to { $name }
handOver-letGo = Now let go
handOver-lookAway = Everyone else, look away!
handOver-hold = Hold to look
handOver-middle = Lay me in the middle

deal-title = Get your cards
deal-shuffle = Shuffle
deal-deal = One of each for everyone
deal-dealScream = One Monster for everyone
deal-look = Look in secret
deal-easy = Use only these six
deal-ready = We are ready

table-turn = Turn the next card
table-tapCard = Tap the card to turn it
table-pause = Pause
table-resume = Resume
table-peek = Peek
table-undo = Undo
table-undoWin = Undo the last guess
table-hint = To guess, tap your animal

undo-title = Take this guess back?
undo-points = The points go back to what they were before it.
undo-yes = Take it back
undo-no = Keep it

guess-whoPeeks = Who forgot? Tap your animal.
# $name (Name) - the player who is guessing
guess-whom = { $name }, whose monster?
# $name (Name) - the player whose monster was guessed at
# $by (Name) - the player who guessed
guess-judge = { $name }, is { $by } right?
guess-right = Right
guess-wrong = Wrong
guess-wait = Wait until someone else has guessed.
guess-cancel = Cancel
guess-onward = Play on
