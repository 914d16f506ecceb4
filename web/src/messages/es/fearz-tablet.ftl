handOver-passTo = Pásame a { $name }
handOver-letGo = Ya puedes soltar
handOver-lookAway = ¡Que nadie más mire!
handOver-hold = Mantén para mirar
handOver-middle = Ponme en el centro

deal-title = Toma tus cartas
deal-shuffle = Baraja
deal-deal = Una de cada tipo por persona
deal-dealScream = Un Monstruo por persona
deal-look = Mira en secreto
deal-easy = Usa solo estos seis
deal-ready = ¡A jugar!

table-turn = Girar la siguiente carta
table-tapCard = Toca la carta para girarla
table-pause = Pausa
table-resume = Seguir
table-peek = Mirar
table-undo = Deshacer
table-undoWin = Deshacer el último intento
table-hint = Para adivinar, toca tu animal

undo-title = ¿Deshacer este intento?
undo-points = Los puntos vuelven a quedar como antes.
undo-yes = Sí, deshacer
undo-no = Dejarlo

guess-whoPeeks = ¿Quién se olvidó? Toca tu animal.
guess-whom = { $name }, ¿el monstruo de quién?
guess-judge = { $name }, ¿acertó { $by }?
guess-right = Acertó
guess-wrong = Falló
guess-wait = Espera a que lo intente otra persona.
guess-cancel = Cancelar
guess-onward = Seguir
