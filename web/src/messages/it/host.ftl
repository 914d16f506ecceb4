title = Comandi del capogioco
seats = Posti
rename = Rinomina { $name }
removeText = Non potrà rientrare in questa stanza finché non lo permetti.
removed = Persone tolte
removedOne = Fuori
readmit = Riammetti

guards-locked-label = Blocca la stanza
guards-locked-hint = Non entra più nessuno.
guards-hide_code-label = Nascondi il codice
guards-hide_code-hint = Su tutti gli schermi.
guards-free_text-label = Consenti di scrivere
guards-free_text-hint = Nomi e domande libere.

codeHidden = Il codice della stanza è nascosto.
away = { $name } è assente
slow = { $name } ci sta mettendo un po’
skip = Salta
keepWaiting = Aspetta ancora
standIn = Fai giocare il computer
giveBack = Ridai il posto
standingIn = Il computer gioca per te
takeBack = Riprendi il posto

stranded-removed = Senza { $name } restano troppo pochi giocatori.
stranded-blocking = { $name } è assente, e il prossimo tentativo è suo.

noScreen-title = Manca il grande schermo
noScreen-text = Senza, ogni giocatore deve attivare «Mostra la carta qui».
noScreen-start = Inizia lo stesso

leave-label = Esci dalla stanza
leave-title = Uscire dalla stanza?
leave-text = Il tuo posto va a chi lo vuole.
leave-yes = Esci

door-note = Questo mazzo ha delle foto, quindi il capogioco fa entrare una persona alla volta.
door-noteForHost = Questo mazzo ha delle foto, quindi fai entrare tu ogni persona.
door-title = Toc, toc!
door-tell = Di’ questo numero al capogioco, così può farti entrare.
door-why = Questa partita ha foto private.
door-name = Il tuo nome
door-namePlaceholder = Chi è?
door-turnedAway-title = Stavolta no
door-turnedAway-text = Il capogioco non ti ha fatto entrare. Se è un errore, chiedi di nuovo.
door-askAgain = Chiedi di nuovo
door-question =
    { $name ->
        [none] Qualcuno vuole entrare
       *[other] { $name } vuole entrare
    }
door-compare = Vedrà le foto. Controlla che sul suo schermo ci sia lo stesso numero.
door-more =
    { $count ->
        [one] C’è ancora { $count } persona in attesa.
       *[other] Ci sono ancora { $count } persone in attesa.
    }
door-admit = Fai entrare
door-turnAway = Rifiuta
door-waiting = Alla porta
door-nameless = Senza nome

claim-lost = Chi sei tu?
claim-hadSeat = Giocavo su un altro dispositivo
claim-stillHere = Sembra che l’altro dispositivo sia ancora qui. Chiudi il gioco lì. Se è spento, aspetta qui: ci vuole al massimo un minuto.
claim-thatsMe = Sono io
claim-tell = Di’ questo numero al capogioco, così può ridarti il posto.
claim-question = È { $name }?
claim-compare = Un altro dispositivo vuole questo posto e le sue carte. Controlla che mostri lo stesso numero.
claim-handOver = Dai il posto
claim-handTo = Dai il posto al numero { $number }
claim-dismiss = No
