handOver-passTo = Weiter an { $name }
handOver-letGo = Jetzt loslassen
handOver-lookAway = Alle anderen: wegschauen!
handOver-hold = Halten und schauen
handOver-middle = Leg mich in die Mitte

deal-title = Holt eure Karten
deal-shuffle = Mischen
deal-deal = Für alle eine von jeder Sorte
deal-dealScream = Für alle je ein Monster
deal-look = Heimlich ansehen
deal-easy = Nehmt nur diese sechs
deal-ready = Wir sind bereit

table-turn = Nächste Karte umdrehen
table-tapCard = Tippe die Karte zum Umdrehen an
table-pause = Pause
table-resume = Weiter
table-peek = Spicken
table-undo = Zurück
table-undoWin = Letzten Tipp zurücknehmen
table-hint = Zum Raten tippe auf dein Tier

undo-title = Diesen Tipp zurücknehmen?
undo-points = Die Punkte sind dann wieder wie vorher.
undo-yes = Zurücknehmen
undo-no = Behalten

guess-whoPeeks = Vergessen? Tippe auf dein Tier.
guess-whom = { $name }, wessen Monster?
guess-judge = { $name }, hat { $by } recht?
guess-right = Richtig
guess-wrong = Falsch
guess-wait = Warte, bis jemand anderes geraten hat.
guess-cancel = Abbrechen
guess-onward = Weiter
