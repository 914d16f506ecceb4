## Each monster with its article.

-the-alien = l’Alieno
-the-dragon = il Drago
-the-ghost = il Fantasma
-the-mummy = la Mummia
-the-pumpkin = la Zucca
-the-skeleton = lo Scheletro
-the-spider = il Ragno
-the-vampire = il Vampiro
-the-werewolf = il Lupo mannaro
-the-witch = la Strega

##

monsters-alien = Alieno
monsters-dragon = Drago
monsters-ghost = Fantasma
monsters-mummy = Mummia
monsters-pumpkin = Zucca
monsters-skeleton = Scheletro
monsters-spider = Ragno
monsters-vampire = Vampiro
monsters-werewolf = Lupo mannaro
monsters-witch = Strega

reactions-clap = Applauso
reactions-hide = Copriti
reactions-laugh = Risata
reactions-scratch = Grattati
reactions-shiver = Brivido
reactions-sneeze = Etciù!
reactions-tongue = Lingua
reactions-wave = Saluto
reactions-wink = Occhiolino
reactions-yawn = Sbadiglio
reactions-scream = Urlo

monsterCard = Carta Mostro: { WORD($monster, from: "monsters") }
reactionCard = Carta Reazione: { WORD($reaction, from: "reactions") }
fearCard = Carta Paura { $turned }: { LIST(WORD($shown, from: "monsters")) }
fearPile = Le carte Paura, coperte
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
secondsLeft =
    { $seconds ->
        [one] Ancora { $seconds } secondo
       *[other] Ancora { $seconds } secondi
    }

prompt-look = Ssst! È un segreto.
prompt-waitingFor = Aspettiamo { $name }…
prompt-waitingForMany = Aspettiamo { $count } persone…
prompt-starting = Sta arrivando…
prompt-choose = C’è il tuo mostro?
prompt-watch = Chi ha avuto paura?
prompt-paused = In pausa
prompt-deal = Date le carte!
prompt-round = Round { $round }

hand-yours = Le tue carte
hand-remember = Quando vedi questo mostro, reagisci così!
hand-rememberScream = Quando vedi questo mostro, urla!
hand-noPeeking = Ricorda bene: non potrai più guardare.
hand-putDown = Coprile
hand-putDownOne = Coprila
hand-peek = Tieni premuto per vedere le carte
hand-hold = Premi
hand-down = Le tue carte sono coperte. Non sbirciare!

seats-title = Giocatori
seats-looking = { $name } sta ancora guardando.
seats-ready = { $name } ha finito.
seats-chosen = { $name } ha scelto.
seats-waiting = { $name } deve aspettare per indovinare.
seats-did =
    { $choice ->
        [pass] { $name } mantiene la calma.
        [clap] { $name } applaude.
        [hide] { $name } si copre.
        [laugh] { $name } ride.
        [scratch] { $name } si gratta.
        [shiver] { $name } trema.
        [sneeze] { $name } starnutisce.
        [tongue] { $name } fa la linguaccia.
        [wave] { $name } saluta.
        [wink] { $name } fa l’occhiolino.
        [yawn] { $name } sbadiglia.
        [scream] { $name } urla.
       *[none] { $name } non ha fatto in tempo.
    }

react-title = La tua reazione
react-pass = Non c’è
react-lesson = C’è il tuo mostro? Tocca la tua reazione. Se no, la faccia calma.
react-lookAgain = Guarda meglio! C’è il tuo mostro? Qual è la tua reazione?
react-lookAgainScream = Guarda meglio! C’è il tuo mostro?

together-act = C’è il tuo mostro? Reagisci!
together-scream = C’è il tuo mostro? Urla!
together-lookUp = Guarda il grande schermo
together-cardHere = Mostra la carta qui
together-dealt = Abbiamo le carte
together-next = Altra carta
together-pause = Pausa
together-resume = Riprendi

guess-hint = Sai il mostro di qualcuno? Tocca il suo animale!
guess-notYet = Si inizia quando tutti sono pronti.
guess-watching = Stai guardando.
guess-open = Indovina il mostro di { $name }
guess-which = Quale mostro spaventa { $name }?
guess-wrong =
    { $monster ->
        [none] No, { $by }! Non è il mostro di { $name }.
       *[other] No, { $by }! { CAPITAL(WORD($monster, from: "-the")) } non spaventa { $name }.
    }
guess-right =
    { $monster ->
        [none] { $by } ha scoperto il mostro di { $name }!
       *[other] { $by } ha scoperto il mostro di { $name }: { WORD($monster, from: "-the") }!
    }
guess-confirm = Indovina!
guess-youWait = Non hai indovinato. Puoi riprovare dopo qualcun altro.

reveal-bothScore = Un punto a entrambi.
reveal-cards = Le carte di tutti
reveal-points = I punti di tutti
reveal-gained = +1
reveal-next = Nuovo round
reveal-finish = Chi ha vinto?

lookBack-title = Rivedi
lookBack-thinking = Rigiriamo le carte…
lookBack-gone = Quel round è stato messo via.
lookBack-cards = Le carte del round
lookBack-known = La carta { $turned } ha svelato il mostro di { $name }!
lookBack-lucky = Le carte non l’avevano ancora svelato. Che coraggio!
lookBack-yourOwn = Tu avevi { WORD($monster, from: "-the") }, quindi era un altro mostro.
lookBack-theirOwn = { $name } aveva { WORD($monster, from: "-the") }, e sapeva che era un altro mostro.
lookBack-from = È stato un round lungo: partiamo dalla carta { $turned }.
lookBack-here = Che paura! Il mostro è su questa carta.
lookBack-notHere = Nessuna paura. Il mostro non è su questa carta.
lookBack-nothingNew = Questa carta non dice niente di nuovo.
lookBack-slip = Ops! Era una svista: la saltiamo.
lookBack-taken = Qualcun altro deve avere { LIST(WORD($taken, from: "-the")) }.
lookBack-suspects = Può ancora essere: { LIST(WORD($suspects, from: "monsters"), type: "disjunction") }
lookBack-moment = Ne resta uno solo!
lookBack-dealt = Il nuovo round è pronto.

notes-title = Promemoria
notes-keep = Ricorda per me
notes-hint = Tiene qui le carte e le reazioni del round, solo per te.
notes-earlier = Carte già uscite
notes-empty = Le carte compariranno qui man mano che escono.

options-easy-label = Gioco facile
options-easy-hint = Sei mostri, fino a sei giocatori.
options-scream-label = Urlano tutti
options-scream-hint = Niente carte Reazione da ricordare.
options-look_again-label = Guarda meglio
options-look_again-hint = Chi sbaglia reazione può riprovare.
options-no_peeking-label = Non si sbircia
options-no_peeking-hint = Una volta coperte, le carte restano coperte.
options-timer = Tempo per reagire
options-timerOff = Libero
options-pace = Prossima carta Paura
options-paceOff = Al tocco
options-seconds = { $seconds } secondi
options-secondsShort = { $seconds } s

howTo-secret-title = Hai un segreto
howTo-secret-text = Un mostro ti fa paura, e tu lo mostri a modo tuo. Ricorda tutte e due le cose!
howTo-react-title = C’è il tuo mostro?
howTo-react-text = Se è sulla carta Paura, fai la tua reazione: mimala, o toccala se hai i pulsanti.
howTo-watch-title = Osserva gli altri
howTo-watch-text = Chi ha avuto paura, e chi no? Quale mostro c’era ogni volta?
howTo-guess-title = Indovina quando vuoi
howTo-guess-text = Tocca un giocatore, un mostro e poi «Indovina!». Se sbagli, perdi un punto e aspetti che provi qualcun altro.
howTo-win-title = Con cinque punti vinci
howTo-win-text = Parti da due. Se indovini, un punto va a te e uno a chi hai scoperto.

own-wrong = No, { $by }! «{ $monster }» non spaventa { $name }.
own-right = { $by } ha scoperto il mostro di { $name }: { $monster }!
own-monsterCard = Carta Mostro: { $monster }
own-reactionCard = Carta Reazione: { $reaction }
own-fearCard = Carta Paura { $turned }: { LIST($shown) }
own-yourOwn = Tu avevi «{ $monster }», quindi era un altro mostro.
own-theirOwn = { $name } aveva «{ $monster }», e sapeva che era un altro mostro.
own-taken = Qualcun altro deve avere { LIST($taken) }.
own-suspects = Può ancora essere: { LIST($suspects, type: "disjunction") }
