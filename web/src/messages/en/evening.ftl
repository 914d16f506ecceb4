### A room over a whole evening or several days: the next game, the queue, the wins, and the host’s powers.

switch-title = Change the game
switch-game = Which game?
switch-way = How do you play?
switch-sameDeck = The same deck as before
switch-photos = If it has photos, you let everyone in at the door first.
# $game (Text) - a game’s name
switch-go = On to { $game }
# $game (Text) - a game’s name
switch-chosen = Next up: { $game }

queue-title = Waiting to play
queue-join = Put my name down
queue-leave = Take my name off
# About a player who was added on a shared tablet.
queue-noDevice = Needs a device
queue-sitOutMe = Give my seat to the next
# $name (Name)
queue-sitOut = { $name } sits out
# $name (Name) - the next challenger
queue-challenge = Next up: { $name }
# $name (Name) - the first in the queue
# $count (Number) - how many are in it
queue-next =
    { $count ->
        [one] { $name } is waiting to play
       *[other] { $count } are waiting to play, and { $name } is next
    }

winnerStays-label = Winner stays on
winnerStays-hint = The others queue, and the next takes the loser’s seat.
takeYourTime-label = Take your time
takeYourTime-hint = Play a turn and leave. The other finds it later, even tomorrow.
takeYourTime-invite = Send the link, and you can close this page. The game waits for you on the first page.

tally-title = Wins so far
# $count (Number)
tally-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
tally-matches = Finished games
# $number (Number) - counts the room’s games
# $game (Text) - a game’s name
tally-match = Game { $number }: { $game }
# $names (Name) - one or more players
tally-wonBy = Won by { $names }
# $match (Text) - from “tally-match”
tally-save = Save { $match }
tally-end = Show the podium
tally-reset = Start from zero
tally-resetTitle = Clear all wins?
tally-resetText = This list is emptied too, so first save any game that you want to keep.

# $name (Name)
podium-champion = { $name } is the champion!
# When the most wins are shared.
podium-shared = Well played, everyone!
podium-more = Play some more

rooms-title = Your games
# A room whose game is not known.
rooms-room = A room
# $count (Number)
rooms-more = { $count } more
rooms-moreDue = Your turn in another
rooms-yourTurn = Your turn
# $name (Name)
rooms-turn = { $name }’s turn
rooms-playing = Under way
rooms-lobby = In the lobby
rooms-over = Finished
rooms-knocking = Someone is at the door
rooms-waiting = Waiting to be let in
rooms-removed = The host has removed you
rooms-unknown = This room has closed
# $game (Text) - a game’s name
rooms-forget = Forget { $game }
# $game (Text) - a game’s name
rooms-forgotten = Forgotten: { $game }
rooms-undo = Undo

recap-title = While you were away
recap-newRound = A new round has begun.

door-kept = You can close this page. The host finds your knock when they are back.
door-left = They knocked while you were away, and will see the photos. If you are not sure who it is, ask them for this number.
door-party = This deck has photos, so everyone waits until you let them in. Check the numbers on their screens.
# $count (Number) - two or more
door-admitAll = Let all { $count } in
# Stands for a name.
door-screen = A big screen

onlyHost-label = Only I decide
onlyHost-hint = While you are away, others can only keep the game moving.
standingIn = The host is away. You can keep the game moving, and the rest waits for them.

onlookers-title = Watching
# $number (Number)
onlookers-screen = Big screen { $number }
# $number (Number)
onlookers-nameless = Visitor { $number }

move-title = Move to another device
move-text = Whoever opens this link becomes the host, with your seat and cards, and this device stops being the host. It works once. Show it to nobody else.
move-show = Show the private link
move-qr = QR code of the host’s private link
move-renew = Make a new link
move-renewed = The old link no longer works.
move-arrived = You are the host now.
move-left = This device is no longer the host.
move-used = That host’s link has been used or replaced.
move-needsLink = This is the host’s seat. On the other device, open Host controls and choose “Move to another device”.

pass-title = Make someone else the host
# $name (Name)
pass-question = Make { $name } the host?
pass-text = You stay in the room, and only they can give it back.
pass-yes = Pass it on

# Stands for a name in the sentences below.
someone = someone
# $by (Name) - who had the controls
deeds-switch_game = { $by } changed the game.
# $by (Name) - who had the controls
deeds-start = { $by } started a game.
# $by (Name) - who had the controls
deeds-stop = { $by } ended a game early.
# $by (Name) - who had the controls
deeds-skip = { $by } skipped a turn.
# $by (Name) - who had the controls
# $to (Name) - the player concerned
deeds-stand_in = { $by } let the computer play for { $to }.
# $by (Name) - who had the controls
deeds-set_guards = { $by } changed the lock, the hidden code or typing.
# $by (Name) - who had the controls
deeds-set_options = { $by } changed the options.
# $by (Name) - who had the controls
# $to (Name) - the player concerned
deeds-remove = { $by } removed { $to }.
# $by (Name) - who had the controls
# $to (Name) - the player concerned
deeds-readmit = { $by } let { $to } back in.
# $by (Name) - who had the controls
# $to (Name) - the player concerned
deeds-let_in = { $by } let { $to } in.
# $by (Name) - who had the controls
deeds-turn_away = { $by } turned someone away.
# $by (Name) - who had the controls
# $to (Name) - the player concerned
deeds-hand_over = { $by } gave { $to }’s seat to another device.
# $by (Name) - who had the controls
# $to (Name) - the player concerned
deeds-rename = { $by } renamed { $to }.
# $by (Name) - who had the controls
# $to (Name) - the player concerned
deeds-unseat = { $by } freed { $to }’s seat.
# $by (Name) - who had the controls
deeds-add_computer = { $by } added a computer player.
# $by (Name) - who had the controls
deeds-reset_tally = { $by } cleared the wins.
queue-yourNameIsDown = Your name is down. The players choose what comes next.
recap-stopped = The last game was ended early.
# $count (Number) - six or more
tally-wonByMany = Won by { $count } players
rooms-class = Class
