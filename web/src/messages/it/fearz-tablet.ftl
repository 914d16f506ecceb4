handOver-passTo = Passa a { $name }
handOver-letGo = Ora lascia
handOver-lookAway = Gli altri non guardino!
handOver-hold = Tieni premuto e guarda
handOver-middle = Mettimi al centro

deal-title = Prendete le carte
deal-shuffle = Mescolate
deal-deal = Una per tipo a testa
deal-dealScream = Un Mostro a testa
deal-look = Guardate in segreto
deal-easy = Usate solo questi sei
deal-ready = Ci siamo

table-turn = Gira la prossima carta
table-tapCard = Tocca la carta per girarla
table-pause = Pausa
table-resume = Riprendi
table-peek = Sbircia
table-undo = Annulla
table-undoWin = Annulla l’ultimo tentativo
table-hint = Per indovinare, tocca il tuo animale

undo-title = Annullare il tentativo?
undo-points = I punti tornano com’erano prima.
undo-yes = Annullalo
undo-no = Tienilo

guess-whoPeeks = Chi non ricorda? Tocca il tuo animale.
guess-whom = { $name }, il mostro di chi?
guess-judge = { $name }, { $by } ha indovinato?
guess-right = Giusto
guess-wrong = Sbagliato
guess-wait = Aspetta che provi qualcun altro.
guess-cancel = Annulla
guess-onward = Continua
