### Choosing a deck, and what any screen may say of one.

untitled = My faces
away = The game’s server is not answering. Try again.
    .site = Part of the game did not load. Check the internet and try again.
proxyLimit = A proxy in front of the game refused the upload as too big. Ask whoever runs the server to raise its limit.
title = Which faces?
make = Make your own
# $title (Name) - a deck’s title
chosen = Faces: { $title }
# $count (Number)
# $own (Boolean) - whether this device made the deck
about =
    { $count ->
        [one]
            { $own ->
                [true] { $count } face
               *[false] { $count } face, shared with you
            }
       *[other]
            { $own ->
                [true] { $count } faces
               *[false] { $count } faces, shared with you
            }
    }
# $title (Name) - a deck’s title
edit = Edit { $title }
# $title (Name) - a deck’s title
forget = Remove { $title } from this device
ready-classic = Classic faces
ready-animals = Animals
ready-food = Food
ready-clothes = Clothes
ready-jobs = Jobs
ready-vehicles = Vehicles
# $title (Text) - one of the ready decks
copyOf = Make a copy: { $title }
ownMonsters = Your own monsters
untitledSet = My monsters
# $title (Name) - a deck’s title
monsters = Monsters: { $title }
