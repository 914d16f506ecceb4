handOver-passTo = Passe à { $name }
handOver-letGo = Tu peux lâcher
handOver-lookAway = Les autres, on ne regarde pas !
handOver-hold = Appuie pour voir
handOver-middle = Pose-moi au milieu

deal-title = Prenez vos cartes
deal-shuffle = Mélange
deal-deal = Une de chaque par personne
deal-dealScream = Un Monstre par personne
deal-look = Regarde en secret
deal-easy = Prends juste ces six-là
deal-ready = On y va

table-turn = Retourner la carte suivante
table-tapCard = Touche la carte pour la retourner
table-pause = Pause
table-resume = Reprendre
table-peek = Revoir
table-undo = Annuler
table-undoWin = Annuler le dernier essai
table-hint = Pour deviner, touche ton animal

undo-title = Annuler cet essai ?
undo-points = Les points redeviennent comme avant.
undo-yes = Oui, annuler
undo-no = Le garder

guess-whoPeeks = Qui a oublié ? Touche ton animal.
guess-whom = { $name }, le monstre de qui ?
guess-judge = { $name }, { $by } a raison ?
guess-right = Vrai
guess-wrong = Faux
guess-wait = Attends que quelqu’un d’autre essaie.
guess-cancel = Annuler
guess-onward = Continuer
