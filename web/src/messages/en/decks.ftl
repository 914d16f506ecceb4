### The deck editor.

title = Your deck
deckName = Name of the deck
play = Play
undo = Undo
done = Done
cancel = Cancel
unopened = This deck cannot be opened
forget = Remove it from this device

tabs-title = Part of the deck
tabs-faces = Faces
tabs-traits = Traits
tabs-share = Share

saving-saved = Saved
saving-busy = Saving…
# $count (Number)
saving-photos =
    { $count ->
        [one] Saving { $count } photo…
       *[other] Saving { $count } photos…
    }
saving-away = Kept on this device
saving-awayHint = The server is not answering. Your work is saved when it is back.
    .site = Part of the editor did not load. Your work is saved when the internet is back.
saving-fleeting = The server is not answering. Keep this page open, or new photos are lost.
    .site = Part of the editor did not load. Keep this page open, or new photos are lost.
saving-failed = Not saved


faces-list = Faces
faces-invite = Your family, your class, your team
# $fewest (Number)
# $most (Number)
faces-guide = Pick { $fewest } to { $most } photos, one face in each.
faces-addPhotos = Add photos
faces-addName = Add a name
# $count (Number)
faces-added = Photos added: { $count }
# $number (Number)
faces-numbered = Face { $number }
# $done (Number)
# $total (Number)
faces-progress = Photo { $done } of { $total }
# $count (Number) - how many faces are still needed
faces-more = Add { $count } more to play.
# $count (Number)
faces-ready =
    { $count ->
        [one] { $count } face. Tap a name or a photo to change it.
       *[other] { $count } faces. Tap a name or a photo to change it.
    }
# $most (Number)
faces-full = A deck holds { $most } faces at most.
faces-name = Name
# $number (Number)
faces-nameOf = Name { $number }
# $name (Name)
faces-open = Picture of { $name }
faces-faults-missing = Needs a name
faces-faults-repeated = Same name
faces-mend-missing = Everyone needs a name.
faces-mend-repeated = Two have the same name. Add an initial.
faces-remove = Remove
# $name (Name)
faces-removed = Removed { $name }
faces-refused = Not added
faces-dismiss = Dismiss
# This and the next four follow a file’s name, in faces-trouble.
faces-troubles-heic = is a HEIC photo. Save it as a JPEG, or take a screenshot of it.
faces-troubles-other = is not a JPEG or PNG picture. Take a screenshot of it, and add that.
faces-troubles-damaged = cannot be read. Try another copy.
faces-troubles-huge = is too large. Save a smaller copy.
faces-troubles-full = does not fit: the deck is full.
# $file (Name) - a file’s name
# $trouble (Text) - from the troubles above
faces-trouble = { $file } { $trouble }

crop-frame = Drag the photo, or move it with the arrow keys
crop-zoom = Zoom
crop-zoomIn = Zoom in
crop-zoomOut = Zoom out
crop-rotate = Rotate
crop-replace = Other photo
crop-add = Add a photo
crop-noPhoto = No photo
crop-changed = Picture changed

traits-list = Traits
traits-optional = Traits are optional
traits-optionalHint = You can play already. With traits, you also get picture questions.
traits-needFaces = Add some faces first.
traits-add = Add a trait
traits-own = Your own word
traits-ownHint = Such as “doctor”, or “pet: cat”.
traits-addOwn = Add
traits-who = Tap everyone who has it.
# $label (Name) - a trait, such as “Glasses”
# $count (Number)
traits-count =
    { $count ->
        [one] { $label }, { $count } face
       *[other] { $label }, { $count } faces
    }
traits-rename = Rename
traits-trait = Trait
traits-word = Word
traits-taken = The deck already has that one.
traits-delete = Delete the trait
# $label (Name) - a trait, such as “Glasses”
traits-deleted = Deleted { $label }

report-title = How good is this deck?
report-unready = Shown once the deck can be played.
report-apart = Traits tell everyone apart
# $mean (Number) - questions needed on average; TENTHS rounds it to one decimal place
# $floor (Number) - the lowest mean that any deck of this size can have
# $exact (Boolean) - false if the mean is only an upper bound
report-mean =
    { $exact ->
        [true] A face is found in { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } questions on average. The best possible is { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
       *[false] A face is found in at most { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } questions on average. The best possible is { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
    }
report-twins = Twins
report-twinsHint = No trait tells these apart yet. You can still play.
# $names (Name[]) - names of faces
report-names = { LIST($names) }
# $traits (Name[])
report-useless =
    { COUNT($traits) ->
        [one] { LIST($traits) } tells nobody apart.
       *[other] { LIST($traits) } tell nobody apart.
    }

share-keepHint = Browsers can forget. Keep your private link, to get this deck back.
    .site = This deck is only on this device. Safari erases it after a week without a visit, unless you made it in the app on the home screen. Keep a zip, to be safe.
share-privateTitle = Your private link
share-privateHint = Keep it somewhere safe: phones erase what sites store, and only this link brings the deck back. Whoever has it can change the deck.
share-playTitle = Play link
share-playHint = Others can play this deck and see its photos, but not change it.
# $link (Text) - the title of a link
share-qr = QR code: { $link }
share-offTitle = Switch the play link off?
share-offText = It stops working for everyone. Games that have begun go on.
share-off = Switch off
share-delete = Delete the deck
share-deleteTitle = Delete this deck?
share-deleteText = Its names and photos are erased, and its links stop working. This cannot be undone.
    .site = Its names and photos are erased from this device, with the games that use it. This cannot be undone.
share-deleteYes = Delete
share-deleted = The deck is deleted.

files-title = Files
files-import = Import a file
files-importHint = A spreadsheet, JSON or a deck’s zip. It adds to the deck, matching by name.
files-reading = Reading…
files-zip = Save as zip
files-csv = Save as CSV
files-imported = Imported
files-refused = Not imported
files-unchanged = Your deck has not changed.
# $added (Number)
# $matched (Number) - how many faces of the file were already in the deck
files-summary =
    { $added ->
        [one] { $added } face
       *[other] { $added } faces
    } added, and { $matched } matched by name.
# $names (Name[]) - names of faces
files-differing = The file disagrees about { LIST($names) }. What was here has been kept.
files-overrule = Use the file’s version
# $names (Name[]) - names of faces
files-leftOut = There was no room for { LIST($names) }.

words-open = Type a list of words
words-label = Words, one on each line
words-example = cat, dog, horse, cow
words-hint = Each word becomes a card, with a picture if we have one.
words-make = Make the cards
# $added (Number)
# $pictured (Number)
words-added = Added: { $added }. With a picture: { $pictured }.
words-find = Find pictures
# $count (Number)
words-found = Pictures found: { $count }

library-search = Search for a picture
library-matches = Pictures
library-none = No picture has that name. Try another word.
library-failed = The pictures did not load. Try again.
library-letters = Letters instead

cards-label = The cards show
cards-people = People
cards-things = Things

sentences-title = Questions
sentences-change = Change words or picture
sentences-kind = Kind of trait
sentences-guessed = Let the game choose
sentences-kinds-is = is…
sentences-kinds-is_a = is a…
sentences-kinds-has = has…
sentences-kinds-wears = wears…
sentences-kinds-can = can…
sentences-kinds-does = does something
sentences-kinds-lives_in = lives in…
sentences-kinds-colour = its colour is…
sentences-kinds-its = its … is…
sentences-hint = Or write the sentences yourself.
sentences-question = Question
sentences-yes = If it is so
sentences-no = If it is not

clash-title = Changed somewhere else too
clash-text = Which one is right?
# $name (Name)
# $trait (Text)
clash-about = { $name }: { $trait }
clash-mine = Here
clash-theirs = Elsewhere
clash-stays = Keep, with its changes
clash-nothing = None
clash-yes = Yes
clash-settled = Your choice is kept

# $count (Number)
# $names (Name[]) - the first few
match-byName = Photos matched by name: { $count }, such as { LIST($names) }
# $count (Number) - photos without a name
match-open = Match photos to names ({ $count })
match-title = Who is this?
# $count (Number)
match-left = Photos left: { $count }
match-skip = Skip
match-first = Match the photos to the names, and the deck is saved. Until then it is kept on this device.
# $name (Name)
match-placed = { $name } has a photo now
match-join = Join with another face
# $name (Name)
match-sameAs = Which one is also { $name }?
# $one (Name)
# $other (Name)
match-joined = Joined { $one } and { $other }

table-title = Check the table
table-take = Import
table-sheet = Sheet
table-names = Names from
table-sideways = Turn it sideways
table-sidewaysHint = For a table with the names along the top.
# $purpose (Text) - from the purposes below
# $sample (Name[]) - a few of its cells
table-column = { $purpose } · { LIST($sample, type: "unit") }
table-purposes-names = Names
table-purposes-trait = A trait
table-purposes-pictures = Pictures
table-purposes-surnames = Surnames, left out
table-purposes-row_numbers = Row numbers, left out
table-purposes-ids = Ids, left out
table-purposes-addresses = Files or links, left out
table-purposes-remarks = Remarks, left out
table-purposes-private = Looks private, left out
table-purposes-unwanted = Left out
# $taken (Number)
# $count (Number)
table-rows = Faces to take: { $taken } of { $count }
# $row (Number)
table-row = Row { $row }
# $most (Number)
table-first = The first { $most }
table-all = All
table-none = None
# $most (Number)
table-tooMany = A deck holds { $most } faces at most. Choose them below.

share-deviceOnly = This link works only on this device. For other devices, connect to a network and start Guesswork without --listen.
share-forget = Forget on this device
share-forgetText = The deck stays on the server, and only your private link opens it again, so keep that first. If the play link is on, this device can still play. Clear the browser’s history too, if the link was opened here.
share-forgetYes = Forget
share-forgotten = This device can no longer change the deck.
tabs-monsters = Monsters
tabs-reactions = Reactions
set-invite = Your pets, your drawings, your teachers
set-guide = Pick ten pictures, or six for the easy game. You need no questions.
# $count (Number)
set-more = Add { $count } more with a picture for the easy game.
# $count (Number)
set-easy = Enough for the easy game. Add { $count } more with a picture for the whole game.
set-ready = Ready! The first ten with a picture are your monsters.
reactions-guide = Where you act the reactions out, you can have your own, such as “Hop on one leg”. Type over any of them, then tap its picture.
# $reaction (Text) - one of the usual reactions
reactions-inPlaceOf = In place of “{ $reaction }”
# $reaction (Text) - one of the usual reactions
reactions-picture = Picture in place of “{ $reaction }”
reactions-lacksWords = Say what to do
reactions-lacksPicture = Add a picture
reactions-restore = As it was
# $reaction (Text) - one of the usual reactions
reactions-restored = “{ $reaction }” is back
