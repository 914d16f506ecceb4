### The home page, the way into a room, the lobby and the end of a game.

name = Guesswork
# $page (Text) - the title of a page
tabTitle = { $page } · Guesswork
home = Home
close = Close
back = Back
cancel = Cancel
done = Done
next = Next
previous = Previous
gotIt = Got it
tryAgain = Try again
loading = One moment…
reconnecting = Reconnecting…
saving = Saving…
unsaved = Your last change may not have been saved. Check it in the room.
# $step (Number)
# $steps (Number)
step = Step { $step } of { $steps }
you = You
# Stands for a player who has no name.
someone = Player
computerPlayer = Computer player

levels-title = How good is the computer?
levels-names-gentle = Gentle
levels-names-clever = Clever
levels-names-master = Master
levels-hints-gentle = Just right for a first game.
levels-hints-clever = Thinks hard, and often wins.
levels-hints-master = Plays its very best. Good luck!

# A badge on a player whose device is not connected.
away = Away

avatars-fox = Fox
avatars-panda = Panda
avatars-frog = Frog
avatars-lion = Lion
avatars-cat = Cat
avatars-dog = Dog
avatars-rabbit = Rabbit
avatars-owl = Owl
avatars-penguin = Penguin
avatars-monkey = Monkey
avatars-koala = Koala
avatars-tiger = Tiger

games-fearz-name = Fearz!
games-fearz-players = 2–10 players
games-fearz-pitch = Who is scared of which monster?
games-whos--who-name = Who’s Who
games-whos--who-players = 2 players
games-whos--who-pitch = Ask, flip and find the secret face!

playComputer = Play the computer
playFriends = Play with friends
howToPlay = How to play
joinGame = Join a game

where-title = Where is everyone?
where-together = In the same room
where-apart = Far apart
where-modes-tablet_only-name = One tablet
where-modes-tablet_only-hint = Nothing else needed
where-modes-cards_and_tablet-name = Cards and a tablet
where-modes-cards_and_tablet-hint = Print your own cards
where-modes-shared_screen-name = Phones and a TV
where-modes-shared_screen-hint = Or any big screen
where-modes-video_call-name = On a video call
where-modes-video_call-hint = Act it out on camera
where-modes-distance-name = A screen each
where-modes-distance-hint = All on the screen
where-modes-one_device-name = One device
where-modes-one_device-hint = Pass it back and forth
where-modes-face_to_face-name = Face to face
where-modes-face_to_face-hint = A device each, and ask aloud
where-needsServer = Needs a server
where-whichDevice = Which one is this?
where-isScreen = This is the big screen
where-isPhone = This is my phone

code-prompt = Type the room code
code-find = Let’s go
code-problems-shape = A room code has six letters and no numbers.
code-problems-unknown = No room has that code. Check the letters, or ask for a new code: old rooms are cleared away.
code-problems-expired = That room has closed, because nobody played in it for a long time.
code-problems-unreachable = The game cannot be reached. Check the Wi-Fi.
code-problems-too_many_tries = Too many wrong codes. Wait a minute, then try again.
code-problems-server_full = The game is full right now. Try again in a little while.

profile-title = Who are you?
profile-animal = Pick your animal
profile-name = Your name
profile-namePlaceholder = Your name (if you like)
# $most (Number)
profile-nameLimit = Up to { $most } letters
# $most (Number)
profile-nameCut = Only the first { $most } letters are kept
profile-edit = Change your name and animal
profile-editOther = Change name and animal

door-join = Join
door-watch = Watch
door-screen = Be the big screen
door-seated-title = You have a seat here
door-seated-text = Play here to see your cards. A big screen shows no secrets.
door-oneDevice-title = This game is on one device
door-oneDevice-text = You can watch it from here.
door-underWay-title = The game has begun
door-underWay-text = You can watch now, and join the next one.
door-full-title = Every seat is taken
door-full-text = You can still watch the game.

invite-title = Invite friends
invite-code = Room code
# $address (Name) - a web address
invite-scan = Scan, or type the code at { $address }
invite-qr = QR code of the link to this room
invite-enlarge = Show the QR code and link
invite-address = Address
invite-copy = Copy link
invite-copied = The link is copied.
invite-notCopied = The link could not be copied. Select it and copy it by hand.
invite-share = Share
invite-reach-this_network = On this Wi-Fi only
invite-reach-this_device = On this device only
invite-deviceOnly = For friends to join, connect to a network and start Guesswork without --listen.

lobby-players = Players
lobby-options = Game options
lobby-host = Host
lobby-addComputer = Add a computer player
# $name (Name)
lobby-remove = Remove { $name }
# $name (Name)
lobby-confirmRemove = Remove { $name }?
lobby-removeText = They lose their seat in this room.
lobby-removed = The host has taken you out of this game.
lobby-removeYes = Remove
lobby-start = Start
lobby-whoPlays = Who is playing?
lobby-name = Name (if you like)
lobby-typeName = Type a name, or tap an animal
lobby-add = Add this player
# $animal (Text) - from the avatars above
lobby-addAnimal = Add a player: { $animal }
# $count (Number) - how many players are still needed
lobby-addPlayers =
    { $count ->
        [1] Add one more player
       *[other] Add { $count } players
    }
lobby-screenHint = On the TV, open this room and choose “Be the big screen”.
# $count (Number) - how many players are still needed
lobby-needPlayers =
    { $count ->
        [1] Waiting for one more player…
       *[other] Waiting for { $count } more players…
    }
# $name (Name) - the host
lobby-waitingForHost = Waiting for { $name } to start…
lobby-waitingForStart = Waiting for the game to start…
# $name (Name)
lobby-joined = { $name } has joined.

menu-title = Menu
menu-watching = You are watching.
menu-leaveScreen = Stop being the big screen
menu-toLobby = Back to the lobby
menu-confirmTitle = End this game?
menu-confirmText = Everyone goes back to the lobby, and the scores are lost.
menu-confirmYes = End the game
menu-keepPlaying = Keep playing

winner-you = You win!
# $name (Name)
winner-other = { $name } wins!
winner-scores = Final scores
# $name (Name) - the winner
# $points (Number)
winner-level = Both reached { $points } points. { $name } made the last guess, and so wins.
winner-rematch = Rematch
winner-tooFew = There are too few players left for a rematch.
winner-save = Save this game
winner-notSaved = The game could not be saved. Try again.

catchUp-begun = The next game has begun.
catchUp-inLobby = The others are in the lobby.
catchUp-awaited = They are waiting for you.
catchUp-join = Join the next game
catchUp-watch = Watch the next game
catchUp-toLobby = Go to the lobby

trouble-missing-title = Nothing here
trouble-missing-text = That link leads nowhere. Is a letter missing?
trouble-unknown-title = No such room
    .site = No such game here
trouble-unknown-text = Check the code, or ask your friend for a new link. Old rooms are cleared away.
    .site = A game stays on the device where it began. For a friend’s room, open their link.
trouble-expired-title = This room has closed
    .site = This game has gone
trouble-expired-text = A room is cleared away when nobody has played in it for a long time. Start a new game!
    .site = It was removed, or this device could not keep it. Start a new game!
trouble-damaged-title = This room is broken
trouble-damaged-text = Its saved game cannot be read. Other rooms are fine, so start a new one.
trouble-blocked-title = The game cannot get through
trouble-blocked-text = This network or a proxy is blocking WebSockets. Try another network, or ask whoever runs it to allow them.
trouble-unreachable-title = No answer
    .site = The game did not load
trouble-unreachable-text = The game cannot be reached. Check the Wi-Fi, and that Guesswork is still running.
    .site = Check the internet, and that this browser lets sites store data.
trouble-removed-title = The host has removed you
trouble-removed-text = If they let you back in, this page takes you there.
trouble-room_locked-title = This room is locked
trouble-room_locked-text = Ask the host to unlock it, and this page lets you in.
trouble-room_crowded-title = This room is crowded
trouble-room_crowded-text = Too many people are watching. You get in when someone leaves.
trouble-too_many_tabs-title = Too many tabs
    .site = This game is in another tab
trouble-too_many_tabs-text = This room is open in other tabs, so this one is resting. Your seat is safe.
    .site = The game goes on there, so this tab is resting.
trouble-too_many_tries-title = Too many wrong codes
trouble-too_many_tries-text = Check the code while you wait. This page tries again by itself.
trouble-server_full-title = The game is full
trouble-server_full-text = So many people are playing that there is no space. This page keeps trying.
trouble-wrong_origin-title = Wrong address
trouble-wrong_origin-text = The game does not accept this address. Ask for a new link, or ask whoever runs it to set --public-url.
trouble-playHere = Play here
trouble-crashed-title = Oops!
trouble-crashed-text = This page tripped over. Your game is safe.
trouble-notCreated = A room could not be opened. Check the Wi-Fi and try again.
    .site = Part of the game did not load. Check the internet and try again.
trouble-typeCode = Type a code

about-title = About
about-unofficial = Guesswork is an unofficial implementation of Fearz! and Who’s Who, with its own art. The games’ publishers have no part in it.
about-designers = Fearz! was designed by Anja Wrede and Bruno Faidutti.
about-privacy = There are no accounts or adverts, and this page talks only to the computer that hosts it.
    .site = There are no accounts or adverts. Your games, names and photos stay on this device.
about-licence = Guesswork is free software under the MIT or Apache-2.0 licence, as you choose.
about-credits = Pictures and letters
# $work (Text) - a font or a set of pictures
# $by (Text) - who made it
# $licence (Text) - from the licences below
about-credit = { $work } by { $by }. { $licence }.
about-roles-emoji = Small signs and the picture library
about-roles-names = Names of the pictures
about-roles-faces = Faces
about-roles-portraits = Putting faces together
about-roles-glyphs = Icons
about-roles-font = Font
about-licences-mit = MIT licence
about-licences-unicode = Unicode licence
about-licences-ofl = SIL Open Font License 1.1
about-licences-free = Free for personal and commercial use
games-one--secret-name = One secret
games-one--secret-players = 1–60 players
games-one--secret-pitch = One hidden card, and everyone asks!
playAlone = Play alone
where-modes-one_screen-name = One screen
where-modes-one_screen-hint = Everyone talks, and one taps
where-modes-phones-name = With phones
where-modes-phones-hint = Everyone votes, near or far
where-modes-daily-name = Daily puzzle
where-modes-daily-hint = The same card for everyone
easyGame = Easy game
board-faces = Faces on the board
board-allFaces = All
playClass = Play with a class
