## Each monster with its article, as the subject of a sentence.

-subject-alien = das Alien
-subject-dragon = der Drache
-subject-ghost = das Gespenst
-subject-mummy = die Mumie
-subject-pumpkin = der Kürbis
-subject-skeleton = das Skelett
-subject-spider = die Spinne
-subject-vampire = der Vampir
-subject-werewolf = der Werwolf
-subject-witch = die Hexe

## And as its object.

-object-alien = das Alien
-object-dragon = den Drachen
-object-ghost = das Gespenst
-object-mummy = die Mumie
-object-pumpkin = den Kürbis
-object-skeleton = das Skelett
-object-spider = die Spinne
-object-vampire = den Vampir
-object-werewolf = den Werwolf
-object-witch = die Hexe

##

monsters-alien = Alien
monsters-dragon = Drache
monsters-ghost = Gespenst
monsters-mummy = Mumie
monsters-pumpkin = Kürbis
monsters-skeleton = Skelett
monsters-spider = Spinne
monsters-vampire = Vampir
monsters-werewolf = Werwolf
monsters-witch = Hexe

reactions-clap = Klatschen
reactions-hide = Verstecken
reactions-laugh = Lachen
reactions-scratch = Kratzen
reactions-shiver = Zittern
reactions-sneeze = Niesen
reactions-tongue = Zunge
reactions-wave = Winken
reactions-wink = Zwinkern
reactions-yawn = Gähnen
reactions-scream = Schreien

monsterCard = Monsterkarte: { WORD($monster, from: "monsters") }
reactionCard = Reaktionskarte: { WORD($reaction, from: "reactions") }
fearCard = Gruselkarte { $turned }: { LIST(WORD($shown, from: "monsters")) }
fearPile = Die verdeckten Gruselkarten
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
secondsLeft =
    { $seconds ->
        [one] Noch { $seconds } Sekunde
       *[other] Noch { $seconds } Sekunden
    }

prompt-look = Psst! Nicht verraten.
prompt-waitingFor = Warten auf { $name }…
prompt-waitingForMany = Es fehlen noch { $count }…
prompt-starting = Gleich geht’s los…
prompt-choose = Ist dein Monster dabei?
prompt-watch = Wer erschrickt?
prompt-paused = Pause
prompt-deal = Teilt die Karten aus!
prompt-round = Runde { $round }

hand-yours = Deine Karten
hand-remember = Siehst du dieses Monster, dann mach das hier!
hand-rememberScream = Siehst du dieses Monster, dann schrei!
hand-noPeeking = Merk es dir gut: Nachschauen geht nicht.
hand-putDown = Karten ablegen
hand-putDownOne = Karte ablegen
hand-peek = Halten, um deine Karten zu sehen
hand-hold = Halten
hand-down = Deine Karten sind verdeckt. Nicht spicken!

seats-title = Wer mitspielt
seats-looking = { $name } schaut noch.
seats-ready = { $name } ist bereit.
seats-chosen = { $name } hat gewählt.
seats-waiting = { $name } muss mit dem Raten warten.
seats-did =
    { $choice ->
        [pass] { $name } bleibt ruhig.
        [clap] { $name } klatscht.
        [hide] { $name } versteckt sich.
        [laugh] { $name } lacht.
        [scratch] { $name } kratzt sich.
        [shiver] { $name } zittert.
        [sneeze] { $name } niest.
        [tongue] { $name } streckt die Zunge raus.
        [wave] { $name } winkt.
        [wink] { $name } zwinkert.
        [yawn] { $name } gähnt.
        [scream] { $name } schreit.
       *[none] { $name } war zu langsam.
    }

react-title = Deine Reaktion
react-pass = Nicht dabei
react-lesson = Dein Monster? Tippe deine Reaktion an. Sonst das ruhige Gesicht.
react-lookAgain = Schau noch mal! Ist dein Monster dabei? Was machst du dann?
react-lookAgainScream = Schau noch mal! Ist dein Monster dabei?

together-act = Dein Monster? Mach es vor!
together-scream = Dein Monster? Schrei!
together-lookUp = Schau zum großen Bildschirm
together-cardHere = Karte hier zeigen
together-dealt = Wir haben die Karten
together-next = Nächste Karte
together-pause = Pause
together-resume = Weiter

guess-hint = Weißt du ein Monster? Tippe auf die Person!
guess-notYet = Es geht los, wenn alle bereit sind.
guess-watching = Du schaust zu.
guess-open = Das Monster von { $name } raten
guess-which = Wovor hat { $name } Angst?
guess-wrong =
    { $monster ->
        [none] Nein, { $by }! Das ist nicht das Monster von { $name }.
       *[other] Nein, { $by }! { $name } fürchtet { WORD($monster, from: "-object") } nicht.
    }
guess-right =
    { $monster ->
        [none] { $by } hat das Monster von { $name } erraten!
       *[other] Richtig, { $by }! { $name } fürchtet { WORD($monster, from: "-object") }!
    }
guess-confirm = Raten!
guess-youWait = Falsch geraten. Du darfst wieder, wenn jemand anderes geraten hat.

reveal-bothScore = Beide bekommen einen Punkt.
reveal-cards = Alle Karten
reveal-points = Alle Punkte
reveal-gained = +1
reveal-next = Nächste Runde
reveal-finish = Wer gewinnt?

lookBack-title = Rückblick
lookBack-thinking = Wir decken noch mal auf…
lookBack-gone = Diese Runde ist schon weggeräumt.
lookBack-cards = Die Karten der Runde
lookBack-known = Karte { $turned } hat das Monster von { $name } verraten!
lookBack-lucky = Die Karten hatten es noch nicht verraten. Mutig geraten!
lookBack-yourOwn = Du hattest { WORD($monster, from: "-object") }, also war es ein anderes Monster.
lookBack-theirOwn = { $name } hatte { WORD($monster, from: "-object") } und wusste: Es ist ein anderes Monster.
lookBack-from = Die Runde war lang, darum beginnen wir bei Karte { $turned }.
lookBack-here = Ein Schreck! Das Monster ist auf dieser Karte.
lookBack-notHere = Ganz ruhig. Das Monster ist nicht auf dieser Karte.
lookBack-nothingNew = Diese Karte verrät nichts Neues.
lookBack-slip = Hoppla! Das war ein Versehen und zählt nicht.
lookBack-taken =
    { COUNT($taken) ->
        [one] { CAPITAL(LIST(WORD($taken, from: "-subject"))) } muss schon vergeben sein.
       *[other] { CAPITAL(LIST(WORD($taken, from: "-subject"))) } müssen schon vergeben sein.
    }
lookBack-suspects = Noch möglich: { LIST(WORD($suspects, from: "monsters")) }
lookBack-moment = Nur eins ist übrig!
lookBack-dealt = Die nächste Runde ist bereit.

notes-title = Merkhilfe
notes-keep = Für mich merken
notes-hint = Zeigt nur dir die Karten und Reaktionen dieser Runde.
notes-earlier = Frühere Karten
notes-empty = Hier erscheinen die aufgedeckten Karten.

options-easy-label = Leichtes Spiel
options-easy-hint = Sechs Monster, für bis zu sechs Personen.
options-scream-label = Alle schreien
options-scream-hint = Niemand muss sich eine Reaktion merken.
options-look_again-label = Schau noch mal
options-look_again-hint = Wer falsch reagiert, darf noch mal.
options-no_peeking-label = Nicht spicken
options-no_peeking-hint = Abgelegte Karten bleiben verdeckt.
options-timer = Zeit zum Reagieren
options-timerOff = Ohne
options-pace = Nächste Gruselkarte
options-paceOff = Tippen
options-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
options-secondsShort = { $seconds } s

howTo-secret-title = Du hast ein Geheimnis
howTo-secret-text = Ein Monster macht dir Angst, und du zeigst das auf deine Art. Merk dir beides!
howTo-react-title = Ist dein Monster dabei?
howTo-react-text = Ist es auf der Gruselkarte, zeig deine Reaktion: Mach sie vor oder tippe sie an, wenn du Knöpfe hast.
howTo-watch-title = Achte auf die anderen
howTo-watch-text = Wer erschrickt, wer bleibt ruhig? Welches Monster war jedes Mal dabei?
howTo-guess-title = Rate, wann du willst
howTo-guess-text = Tippe auf eine Person, dann auf ein Monster, und bestätige. Falsch? Du verlierst einen Punkt und wartest, bis jemand anderes rät.
howTo-win-title = Fünf Punkte gewinnen
howTo-win-text = Du startest mit zwei. Rätst du richtig, gibt es einen Punkt für dich und einen für die ertappte Person.
own-wrong = Nein, { $by }! „{ $monster }“ macht { $name } keine Angst.
own-right = { $by } hat das Monster von { $name } gefunden: { $monster }!
own-monsterCard = Monsterkarte: { $monster }
own-reactionCard = Reaktionskarte: { $reaction }
own-fearCard = Gruselkarte { $turned }: { LIST($shown) }
own-yourOwn = Du hattest „{ $monster }“, also war es das nicht.
own-theirOwn = { $name } hatte „{ $monster }“ und wusste, dass es das nicht war.
own-taken = Schon vergeben: { LIST($taken) }.
own-suspects = Noch möglich: { LIST($suspects) }
