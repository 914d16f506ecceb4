title = Prova un round
skip = Salta
done = Giochiamo!

fearz-cards = Queste sono le tue carte segrete.
fearz-secret = Quando vedi il Fantasma, ridi!
fearz-mine = Ecco il tuo Fantasma! Ridi!
fearz-watch = Guarda! Panda starnutisce. Di che cosa ha paura?
fearz-calm = Qui il Fantasma non c’è. Niente paura.
fearz-again = Panda starnutisce ancora!
fearz-both = Un mostro era su tutte e due le carte. Tocca Panda.
fearz-which = Quale mostro spaventa Panda?
fearz-paid = Un punto a te, che hai osservato, e uno a Panda, che ha recitato così bene!

whosWho-hat = Chi c’è sulla carta di Gufo? Chiedi: ha il cappello?
whosWho-hatless = Sì, ha il cappello! Butta giù chi non ce l’ha.
whosWho-glasses = Ora chiedi: ha gli occhiali?
whosWho-glassesless = Sì, ha gli occhiali! Butta giù chi non li ha.
whosWho-call = Resta solo Mei. Di’ il suo nome!
whosWho-found = È Mei! Trova la carta prima che trovino la tua.
whosWho-askHat = Cappello?
whosWho-askGlasses = Occhiali?
