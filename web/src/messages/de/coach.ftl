title = Coach
label = Coach hilft mir
hint = Du bekommst Tipps, wenn du dran bist. Dein Gegenüber sieht, dass dein Coach an ist.
badge = { $name } spielt mit Coach
resting = Dein Coach hilft, wenn du dran bist.
thinking = Dein Coach denkt nach…
lost = Diesmal kein Tipp. Ist die richtige Klappe noch offen?
percent = { PERCENT($chance) } %
bold = Du liegst hinten, trau dich!
inexact = Nur geschätzt.
whyInexact = Es sind zu viele Gesichter, um alles auszurechnen. Vielleicht ist eine andere Frage besser.
call = Es muss { $name } sein!
callReason = Sonst passt niemand zu den Antworten.
gamble = Versuch es mit { $name }!
gambleReason = Die Chance ist 1 von { $among }, aber Warten ist riskanter.
done = Das war’s für diesen Zug.
doneReason = Prüfe deine Klappen und beende ihn.

reopen-advice =
    { $count ->
        [1] Öffne eine Klappe wieder.
       *[other] Öffne { $count } Klappen wieder.
    }
reopen-reason =
    { $count ->
        [one] Dieses Gesicht passt noch.
       *[other] Diese Gesichter passen noch.
    }

close-advice =
    { $count ->
        [1] Schließ eine Klappe.
       *[other] Schließ { $count } Klappen.
    }
close-reason =
    { $count ->
        [one] Dieses Gesicht passt nicht.
       *[other] Diese Gesichter passen nicht.
    }

ownCard = Das ist deine eigene Karte.
why = Warum?
whyTitle = Dein Coach sagt

use-ask = Das fragen
use-call = Raten
use-close = Rest zuklappen
use-repair = Mach das

ifYes =
    { $count ->
        [one] Bei Ja bleibt { $count }
       *[other] Bei Ja bleiben { $count }
    }
ifNo =
    { $count ->
        [one] Bei Nein bleibt { $count }
       *[other] Bei Nein bleiben { $count }
    }

lookBack-title = Rückblick
lookBack-yourChance = Deine Chance zu gewinnen
lookBack-chanceOf = Die Gewinnchance von { $name }
lookBack-deal = Start
lookBack-call = Raten
lookBack-atDeal = Am Anfang: { $chance }.
lookBack-after = Nach Frage { $number }: { $chance }.
lookBack-atCall = Nach dem Raten: { $chance }.
lookBack-model = Diese Chancen gelten, wenn beide ab hier nach dem besten Merkmal oder Namen fragen und nichts aus den Fragen des Gegenübers schließen.
lookBack-inexact = Dieses Set ist zu groß, um alles auszurechnen. Die Chancen sind geschätzt.
lookBack-stops = Die Kurve endet, wo jemand etwas erfahren hat, dem das Spiel nicht folgen kann.
lookBack-byFlaps = Nach einer lauten Frage oder einer in eigenen Worten richtet sich der Coach nach den offenen Klappen der fragenden Person.
lookBack-empty = Das Spiel hat in dieser Runde keine Fragen gehört, darum gibt es keinen Rückblick.
lookBack-missing = Der Coach konnte sich diese Runde nicht ansehen.
lookBack-questions = Fragen
lookBack-youAsked = Du hast gefragt
lookBack-asked = { $name } hat gefragt
lookBack-answer = Antwort: { $answer }
lookBack-best = Tipp vom Coach
lookBack-counts = { $yes } Ja, { $no } Nein
lookBack-toWin = { $chance } Chance
lookBack-verdicts-same = Genau dieselbe!
lookBack-verdicts-good = Deine war genauso gut oder besser
lookBack-verdicts-goodOther = Die Frage war genauso gut oder besser
lookBack-verdicts-knew = Die Karte stand schon fest, eine Frage war nicht nötig.
lookBack-verdicts-handedBack = Diese Frage hat nicht gezählt.
lookBack-verdicts-unknown = Diese Frage kann der Coach nicht bewerten.
lookBack-yourBest =
    { $count ->
        [one] Deine beste Frage hat { $count } Karte umgeklappt!
       *[other] Deine beste Frage hat { $count } Karten auf einmal umgeklappt!
    }
lookBack-theirBest =
    { $count ->
        [one] { $name } hat mit einer Frage { $count } Karte umgeklappt!
       *[other] { $name } hat mit einer Frage { $count } Karten umgeklappt!
    }
lookBack-winner = { $name } hat diese Runde gewonnen. Hurra!
lookBack-figures = Zahlen zeigen
