face =
    { COUNT($features) ->
        [0] { $name }
       *[other] { $name }: { JOIN($features, with: ", ") }
    }
board = Deine Klappen
boardKeys = Mit den Pfeiltasten wechselst du die Klappe. Eine gedrückte Klappe ist zu. Drück noch mal, um sie zu öffnen.
flapsUp =
    { $count ->
        [one] { $count } Klappe ist offen.
       *[other] { $count } Klappen sind offen.
    }
nextStep = Der nächste Schritt
everybody = Die Karten
yourCard = Deine Karte
yourCardIs = Deine Karte ist { $face }
fitting = Wer zu den Antworten für { $name } passt
ruledOut = { $face } (scheidet aus)
scores = Punkte
score = { $name } hat { $wins } von { $target } gewonnen.
left = Noch { $count }
leftFor =
    { $count ->
        [one] Für { $name } bleibt { $count } Gesicht.
       *[other] Für { $name } bleiben { $count } Gesichter.
    }

verdicts-yes = Ja
verdicts-no = Nein
verdicts-unclear = Weiß nicht

news-title = Letzte Fragen
news-youNone = Wer ist auf der anderen Karte? Frag nach!
news-none = { $name } hat noch nicht gefragt.
news-asked = { $name } hat gefragt: { $question }
news-aloud = Eine laut gestellte Frage.
news-yes = Die Antwort ist Ja.
news-no = Die Antwort ist Nein.
news-unclear = Das war schwer zu sagen und zählt nicht.
news-computerUnclear = Das weiß der Computer nicht. Der Zug geht nicht verloren.
news-waiting = Noch keine Antwort…

these-question = Ist es eine davon?
these-answer =
    { $yes ->
        [true] Ja, eine davon.
       *[false] Nein, keine davon.
    }
these-yourCard =
    { $yes ->
        [true] Ja, deine Karte leuchtet.
       *[false] Nein, deine Karte leuchtet nicht.
    }
these-more = +{ $count }
these-names = { LIST($names) }

history-title = Bisherige Fragen
history-empty = In dieser Runde hat noch niemand gefragt.

helper-title = Hilfen
helper-label = Für mich zuklappen
helper-hint = Nach einer Frage mit Bildern oder Gesichtern fallen Klappen, die nicht passen, von selbst um.

status-ask = Du bist dran! Frag etwas.
status-askAloud = Frag laut. Dann klapp zu.
status-listen = { $name } fragt. Schau auf deine Karte!
status-pass = Fertig? Gib weiter.
status-askAgain = Du bist dran! Frag etwas anderes.
status-close = Klapp zu und beende den Zug.
status-end = Fertig? Beende den Zug.
status-noneOpen = Alles ist zu. Tippe zum Öffnen.
status-onlyOwn = Das ist deine Karte! Öffne andere.
status-check = Prüfe erst deine Klappen.
status-call =
    { $name ->
        [none] Nur noch ein Gesicht. Rate!
       *[other] Nur { $name } ist übrig. Rate!
    }
status-pick = Nach wem fragst du? Tippe an.
status-pickCall = Wer ist es? Tippe aufs Gesicht.
status-answer = Eine Frage an dich!
status-turn = { $name } ist dran.
status-waiting = { $name } antwortet gleich.
status-between = Die Karten liegen bereit.

actions-ask = Fragen
actions-faces = Gesichter
actions-words = Schreiben
actions-pictures = Mit Bildern
actions-end = Fertig
actions-done = Fertig
actions-callNow = Raten
actions-call =
    { $name ->
        [none] Raten
       *[other] Es ist { $name }
    }
actions-these = Ist es eine davon?
actions-answer = Antworten
actions-deal = Austeilen

handOver-passTo = Weiter an { $name }
handOver-noPeeking = Nicht spicken, { $name }!
handOver-hold = Gedrückt halten
handOver-keepHolding = Weiter halten…
handOver-remind = Karte von { $name }
handOver-remember = Merk dir deine Karte!

ask-title = Mit Bildern fragen
ask-pictures = Bilder
ask-empty = Tippe auf ein Bild, um zu fragen.
ask-join = Wie viele Bilder
ask-joins-one = Nur eins
ask-joins-all = Und
ask-joins-any = Oder
ask-not = Nicht
ask-negate = Nicht: { $feature }
ask-most = Eine Frage darf höchstens { $most } Bilder haben.
ask-send = Fragen!

words-title = Mit eigenen Worten fragen
words-label = Deine Frage
words-placeholder = Sieht die Person müde aus?
words-hint = Frag so, dass Ja oder Nein als Antwort passt.
words-count = { $used } von { $most }
words-aloud = Ich frage laut

prompt-title = { $name } fragt nach deiner Karte
prompt-aloud = Hör dir die Frage an und schau dann auf deine Karte.

call-warning = Stimmt es, gewinnst du die Runde. Wenn nicht, verlierst du sie.
call-ownCard = Das ist deine eigene Karte. Damit verlierst du die Runde.
call-yes = Ja, raten!
call-no = Noch nicht

reveal-youWin = Du gewinnst die Runde!
reveal-wins = { $name } gewinnt die Runde!
reveal-youCalled =
    { $right ->
        [true] Du hast auf { $face } getippt, und das stimmt!
       *[false] Du hast auf { $face } getippt, aber das ist falsch.
    }
reveal-called =
    { $right ->
        [true] { $name } hat auf { $face } getippt, und das stimmt!
       *[false] { $name } hat auf { $face } getippt, aber das ist falsch.
    }
reveal-gamble = { $name } war nicht sicher und hat es riskiert!
reveal-noPoint = In diesem Spiel punktet nur, wer richtig rät.
reveal-cardOf = Karte von { $name }
reveal-next = Nächste Runde
reveal-finish = Wer gewinnt?

options-deck =
    { $part ->
        [none] { $count } Karten
       *[other] Jedes Spiel zieht { $part } von { $count } Karten.
    }
options-target = Runden bis zum Sieg
options-first = Wer fängt an
options-seat = Platz { $number }
options-earlyCall = Früh raten
options-earlyCallHint = Rate in deinem Zug, egal wie viele Klappen offen sind.
options-identifications = Nur Treffer zählen
options-identificationsHint = Wer falsch rät, verliert die Runde, aber niemand bekommt einen Punkt.

howToPlay-card-title = Ihr bekommt je eine geheime Karte
howToPlay-card-text = Zeig deine niemandem. Findest du heraus, wer auf der anderen ist?
howToPlay-ask-title = Stell eine Frage
howToPlay-ask-text = Bist du dran, tippe auf ein Bild und frag danach. Die Antwort ist Ja oder Nein.
howToPlay-close-title = Mach die Klappen zu
howToPlay-close-text = Kein Hut? Dann runter mit allen Hüten! Tippe auf eine Klappe, um sie zu schließen oder wieder zu öffnen.
howToPlay-call-title = Nur noch eine? Rate!
howToPlay-call-text = Rätst du richtig, gewinnst du die Runde, sonst verlierst du sie. Wer genug Runden holt, gewinnt das Spiel.
ask-asked = (schon gefragt)
actions-strips = Wortkarten
prompt-lookAgain = Schau noch einmal auf deine Karte. Das siehst nur du.
options-partnerAnswers-label = Das Gegenüber antwortet
options-partnerAnswers-hint = Ihr beantwortet eure Fragen selbst, und das Spiel prüft es.
