open = Stampa e gioca
openTablet = Stampa le carte
title = Stampa e gioca
cards = Quali carte
allCards = Tutte le 50 carte
tabletCards = Solo per il tablet

holds-fearz = Carte Mostro, Reazione, Paura e Punti, e le regole. Si gioca senza schermo.
holds-tablet = 10 carte Mostro, 10 carte Reazione e le regole. Al resto pensa il tablet.
holds-whos--who = 18 carte Personaggio, due tabelloni con le caselle e le regole.

ownDeck = Le tue { $count } carte Personaggio, due tabelloni con le caselle e le regole.
notYourDeck = Solo chi lo ha creato può stampare un mazzo condiviso. Qui stampi i volti classici.
making = Preparo il PDF…
paper = Foglio
a4 = A4
letter = Letter
lowInk = Meno inchiostro
lowInkHint = Le stesse immagini, su carte bianche con il retro semplice.
advice = Stampa a dimensioni reali, fronte-retro sul lato lungo. Meglio usare carta spessa.
download = Scarica il PDF
readyDeck = { $title }: le carte, due tabelloni con le caselle e le regole.

fold = Stampa su un solo lato
foldHint = Ogni carta si piega e si incolla.
foldAdvice = Stampa a dimensioni reali su un solo lato.
offset = Fronte e retro non coincidono?
testPage = Scarica la pagina di prova
right = Sposta il retro a destra di
down = Spostalo in basso di
millimetres = { $length } mm
