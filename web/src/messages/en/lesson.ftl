### A class: its pupils’ pages, the teacher’s, the projector’s and the summary.

start-pitch = Pick a deck. You get one code for up to 60 pupils, who are paired for you.
start-wordList = Make a deck from a word list
start-open = Open the class

# In place of a player’s name.
teacher = Teacher
# The same.
computer = Computer
join = Join the class
practice = Practice, until your teacher starts
nextGame = Next game
waiting-whos--who = Finding you a partner…
waiting-fearz = Finding you a table…
waiting-one--secret = The next card is coming…
# $name (Name)
partner-is = You are playing with { $name }.
# $name (Name)
partner-find = Find { $name }, and sit together.
# $name (Name)
partner-left = The computer is playing for { $name }.
paused-title = Paused
paused-text = Look at your teacher. Your game will wait.
# $count (Number)
wellDone =
    { $count ->
        [0] Thank you for playing!
        [one] Well done! You finished { $count } game.
       *[other] Well done! You finished { $count } games.
    }

trouble-gone-title = This class has gone
trouble-gone-text = It has been deleted, with all its games and names.
trouble-removed-title = Your teacher has taken you out
trouble-removed-text = If they let you back in, this page takes you there.
trouble-room_locked-title = This class is locked
trouble-room_locked-text = Ask your teacher to unlock it, and this page lets you in.
trouble-full-title = This class is full
trouble-full-text = It has 60 pupils, and cannot take more. Tell your teacher.
trouble-ended-title = The lesson is over
trouble-ended-text = Ask your teacher for a new code.

door-tell = Your teacher will let you in. This is your number.
# $count (Number)
door-waiting =
    { $count ->
        [one] { $count } device is at the door. It will see the photos.
       *[other] { $count } devices are at the door. They will see the photos.
    }
door-admitAll = Let all in
claim-tell = Tell your teacher this number, and you will get your game back.
# $number (Number)
claim-asks = Someone on device { $number } was playing on another one.
claim-who = Who is it?
move-text = The first device to open this private link becomes the teacher’s, and this one stops being so. Make it beforehand, and keep it off the projector.
move-arrived = This is now the teacher’s device.
move-used = That link has been used or replaced, so this device is not the teacher’s.
projector-be = This is the projector
projector-open = Open the projector’s page

title = Your class
# $count (Number)
counts-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
# $count (Number)
counts-away = { $count } away
# $count (Number)
counts-questions =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
# $count (Number) - finished games
counts-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# How a question divided the faces that were left.
# $yes (Number)
# $no (Number)
split = Yes for { $yes }, no for { $no }
begin = Start the lesson
game = The class plays
pause = Pause everyone
resume = Go on
# $name (Name)
ownGame-open = Your game with { $name }
ownGame-back = Back to the class
repair-label = Mix everyone
repair-title = Mix everyone up?
repair-text = Every game ends now, and new ones begin. The questions so far are kept.
part-label = New partners
part-title = Give these two new partners?
part-text = Their game ends now. Each gets the next pupil who is free, or the computer.
end-label = End the lesson
end-title = End the lesson?
end-text = Every game stops, and you get the summary.
delete-label = Delete the class
delete-title = Delete this class?
delete-text = Its names, games and questions are erased from the server, for good.

tabs-title = Show
tabs-games = Games
tabs-pupils = Pupils
tabs-questions = Questions
tabs-settings = Lesson
table-practice = Practice
# $round (Number)
table-round = Round { $round }
table-finished = finished
table-won = Winner
# $count (Number)
table-left =
    { $count ->
        [one] { $count } face left
       *[other] { $count } faces left
    }
table-stuck = Nothing has happened for a while.
# $name (Name)
table-stuckOn = { $name } may be stuck.
# $names (Name[])
table-waiting = Waiting for a game: { LIST($names, type: "conjunction") }
# $names (Name[])
table-away = Away: { LIST($names, type: "conjunction") }
pupils-none = Nobody has joined yet. Show the class the code.
pupils-rename = Rename
pupils-removeText = They are shut out until you readmit them, and the computer finishes their game.
pairs-together-label = Always pair with…
# $name (Name)
pairs-together-title = Who always plays with { $name }?
pairs-together-hint = They meet as soon as both are free.
# $one (Name)
# $other (Name)
pairs-together-rule = { $one } always plays with { $other }.
pairs-apart-label = Keep apart from…
# $name (Name)
pairs-apart-title = Who never plays with { $name }?
pairs-apart-hint = Neither of them is told.
# $one (Name)
# $other (Name)
pairs-apart-rule = { $one } never plays with { $other }.
# $rule (Text) - one of the two sentences above
pairs-undo = Undo: { $rule }
questions-hint = Tap a pin to put a question on the projector. It shows up to six.
questions-picked = On the projector
questions-latest = Latest questions
# $question (Text)
questions-pick = Show on the projector: { $question }

settings-language = Language being practised
settings-asking-title = Pupils ask
settings-asking-any-label = As they like
settings-asking-any-hint = By picture, with word tiles or by typing.
settings-asking-pictures-label = By picture
settings-asking-pictures-hint = They tap a picture, and see its sentence.
settings-asking-strips-label = With word tiles
settings-asking-strips-hint = They build each question on a sentence strip.
settings-asking-typing-label = By typing
settings-asking-typing-hint = A pupil who slips is shown the correct sentence, in private.
settings-asking-aloud-label = Aloud
settings-asking-aloud-hint = Partners sit together and talk. The game does not hear their questions.
settings-partner_answers-label = Partner answers
settings-partner_answers-hint = An untrue answer bounces back, in private.
settings-helper-label = Allow the flap helper
settings-helper-hint = It closes the flaps that an answer rules out.
settings-coach-label = Allow the coach
settings-coach-hint = It suggests a good question.
settings-teacher_plays-label = I play the odd one out
settings-teacher_plays-hint = Otherwise the computer does.
settings-animal_names-label = Animal names only
settings-animal_names-hint = Pupils type no name, and see none.
settings-show_names-label = Names on the projector
settings-show_names-hint = Also beside the questions that you pick.
settings-locked-label = Lock the class
settings-locked-hint = No new device comes in.
settings-hide_code-label = Hide the code
settings-hide_code-hint = On every screen.
settings-timing = The board’s size, asking aloud and Partner answers count from each pair’s next game. The rest count at once.

report-title = Summary of the lesson
report-print = Print
report-csv = Save as a spreadsheet
# The spreadsheet’s file name.
report-file = class-questions
report-again = Same lesson, new class
report-carryOn = Carry on with this class
report-explained = A split shows for how many of the faces left the answer would be yes (✓) and no (✗). Half and half is 100% even. Practice questions are included.
report-commonest = Commonest slips
# $count (Number)
report-wins = { $count } won
# $percent (Number)
report-evenness = splits { $percent }% even
report-columns-pupil = Pupil
report-columns-game = Game
report-columns-table = Game number
report-columns-typed = As typed
report-columns-read = As read
report-columns-answer = Answer
report-columns-split = Split
report-columns-yes = Faces for yes
report-columns-no = Faces for no
report-columns-even = Evenness (%)
report-columns-slip = Slips
report-columns-better = Correct sentence
report-slips-two_helpers = Two helping verbs
report-slips-wrong_helper = The wrong helping verb
report-slips-no_helper = No helping verb
report-slips-word_order = Word order
report-slips-agreement = Agreement
report-slips-verb_form = The verb’s form
report-slips-article = Articles
report-slips-spelling = Spelling
report-slips-not_a_sentence = Not a whole sentence
settings-own_monsters-label = Our own monsters
settings-own_monsters-hint = Fearz! uses the first ten pictures of this deck.
