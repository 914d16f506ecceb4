start-pitch = Scegli un mazzo. Ricevi un solo codice per un massimo di 60 alunni, e le coppie si formano da sole.
start-wordList = Crea un mazzo da un elenco di parole
start-open = Apri la classe

teacher = Insegnante
computer = Computer
join = Entra in classe
practice = Allenamento, prima della lezione
nextGame = Nuova partita
waiting-whos--who = Cerchiamo chi gioca con te…
waiting-fearz = Ti cerchiamo un tavolo…
waiting-one--secret = Arriva la prossima carta…
partner-is = Giochi con { $name }.
partner-find = Cerca { $name } e sedetevi insieme.
partner-left = Il computer gioca per { $name }.
paused-title = In pausa
paused-text = Guarda l’insegnante. La partita ti aspetta.
wellDone =
    { $count ->
        [0] Grazie per aver giocato!
        [one] Complimenti! Hai finito { $count } partita.
       *[other] Complimenti! Hai finito { $count } partite.
    }

trouble-gone-title = Questa classe non c’è più
trouble-gone-text = È stata eliminata, con tutte le partite e i nomi.
trouble-removed-title = L’insegnante ti ha fatto uscire
trouble-removed-text = Se ti fa rientrare, questa pagina ti riporta dentro.
trouble-room_locked-title = Questa classe è bloccata
trouble-room_locked-text = Chiedi all’insegnante di sbloccarla, e questa pagina ti farà entrare.
trouble-full-title = Questa classe è piena
trouble-full-text = Ha 60 alunni e non può averne di più. Dillo all’insegnante.
trouble-ended-title = La lezione è finita
trouble-ended-text = Chiedi un nuovo codice all’insegnante.

door-tell = L’insegnante ti farà entrare. Questo è il tuo numero.
door-waiting =
    { $count ->
        [one] C’è { $count } dispositivo alla porta. Vedrà le foto.
       *[other] Ci sono { $count } dispositivi alla porta. Vedranno le foto.
    }
door-admitAll = Fai entrare tutti
claim-tell = Di’ questo numero all’insegnante, e riavrai la tua partita.
claim-asks = Chi usa il dispositivo { $number } stava giocando su un altro.
claim-who = Chi è?
move-text = Il primo dispositivo che apre questo link privato diventa quello dell’insegnante, al posto di questo. Crealo in anticipo e non mostrarlo sul proiettore.
move-arrived = Ora questo è il dispositivo dell’insegnante.
move-used = Il link è già stato usato o sostituito, quindi questo non è il dispositivo dell’insegnante.
projector-be = È il proiettore
projector-open = Apri la pagina del proiettore

title = La tua classe
counts-pupils =
    { $count ->
        [one] { $count } alunno
       *[other] { $count } alunni
    }
counts-away =
    { $count ->
        [one] { $count } assente
       *[other] { $count } assenti
    }
counts-questions =
    { $count ->
        [one] { $count } domanda
       *[other] { $count } domande
    }
counts-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
split = Sì per { $yes }, no per { $no }
begin = Inizia la lezione
game = La classe gioca a
pause = Pausa per tutti
resume = Riprendi
ownGame-open = La tua partita con { $name }
ownGame-back = Torna alla classe
repair-label = Mescola tutti
repair-title = Mescolare tutti?
repair-text = Tutte le partite finiscono ora e ne iniziano di nuove. Le domande fatte restano.
part-label = Nuove coppie
part-title = Cambiare questa coppia?
part-text = La loro partita finisce ora. Giocheranno con chi si libera per primo, o con il computer.
end-label = Termina la lezione
end-title = Terminare la lezione?
end-text = Tutte le partite si fermano e ricevi il riepilogo.
delete-label = Elimina la classe
delete-title = Eliminare questa classe?
delete-text = Nomi, partite e domande vengono cancellati dal server per sempre.

tabs-title = Mostra
tabs-games = Partite
tabs-pupils = Alunni
tabs-questions = Domande
tabs-settings = Lezione
table-practice = Allenamento
table-round = Round { $round }
table-finished = finita
table-won = Ha vinto
table-left =
    { $count ->
        [one] Resta { $count } volto
       *[other] Restano { $count } volti
    }
table-stuck = Da un po’ non succede niente.
table-stuckOn = Forse { $name } è in difficoltà.
table-waiting = In attesa di una partita: { LIST($names, type: "conjunction") }
table-away = Assenti: { LIST($names, type: "conjunction") }
pupils-none = Non c’è ancora nessuno. Mostra il codice alla classe.
pupils-rename = Rinomina
pupils-removeText = Non potrà rientrare finché non lo permetti, e il computer finirà la sua partita.
pairs-together-label = Sempre con…
pairs-together-title = Chi gioca sempre con { $name }?
pairs-together-hint = Giocano insieme appena finiscono le loro partite.
pairs-together-rule = { $one } gioca sempre con { $other }.
pairs-apart-label = Mai con…
pairs-apart-title = Chi non gioca mai con { $name }?
pairs-apart-hint = Non lo sapranno.
pairs-apart-rule = { $one } non gioca mai con { $other }.
pairs-undo = Annulla: { $rule }
questions-hint = Tocca una puntina per mettere una domanda sul proiettore. Ce ne stanno sei.
questions-picked = Sul proiettore
questions-latest = Ultime domande
questions-pick = Mostra sul proiettore: { $question }

settings-language = Lingua da esercitare
settings-asking-title = Gli alunni chiedono
settings-asking-any-label = Come vogliono
settings-asking-any-hint = Con le immagini, con le tessere o scrivendo.
settings-asking-pictures-label = Con le immagini
settings-asking-pictures-hint = Toccano un’immagine e vedono la sua frase.
settings-asking-strips-label = Con le tessere
settings-asking-strips-hint = Compongono ogni domanda parola per parola.
settings-asking-typing-label = Scrivendo
settings-asking-typing-hint = Chi sbaglia vede la frase corretta, in privato.
settings-asking-aloud-label = A voce
settings-asking-aloud-hint = Le coppie siedono insieme e parlano. Il gioco non sente le loro domande.
settings-partner_answers-label = Rispondono i compagni
settings-partner_answers-hint = Una risposta falsa torna indietro, in privato.
settings-helper-label = Consenti l’aiuto con le caselle
settings-helper-hint = Abbassa le caselle escluse da una risposta.
settings-coach-label = Consenti il coach
settings-coach-hint = Suggerisce una buona domanda.
settings-teacher_plays-label = Gioco io con chi resta fuori
settings-teacher_plays-hint = Altrimenti lo fa il computer.
settings-animal_names-label = Solo nomi di animali
settings-animal_names-hint = Gli alunni non scrivono né vedono nomi.
settings-show_names-label = Nomi sul proiettore
settings-show_names-hint = Anche accanto alle domande che scegli.
settings-locked-label = Blocca la classe
settings-locked-hint = Non entrano nuovi dispositivi.
settings-hide_code-label = Nascondi il codice
settings-hide_code-hint = Su tutti gli schermi.
settings-own_monsters-label = I nostri mostri
settings-own_monsters-hint = Fearz! usa le prime dieci immagini di questo mazzo.
settings-timing = La grandezza del tabellone, «A voce» e «Rispondono i compagni» valgono dalla prossima partita di ogni coppia. Il resto vale subito.

report-title = Riepilogo della lezione
report-print = Stampa
report-csv = Salva come tabella
report-file = domande-della-classe
report-again = Stessa lezione, nuova classe
report-carryOn = Continua con questa classe
report-explained = La divisione mostra per quanti dei volti rimasti la risposta sarebbe sì (✓) e no (✗). Metà e metà è un equilibrio del 100%. Sono incluse le domande di allenamento.
report-commonest = Errori più comuni
report-wins =
    { $count ->
        [one] { $count } vinta
       *[other] { $count } vinte
    }
report-evenness = equilibrio: { $percent }%
report-columns-pupil = Nome
report-columns-game = Gioco
report-columns-table = Numero della partita
report-columns-typed = Testo scritto
report-columns-read = Testo compreso
report-columns-answer = Risposta
report-columns-split = Divisione
report-columns-yes = Volti per il sì
report-columns-no = Volti per il no
report-columns-even = Equilibrio (%)
report-columns-slip = Errori
report-columns-better = Frase corretta
report-slips-two_helpers = Due ausiliari
report-slips-wrong_helper = Ausiliare sbagliato
report-slips-no_helper = Ausiliare mancante
report-slips-word_order = Ordine delle parole
report-slips-agreement = Concordanza
report-slips-verb_form = Forma del verbo
report-slips-article = Articoli
report-slips-spelling = Ortografia
report-slips-not_a_sentence = Frase incompleta
