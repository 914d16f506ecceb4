### Choosing a deck’s pictures as the monsters of Fearz!

title = Which monsters?
usual = The usual monsters
same = The same monsters as before
needs = Pets, vegetables, teachers? You need ten pictures, or six for the easy game, and no questions.
holds-whole = All the cards with these monsters, and the rules. Six to nine pictures make the easy game.
holds-tablet = These Monster cards, the Reaction cards and the rules. The tablet does the rest.
notYours = Only its maker can print a shared set. This prints the usual monsters.
# In place of print.allCards, since a small set has fewer.
allCards = All the cards
