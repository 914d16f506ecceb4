switch-title = Cambia gioco
switch-game = Quale gioco?
switch-way = Come giocate?
switch-sameDeck = Lo stesso mazzo di prima
switch-photos = Se ha delle foto, prima fai entrare tutti dalla porta.
switch-go = Passa a { $game }
switch-chosen = Prossimo gioco: { $game }

queue-title = In fila per giocare
queue-join = Mettimi in fila
queue-leave = Toglimi dalla fila
queue-noDevice = Serve un dispositivo
queue-sitOutMe = Cedi il mio posto
queue-sitOut = { $name } si riposa
queue-challenge = Ora tocca a { $name }
queue-next =
    { $count ->
        [one] { $name } aspetta di giocare
       *[other] In { $count } aspettano di giocare: poi tocca a { $name }
    }
queue-yourNameIsDown = Sei in fila. Chi gioca sceglie come continuare.

winnerStays-label = Chi vince resta
winnerStays-hint = Gli altri fanno la fila, e il prossimo prende il posto di chi perde.
takeYourTime-label = Con calma
takeYourTime-hint = Gioca un turno ed esci. L’altra persona lo trova dopo, anche domani.
takeYourTime-invite = Manda il link, poi puoi chiudere la pagina. La partita ti aspetta nella pagina iniziale.

tally-title = Vittorie finora
tally-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
tally-matches = Partite finite
tally-match = Partita { $number }: { $game }
tally-wonBy = Vinta da { $names }
tally-wonByMany = Vinta da { $count } giocatori
tally-save = Salva { $match }
tally-end = Mostra il podio
tally-reset = Riparti da zero
tally-resetTitle = Azzerare le vittorie?
tally-resetText = Si svuota anche questo elenco: prima salva le partite che vuoi tenere.

podium-champion = { $name } trionfa!
podium-shared = Complimenti a tutti!
podium-more = Gioca ancora

rooms-title = Le tue partite
rooms-room = Una stanza
rooms-class = Classe
rooms-more = Ancora { $count }
rooms-moreDue = Tocca a te in un’altra
rooms-yourTurn = Tocca a te
rooms-turn = Tocca a { $name }
rooms-playing = In corso
rooms-lobby = In sala d’attesa
rooms-over = Finita
rooms-knocking = C’è qualcuno alla porta
rooms-waiting = In attesa di entrare
rooms-removed = Il capogioco ti ha fatto uscire
rooms-unknown = Questa stanza è chiusa
rooms-forget = Dimentica { $game }
rooms-forgotten = Partita dimenticata: { $game }
rooms-undo = Annulla

recap-title = Mentre non c’eri
recap-newRound = È iniziato un nuovo round.
recap-stopped = L’ultima partita è stata interrotta.

door-kept = Puoi chiudere la pagina. Al suo ritorno, il capogioco vedrà che hai bussato.
door-left = Ha bussato mentre non c’eri, e vedrà le foto. Se non sai bene chi è, fatti dire questo numero.
door-party = Questo mazzo ha delle foto, quindi tutti aspettano che tu li faccia entrare. Controlla i numeri sui loro schermi.
door-admitAll = Fai entrare tutti e { $count }
door-screen = Un grande schermo

onlyHost-label = Decido solo io
onlyHost-hint = Quando non ci sei, gli altri possono solo mandare avanti la partita.
standingIn = Il capogioco è assente. Puoi mandare avanti la partita; il resto aspetta il suo ritorno.

onlookers-title = Pubblico
onlookers-screen = Grande schermo { $number }
onlookers-nameless = Ospite { $number }

move-title = Passa a un altro dispositivo
move-text = Chi apre questo link diventa capogioco, con il tuo posto e le tue carte, e questo dispositivo smette di esserlo. Funziona una volta sola. Non mostrarlo a nessun altro.
move-show = Mostra il link privato
move-qr = Codice QR del link privato del capogioco
move-renew = Crea un nuovo link
move-renewed = Il vecchio link non funziona più.
move-arrived = Ora sei tu capogioco.
move-left = Questo dispositivo non è più capogioco.
move-used = Questo link del capogioco è già stato usato o sostituito.
move-needsLink = Questo è il posto del capogioco. Sull’altro dispositivo, apri Comandi del capogioco e scegli «Passa a un altro dispositivo».

pass-title = Cambia capogioco
pass-question = Nominare { $name } capogioco?
pass-text = Tu resti nella stanza, e solo quella persona può ridarti il ruolo.
pass-yes = Passa il ruolo

someone = qualcuno
deeds-switch_game = { $by } ha cambiato gioco.
deeds-start = { $by } ha iniziato una partita.
deeds-stop = { $by } ha interrotto una partita.
deeds-skip = { $by } ha fatto saltare un turno.
deeds-stand_in = { $by } ha fatto giocare il computer per { $to }.
deeds-set_guards = { $by } ha cambiato il blocco, il codice nascosto o la scrittura.
deeds-set_options = { $by } ha cambiato le opzioni.
deeds-remove = { $by } ha tolto { $to }.
deeds-readmit = { $by } ha fatto rientrare { $to }.
deeds-let_in = { $by } ha fatto entrare { $to }.
deeds-turn_away = { $by } ha rifiutato l’ingresso a qualcuno.
deeds-hand_over = { $by } ha dato il posto di { $to } a un altro dispositivo.
deeds-rename = { $by } ha cambiato il nome di { $to }.
deeds-unseat = { $by } ha liberato il posto di { $to }.
deeds-add_computer = { $by } ha aggiunto un computer.
deeds-reset_tally = { $by } ha azzerato le vittorie.
