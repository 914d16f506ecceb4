### Why the game refused what a player tried.
### Arguments are the fields of one object.

malformed = The game did not understand that. Load the page again.
say_hello = The game is still connecting. Try again.
no_such_room = This room is not there any more.
room_damaged = This room’s saved game cannot be read.
not_saved = That could not be saved, so it did not happen. Try again.
    .site = This browser does not let Guesswork store anything. Allow site data, or leave private browsing.
upgrading = That needs the server’s update to finish. Try again in a little while.
not_host = Only the host can do that.
not_yours = That is someone else’s seat.
no_such_player = That player has left.
# $most (Number)
room_full = All { $most } seats are taken.
already_seated = You already have a seat.
avatar_taken = Someone else has that animal. Pick another.
game_under_way = The game has begun. That has to wait for the lobby.
no_game = The game has not started.
no_record = A game can be saved once it is finished.
no_computers = Computer players cannot join this way of playing.
one_device = This game is played on the host’s device.
players_do_not_fit = That way of playing does not suit these players. Free some seats first.
room_locked = The host has locked this room.
# $most (Number)
room_crowded = This room already has { $most } people watching.
# $most (Number)
too_many_tabs = A room can be open in at most { $most } tabs.
removed = The host has removed you from this room.
not_admitted = The host has not let you in yet.
turned_away = The host did not let you in.
no_such_deck = This deck is not there any more, or its link was switched off.
    .site = This deck is not on this device. Its zip brings it back.
no_such_photo = That photo is not there any more.
not_your_deck = This link plays the deck, but cannot change it.
deck_changed = This deck has been changed somewhere else.
deck_damaged = This deck cannot be read.
uploads_off = Making decks is switched off here.
decks_full = There is no space for more decks here.
    .site = This device is full. Make some space, then try again.
photos_full = There is no space for more photos here.
# $most (Number)
file_too_big = That file is too big. The most is { $most } MB.
busy = Lots of files are arriving. Try again in a moment.
too_many_tries = Too many wrong codes. Wait a minute, then try again.
server_full = The game is full right now. Try again in a little while.
wrong_origin = The game does not accept this address. Ask for a new link.
too_big = That was too long to send. Make it shorter.
too_fast = Not so fast! Wait a moment, then try again.
history_full = This room has no space for more moves. Open a new one.
too_many_changes = Too much has been changed from here. Try again later.
too_many_rooms = Too many rooms have been opened from here. Wait a minute, then try again.
no_free_text = The host has switched typing off.
not_away = That player is back in their seat.
host_stays = The host cannot be removed.
# $least (Number)
too_few_players = This game needs at least { $least } players.
# $most (Number)
too_many_players = This way of playing takes at most { $most } players.
# $least (Number)
# $most (Number)
out_of_range = Pick a number from { $least } to { $most }.
no_such_seat = That player is not here any more.
not_seated = You are watching, so you cannot do that.
no_such_card = That card is not in this game.
game_over = This game is over.
no_round = Wait for the next round.
round_under_way = The round has already begun.
stale = The game has moved on.
bad_deal = Those cards cannot be dealt.
not_in_this_mode = That is not part of this way of playing.
still_looking = Someone is still looking at their cards.
already_ready = Your cards are already down.
not_in_pile = That Fear card is not in the pile.
no_fear_card = Wait for the first Fear card.
already_reacted = You have already chosen for this card.
look_again = Look again! Is your monster there, and what is your reaction?
own_monster = Guess someone else’s monster, not your own.
must_wait = Wait until someone else has made a guess.
too_late = Someone was quicker! That guess cost you nothing.
nothing_to_undo = There is no guess to take back.
not_your_turn = It is not your turn yet.
already_asked = You have asked your question for this turn.
awaiting_answer = Wait for the answer first.
nothing_to_answer = There is no question to answer.
no_such_character = That character is not in this deck.
no_such_trait = This deck cannot answer that question.
empty_question = Pick something to ask about first.
# $most (Number)
question_too_big = A question can have at most { $most } parts.
# $most (Number)
words_too_long = Keep your question to { $most } letters or fewer.
not_one_flap = To make a call, leave just one flap open.
not_the_open_flap = You can only call the face on your open flap.
deck_unfinished = That deck cannot be played yet. Finish it in the editor first.
nobody_waiting = Nobody is waiting for that seat.
no_such_team = That team is not in this game.
# $most (Number)
too_many_proposals = There are { $most } ideas already. Vote for one of them.
no_such_proposal = Nobody is voting for that any more.
not_the_asker = Someone else closes the vote in this turn.
is_a_class = That is the code of a class.
# $most (Number)
class_full = The class is full: it has { $most } pupils.
paused = The lesson is paused.
lesson_over = The lesson is over.
# $count (Number)
too_few_pictures = Fearz! needs 10 pictures, or 6 for the easy game. This set has { $count }.
not_alone = Someone else is playing too.
