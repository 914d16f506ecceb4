title = Coach
label = Usa il coach
hint = Ricevi un consiglio al tuo turno. Chi gioca con te vede che usi il coach.
badge = { $name } usa il coach
resting = Il coach ti aiuterà al tuo turno.
thinking = Il coach sta pensando…
lost = Stavolta niente consigli. La casella giusta è ancora alzata?
percent = { PERCENT($chance) }%
bold = Sei indietro: rischia!
inexact = È solo una mia idea.
whyInexact = I volti sono troppi per calcolare tutto: forse c’è una domanda migliore.
call = Deve essere { $name }!
callReason = Nessun altro corrisponde alle risposte.
gamble = Rischia: prova con { $name }!
gambleReason = È 1 su { $among }, ma aspettare è più rischioso.
done = Per questo turno è tutto.
doneReason = Controlla le caselle, poi passa.

reopen-advice =
    { $count ->
        [one] Rialza { $count } casella.
       *[other] Rialza { $count } caselle.
    }
reopen-reason =
    { $count ->
        [one] Può ancora essere questa.
       *[other] Può ancora essere una di queste.
    }
close-advice =
    { $count ->
        [one] Abbassa { $count } casella.
       *[other] Abbassa { $count } caselle.
    }
close-reason =
    { $count ->
        [one] Non può essere questa.
       *[other] Non è nessuna di queste.
    }

ownCard = Questa è la tua carta.
why = Perché?
whyTitle = Il coach dice

use-ask = Chiedilo
use-call = Di’ il nome
use-close = Giù le altre
use-repair = Fallo

ifYes = Con un sì: { $count }
ifNo = Con un no: { $count }

lookBack-title = Rivedi
lookBack-yourChance = La tua probabilità di vincere
lookBack-chanceOf = Probabilità che vinca { $name }
lookBack-deal = Inizio
lookBack-call = Nome
lookBack-atDeal = All’inizio: { $chance }.
lookBack-after = Dopo la domanda { $number }: { $chance }.
lookBack-atCall = Dopo il nome: { $chance }.
lookBack-model = Il calcolo suppone che da qui in poi entrambi chiedano il tratto o il nome migliore, senza dedurre nulla dalle domande altrui.
lookBack-inexact = Il mazzo è troppo grande per un calcolo esatto, quindi le probabilità sono stime.
lookBack-stops = Il grafico si ferma dove qualcuno ha scoperto qualcosa che il gioco non ha potuto seguire.
lookBack-byFlaps = Dopo una domanda a voce o con parole proprie, il coach si basa sulle caselle alzate di chi l’ha fatta.
lookBack-empty = In questo round il gioco non ha sentito domande, quindi non c’è niente da rivedere.
lookBack-missing = Il coach non è riuscito a rivedere questo round.
lookBack-questions = Domande
lookBack-youAsked = Hai chiesto
lookBack-asked = { $name } ha chiesto
lookBack-answer = Risposta: { $answer }
lookBack-best = Scelta del coach
lookBack-counts = { $yes } sì, { $no } no
lookBack-toWin = { $chance } di vincere
lookBack-verdicts-same = Proprio la stessa!
lookBack-verdicts-good = La tua era altrettanto buona, o migliore
lookBack-verdicts-goodOther = La sua era altrettanto buona, o migliore
lookBack-verdicts-knew = La carta si sapeva già: non servivano domande.
lookBack-verdicts-handedBack = Questa non contava.
lookBack-verdicts-unknown = Il coach non sa giudicarla.
lookBack-yourBest =
    { $count ->
        [one] La tua domanda migliore ha buttato giù { $count } volto!
       *[other] La tua domanda migliore ha buttato giù { $count } volti in un colpo!
    }
lookBack-theirBest =
    { $count ->
        [one] { $name } ha buttato giù { $count } volto con una domanda!
       *[other] { $name } ha buttato giù { $count } volti con una domanda!
    }
lookBack-winner = Stavolta ha vinto { $name }. Evviva!
lookBack-figures = Mostra i numeri
