### The printed kits. Space is tight, so print them and look.
### These messages have no arguments, and can call no functions.

duplex-advice = Print at actual size on both sides, flipping on the long edge
duplex-cutting = Print at actual size on both sides, flipping on the long edge, and cut from mark to mark. Thick paper keeps secrets best.
duplex-standFlaps = Turn the sheet over, with the end that says Who’s Who nearest to you. Stand the flaps up, and everyone is looking at you.
fold-advice = Print at actual size on one side; fold along the dashed lines
fold-cutting = Print at actual size on one side, and cut from mark to mark. Fold each card along its dashed line, and glue it shut.
fold-standFlaps = Turn the sheet over, with these steps at the end nearest to you. Stand the flaps up, and everyone is looking at you.
testPage-title = Test page
testPage-steps = Print this on both sides at actual size, flipping on the long edge. Hold the sheet up to a light and look at the side with the numbers. In each of the two scales, find the line that lies best on the line behind it. Enter their numbers where you chose the test page.
testPage-right = Move the backs right by
testPage-down = Move them down by
gettingReady = Getting ready
aRound = A round
winning = Winning
artCredit = Made with Guesswork. Emoji: Fluent Emoji by Microsoft. Faces: after Avataaars by Pablo Stanley. Typeface: Nunito.

fearz-title = Fearz!
fearz-monsters-alien = Alien
fearz-monsters-dragon = Dragon
fearz-monsters-ghost = Ghost
fearz-monsters-mummy = Mummy
fearz-monsters-pumpkin = Pumpkin
fearz-monsters-skeleton = Skeleton
fearz-monsters-spider = Spider
fearz-monsters-vampire = Vampire
fearz-monsters-werewolf = Werewolf
fearz-monsters-witch = Witch
fearz-reactions-clap = Clap
fearz-reactions-hide = Hide
fearz-reactions-laugh = Laugh
fearz-reactions-scratch = Scratch
fearz-reactions-shiver = Shiver
fearz-reactions-sneeze = Sneeze
fearz-reactions-tongue = Tongue
fearz-reactions-wave = Wave
fearz-reactions-wink = Wink
fearz-reactions-yawn = Yawn
fearz-reactions-scream = Scream
# A “heading” is printed on top of the sheets, and a “back” on the back of each card.
fearz-monsterCards-heading = Monster cards
fearz-monsterCards-back = Monster
fearz-reactionCards-heading = Reaction cards
fearz-reactionCards-back = Reaction
fearz-fearCards-heading = Fear cards
fearz-fearCards-back = Fear
fearz-scoringCards-heading = Scoring cards
fearz-scoringCards-back = Scoring
# Marks the starting score on a Scoring card.
fearz-start = Start
# Marks the winning score on a Scoring card.
fearz-win = Win!
fearz-players = For 2 to 10 players
fearz-idea = Everyone is secretly afraid of one monster, and shows it in their own funny way. Watch the others, and work out what scares them.
fearz-withCards-ready = Take a Scoring card each and turn it so that the 2 is on top. Whenever your points change, turn it to show them.
fearz-withCards-deal = Deal everyone one Monster card and one Reaction card. Learn yours in secret, and put them face down. Shuffle all 20 Fear cards into a pile.
fearz-withCards-react = Turn the Fear cards over, one on top of another. Each time your monster is there, make your reaction without a word. No fibbing! If the pile runs out, shuffle it and carry on.
fearz-withCards-guess = At any moment, pick a player and name their monster. They say whether you are right.
fearz-withTablet-ready = Open Fearz! in Guesswork on a tablet, choose “Cards and a tablet”, and lay it where everyone can see. It turns the Fear cards and keeps the score. Everyone starts on 2 points.
fearz-withTablet-deal = Deal everyone one Monster card and one Reaction card. Learn yours in secret, and put them face down. For the easy game, use only the Alien, Dragon, Ghost, Mummy, Pumpkin and Skeleton.
fearz-withTablet-react = Watch the Fear cards on the tablet. Each time your monster is there, make your reaction without a word. No fibbing!
fearz-withTablet-guess = At any moment, pick a player and name their monster. Tell the tablet who is guessing whom, and that player taps Right or Wrong.
fearz-guessing = Guessing
fearz-verdicts = Right: you both gain a point, and the round is over. Wrong: you lose a point, though never below 0, and may not guess again until someone else has.
fearz-nextRound = When a round is over, show your cards, shuffle each kind and deal again.
fearz-winner = The first to 5 points wins. If one guess takes both players there, the guesser wins.
fearz-screamingGame = The screaming game
fearz-scream = Leave out the Reaction cards. When your monster appears, scream!
fearz-credit = An unofficial kit with its own art. Fearz! was designed by Anja Wrede and Bruno Faidutti.

whosWho-title = Who’s Who
whosWho-characterCards-heading = Character cards
whosWho-characterCards-back = Who?
whosWho-playUnits-first = Play unit 1
whosWho-playUnits-second = Play unit 2
whosWho-playUnitSteps-cut = Keep this sheet whole. Ask a grown-up to cut the three thin, straight lines outside each flap’s frame with a craft knife. Do not cut the dashed line.
whosWho-playUnitSteps-crease = Push each flap through to the other side, and crease it along the dashed line.
whosWho-playUnitSteps-press = To rule someone out, press their flap flat.
whosWho-playUnitReminder = Stand every flap up. Ask, and press flat everyone who does not fit the answer.
whosWho-yourCard = Your card, face down
whosWho-players = For 2 players
whosWho-idea = Each of you has a secret character. Ask clever questions, and be the first to work out who the other player has.
whosWho-ready = Make the two play units as their sheets explain, and take one each. Stand a book between you, so that neither sees the other’s flaps. Agree who starts, and how many wins take the match: three is a good number.
whosWho-deal = Stand all your flaps up. Shuffle the character cards, draw one each, look at it in secret and put it face down on your play unit. The other player cannot have that character, so you may close its flap.
whosWho-ask = On your turn, ask one question that can be answered with yes or no, such as “Does your character wear glasses?” The other player answers truthfully. Close the flaps of everyone who is ruled out, and the turn passes.
whosWho-calling = Calling a name
whosWho-call = When just one of your flaps is standing, you may call that name on your own turn, before or after your question. Both of you then show your cards.
whosWho-verdicts = A right call wins you the round. A wrong call gives it to the other player.
whosWho-winner = Whoever lost a round starts the next. The first to reach the agreed number of wins takes the match.
whosWho-credit = An unofficial kit with its own art. Who’s Who is a FEVA game.
# In place of fearz-withTablet-deal, with a user’s own monsters.
fearz-ownSet-deal = Deal everyone one Monster card and one Reaction card. Learn yours in secret, and put them face down. Choose this same set on the tablet. For the easy game, use only the first six monsters above.
# The same where there are only six monsters.
fearz-easySet-deal = Deal everyone one Monster card and one Reaction card. Learn yours in secret, and put them face down. Choose this same set on the tablet.
fearz-easySet-players = For 2 to 6 players
