teams-sun = Squadra Sole
teams-moon = Squadra Luna
teams-rainbow = Squadra Arcobaleno
teams-star = Squadra Stella

lineup-title = Le squadre
lineup-yours = Sei nella { $team }
lineup-hint = Tocca un nome per spostarlo nella squadra dopo.
lineup-move = Sposta { $name } nella { $team }
join = Entra in squadra

latest = Ultima domanda
opening = Una di queste è la carta segreta. Quale?
tries =
    { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }
turnOf = { $team }, tocca a voi!
asker = Chiede { $name }
askOrCall = Chiedi, o tocca una carta per dirne il nome.
usePhones = Proponete una domanda dal telefono!
propose = Proponi una domanda!
back = Tocca una domanda per votarla.
youAsk = Vota, e chiudi il voto quando vuoi.
tapToCall = Con i tasti freccia ti sposti tra le carte. Premine una per dirne il nome.
stakes = Se è sbagliato, si perde il turno e il gioco continua.
call = Dico: { $name }
aCall = Un nome:
vote = Il voto
votes =
    { $count ->
        [one] { $count } voto
       *[other] { $count } voti
    }
close = Chiudi il voto
pass = Passa il turno
overtaken = Il gioco è andato avanti.
noProposals = Qui compaiono le domande proposte.

itIs = La carta: { $name }!
foundBy = La { $team } l’ha trovata!
nextRound = Nuovo round
wins = Vince la { $team }!
solved = Segreto svelato!
score-tries =
    { $count ->
        [one] tentativo
       *[other] tentativi
    }
score-par = l’obiettivo
score-under = Meglio dell’obiettivo!
score-level = Obiettivo centrato!
score-found = Trovata!

lookBack-title = Rivedi
lookBack-par = L’obiettivo è { $count }: più o meno i tentativi che servono su questo tabellone con le domande migliori.
lookBack-yes = Sì: { $count }
lookBack-no = No: { $count }
lookBack-best = Nessuna immagine le divide meglio.
lookBack-better = «{ $question }» le avrebbe divise in { $yes } e { $no }.

daily-tooSoon-title = Non ancora
daily-tooSoon-text = Questo enigma si apre nel suo giorno.
daily-shareIt = Condividi, e altri enigmi
daily-dayBefore = Il giorno prima
daily-line = Guesswork, { $date }: { $tries }, obiettivo { $par }
daily-copy = Copia
daily-copied = Copiato. Non svela niente.
daily-notCopied = Non è stato copiato. Selezionalo e copialo a mano.
daily-streak = { $count } giorni di fila
daily-tomorrow = Domani c’è un nuovo enigma.
daily-otherDays = Altri giorni
daily-begun = Iniziato
daily-earlier = Giorni precedenti

options-teams = Squadre
options-target = Carte da trovare per vincere
options-timer = Secondi per votare

howToPlay-card-title = Una carta segreta
howToPlay-card-text = Il gioco nasconde una carta. Trovatela insieme, o sfidatevi a squadre.
howToPlay-ask-title = Fai una domanda
howToPlay-ask-text = Il gioco risponde sì o no. Con i telefoni, la squadra vota la domanda.
howToPlay-close-title = Le caselle cadono per tutti
howToPlay-close-text = Quello che la risposta esclude va giù, su ogni schermo.
howToPlay-call-title = Di’ il nome della carta
howToPlay-call-text = Toccala invece di fare una domanda. Se sbagli, perdi solo il turno.
