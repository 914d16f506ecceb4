face =
    { COUNT($features) ->
        [0] { $name }
       *[other] { $name }: { JOIN($features, with: ", ") }
    }
board = Le tue caselle
boardKeys = Con i tasti freccia ti sposti tra le caselle. Una casella premuta è giù; premila ancora per alzarla.
flapsUp =
    { $count ->
        [one] { $count } casella è alzata.
       *[other] { $count } caselle sono alzate.
    }
nextStep = Che cosa fare ora
everybody = I personaggi
yourCard = La tua carta
yourCardIs = La tua carta è { $face }
fitting = Chi corrisponde alle risposte di { $name }
ruledOut = { $face } (carta esclusa)
scores = Punti
score = Vittorie di { $name }: { $wins } su { $target }.
left = Ancora { $count }
leftFor =
    { $count ->
        [one] Con le risposte di { $name } resta { $count } volto.
       *[other] Con le risposte di { $name } restano { $count } volti.
    }

verdicts-yes = Sì
verdicts-no = No
verdicts-unclear = Non saprei

news-title = Ultime domande
news-youNone = Chi c’è sull’altra carta? Chiedi e scoprilo!
news-none = { $name } non ha ancora chiesto niente.
news-asked = { $name } ha chiesto: { $question }
news-aloud = Una domanda a voce.
news-yes = La risposta è sì.
news-no = La risposta è no.
news-unclear = Era difficile da dire, quindi non conta.
news-computerUnclear = Il computer non sa rispondere. Il turno non è perso.
news-waiting = Ancora nessuna risposta…

these-question = È tra questi volti?
these-answer =
    { $yes ->
        [true] Sì, c’è.
       *[false] No, non c’è.
    }
these-yourCard =
    { $yes ->
        [true] Sì, la tua carta è illuminata.
       *[false] No, la tua carta non è illuminata.
    }
these-more = +{ $count }
these-names = { LIST($names) }

history-title = Domande fatte
history-empty = In questo round nessuno ha ancora fatto domande.

helper-title = Aiuti
helper-label = Abbassa le caselle per me
helper-hint = Dopo una domanda con immagini o volti, le caselle escluse cadono da sole.

status-ask = Tocca a te! Fai una domanda.
status-askAloud = Chiedi a voce. Abbassa le caselle.
status-listen = Chiede { $name }. Guarda la tua carta!
status-pass = Hai finito? Passalo.
status-askAgain = Tocca a te! Cambia domanda.
status-close = Abbassa le caselle, poi passa.
status-end = Hai finito? Passa il turno.
status-noneOpen = Sono tutte giù. Tocca per alzarle.
status-onlyOwn = È la tua carta! Alzane altre.
status-check = Prima controlla le caselle.
status-call =
    { $name ->
        [none] Resta un solo volto. Di’ il nome!
       *[other] Resta solo { $name }. Dillo!
    }
status-pick = Tocca i volti per la domanda.
status-pickCall = Chi è? Tocca il suo volto.
status-answer = Una domanda per te!
status-turn = Tocca a { $name }.
status-waiting = Aspettiamo che { $name } risponda.
status-between = Si possono dare le carte.

actions-ask = Chiedi
actions-faces = Scegli volti
actions-words = Parole tue
actions-pictures = Con le immagini
actions-strips = Tessere
actions-end = Fine turno
actions-done = Fatto
actions-callNow = Di’ il nome
actions-call =
    { $name ->
        [none] Di’ il nome
       *[other] Dico: { $name }
    }
actions-these = È tra questi volti?
actions-answer = Rispondi
actions-deal = Dai le carte

handOver-passTo = Passa a { $name }
handOver-noPeeking = Non sbirciare, { $name }!
handOver-hold = Tieni premuto
handOver-keepHolding = Ancora un po’…
handOver-remind = La carta di { $name }
handOver-remember = Ricorda la tua carta!

ask-title = Chiedi con le immagini
ask-pictures = Immagini
ask-empty = Tocca un’immagine per fare una domanda.
ask-join = Quante immagini
ask-joins-one = Solo una
ask-joins-all = E
ask-joins-any = O
ask-not = Non
ask-negate = Non: { $feature }
ask-most = Una domanda può avere al massimo { $most } immagini.
ask-send = Chiedi!
ask-asked = (già chiesto)

words-title = Chiedi con parole tue
words-label = La tua domanda
words-placeholder = Ha l’aria assonnata?
words-hint = Fai una domanda a cui si risponde sì o no.
words-count = { $used } su { $most }
words-aloud = La dico a voce

prompt-title = { $name } fa una domanda sulla tua carta
prompt-aloud = Ascolta la domanda, poi guarda la tua carta.
prompt-lookAgain = Guarda meglio la tua carta. Questo lo vedi solo tu.

call-warning = Se è giusto, vinci il round. Se no, lo perdi.
call-ownCard = È la tua carta: con questo nome perderesti il round.
call-yes = Sì, lo dico!
call-no = Non ancora

reveal-youWin = Hai vinto il round!
reveal-wins = { $name } vince il round!
reveal-youCalled =
    { $right ->
        [true] Hai detto { $face }, ed è giusto!
       *[false] Hai detto { $face }, ma è sbagliato.
    }
reveal-called =
    { $right ->
        [true] { $name } ha detto { $face }, ed è giusto!
       *[false] { $name } ha detto { $face }, ma è sbagliato.
    }
reveal-gamble = { $name } aveva dei dubbi, e ha rischiato!
reveal-noPoint = In questa partita danno punti solo i nomi giusti.
reveal-cardOf = La carta di { $name }
reveal-next = Nuovo round
reveal-finish = Chi ha vinto?

options-deck =
    { $part ->
        [none] { $count } personaggi
       *[other] Ogni partita usa { $part } personaggi su { $count }.
    }
options-target = Round da vincere
options-first = Chi inizia
options-seat = Posto { $number }
options-earlyCall = Nome in anticipo
options-earlyCallHint = Al tuo turno puoi dire un nome, anche con tante caselle alzate.
options-identifications = Punti solo ai nomi giusti
options-identificationsHint = Un nome sbagliato fa perdere il round, ma non dà punti a nessuno.
options-partnerAnswers-label = Rispondete voi
options-partnerAnswers-hint = Vi rispondete a vicenda, e il gioco controlla.

howToPlay-card-title = Una carta segreta a testa
howToPlay-card-text = Tieni nascosta la tua. Riesci a scoprire chi c’è sull’altra?
howToPlay-ask-title = Fai una domanda
howToPlay-ask-text = Al tuo turno, tocca un’immagine per chiedere. La risposta è sì o no.
howToPlay-close-title = Butta giù le caselle
howToPlay-close-text = Niente cappello? Allora giù tutti i cappelli! Tocca una casella per abbassarla o rialzarla.
howToPlay-call-title = Ne resta una? Di’ il nome!
howToPlay-call-text = Se il nome è giusto vinci il round, se no lo perdi. Vinci abbastanza round e la partita è tua.
