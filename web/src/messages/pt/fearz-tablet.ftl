handOver-passTo = Passe para { $name }
handOver-letGo = Agora solte
handOver-lookAway = Os outros não podem olhar!
handOver-hold = Segure para ver
handOver-middle = Ponha-me no meio

deal-title = Peguem as cartas
deal-shuffle = Embaralhem
deal-deal = Uma de cada por pessoa
deal-dealScream = Um Monstro por pessoa
deal-look = Olhem em segredo
deal-easy = Usem só estes seis
deal-ready = Tudo pronto

table-turn = Virar a próxima carta
table-tapCard = Toque na carta para virar
table-pause = Pausa
table-resume = Continuar
table-peek = Espiar
table-undo = Desfazer
table-undoWin = Desfazer o último palpite
table-hint = Um palpite? Toque no seu animal

undo-title = Desfazer este palpite?
undo-points = Os pontos voltam a ser como antes.
undo-yes = Desfazer
undo-no = Manter

guess-whoPeeks = Quem esqueceu? Toque no seu animal.
guess-whom = { $name }, o monstro de quem?
guess-judge = { $name }, { $by } acertou?
guess-right = Acertou
guess-wrong = Errou
guess-wait = Espere outra pessoa dar um palpite.
guess-cancel = Cancelar
guess-onward = Continuar
