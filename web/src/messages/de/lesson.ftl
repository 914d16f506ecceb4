start-pitch = Wählen Sie einen Kartensatz. Sie bekommen einen Code für bis zu 60 Kinder, und die Paare bilden sich von selbst.
start-wordList = Kartensatz aus einer Wortliste
start-open = Klasse öffnen

teacher = Lehrkraft
computer = Computer
join = Komm in die Klasse
practice = Übung, bis es losgeht
nextGame = Nächstes Spiel
waiting-whos--who = Wir suchen jemanden für dich…
waiting-fearz = Wir suchen einen Tisch für dich…
waiting-one--secret = Gleich kommt die nächste Karte…
partner-is = Du spielst mit { $name }.
partner-find = Such { $name } und setzt euch zusammen.
partner-left = Der Computer spielt für { $name }.
paused-title = Pause
paused-text = Schau nach vorn. Dein Spiel wartet auf dich.
wellDone =
    { $count ->
        [0] Danke fürs Mitspielen!
        [one] Gut gemacht! Du hast { $count } Spiel beendet.
       *[other] Gut gemacht! Du hast { $count } Spiele beendet.
    }

trouble-gone-title = Diese Klasse gibt es nicht mehr
trouble-gone-text = Sie wurde gelöscht, mit allen Spielen und Namen.
trouble-removed-title = Deine Lehrkraft hat dich herausgenommen
trouble-removed-text = Wenn du wieder mitmachen darfst, bringt dich diese Seite zurück.
trouble-room_locked-title = Diese Klasse ist abgeschlossen
trouble-room_locked-text = Bitte deine Lehrkraft, sie aufzuschließen. Dann lässt dich diese Seite hinein.
trouble-full-title = Diese Klasse ist voll
trouble-full-text = Sie hat 60 Plätze, und alle sind besetzt. Sag deiner Lehrkraft Bescheid.
trouble-ended-title = Die Stunde ist vorbei
trouble-ended-text = Frag deine Lehrkraft nach einem neuen Code.

door-tell = Deine Lehrkraft lässt dich gleich herein. Das ist deine Nummer.
door-waiting =
    { $count ->
        [one] { $count } Gerät wartet an der Tür. Es wird die Fotos sehen.
       *[other] { $count } Geräte warten an der Tür. Sie werden die Fotos sehen.
    }
door-admitAll = Alle hereinlassen
claim-tell = Sag deiner Lehrkraft diese Nummer, dann bekommst du dein Spiel zurück.
claim-asks = Jemand an Gerät { $number } hat schon an einem anderen gespielt.
claim-who = Wer ist es?
move-text = Das erste Gerät, das diesen privaten Link öffnet, übernimmt die Leitung von diesem hier. Erstellen Sie ihn vorab, und zeigen Sie ihn nicht am Beamer.
move-arrived = Dieses Gerät leitet jetzt die Klasse.
move-used = Der Link wurde schon benutzt oder ersetzt. Dieses Gerät leitet die Klasse nicht.
projector-be = Das ist der Beamer
projector-open = Seite für den Beamer öffnen

title = Ihre Klasse
counts-pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
counts-away = { $count } nicht da
counts-questions =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }
counts-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
split = Ja bei { $yes }, nein bei { $no }
begin = Stunde beginnen
game = Die Klasse spielt
pause = Pause für alle
resume = Weiter
ownGame-open = Ihr Spiel mit { $name }
ownGame-back = Zurück zur Klasse
repair-label = Alle mischen
repair-title = Alle neu mischen?
repair-text = Alle Spiele enden jetzt, und neue beginnen. Die bisherigen Fragen bleiben erhalten.
part-label = Neu paaren
part-title = Beiden ein neues Gegenüber geben?
part-text = Ihr Spiel endet jetzt. Beide bekommen das nächste freie Kind oder den Computer.
end-label = Stunde beenden
end-title = Die Stunde beenden?
end-text = Alle Spiele halten an, und Sie sehen die Auswertung.
delete-label = Klasse löschen
delete-title = Diese Klasse löschen?
delete-text = Ihre Namen, Spiele und Fragen werden endgültig vom Server gelöscht.

tabs-title = Anzeigen
tabs-games = Spiele
tabs-pupils = Kinder
tabs-questions = Fragen
tabs-settings = Stunde
table-practice = Übung
table-round = Runde { $round }
table-finished = beendet
table-won = Hat gewonnen
table-left =
    { $count ->
        [one] noch { $count } Karte
       *[other] noch { $count } Karten
    }
table-stuck = Seit einer Weile passiert nichts.
table-stuckOn = { $name } kommt vielleicht nicht weiter.
table-waiting = Warten auf ein Spiel: { LIST($names, type: "conjunction") }
table-away = Nicht da: { LIST($names, type: "conjunction") }
pupils-none = Noch ist niemand da. Zeigen Sie der Klasse den Code.
pupils-rename = Umbenennen
pupils-removeText = Das Kind bleibt draußen, bis Sie es wieder zulassen. Der Computer spielt sein Spiel zu Ende.
pairs-together-label = Immer zusammen mit…
pairs-together-title = Wer spielt immer mit { $name }?
pairs-together-hint = Die beiden kommen zusammen, sobald sie frei sind.
pairs-together-rule = { $one } spielt immer mit { $other }.
pairs-apart-label = Nie zusammen mit…
pairs-apart-title = Wer spielt nie mit { $name }?
pairs-apart-hint = Die beiden erfahren nichts davon.
pairs-apart-rule = { $one } spielt nie mit { $other }.
pairs-undo = Aufheben: { $rule }
questions-hint = Tippen Sie auf eine Nadel, um eine Frage am Beamer zu zeigen. Bis zu sechs passen.
questions-picked = Am Beamer
questions-latest = Die letzten Fragen
questions-pick = Am Beamer zeigen: { $question }

settings-language = Sprache, die geübt wird
settings-asking-title = Gefragt wird
settings-asking-any-label = Nach Wahl
settings-asking-any-hint = Mit Bildern, mit Wortkarten oder getippt.
settings-asking-pictures-label = Mit Bildern
settings-asking-pictures-hint = Die Kinder tippen auf ein Bild und sehen den Satz dazu.
settings-asking-strips-label = Mit Wortkarten
settings-asking-strips-hint = Die Kinder bauen jede Frage auf einem Satzstreifen.
settings-asking-typing-label = Getippt
settings-asking-typing-hint = Bei einem Fehler sieht nur das Kind selbst den richtigen Satz.
settings-asking-aloud-label = Mündlich
settings-asking-aloud-hint = Die Paare sitzen zusammen und sprechen. Das Spiel hört ihre Fragen nicht.
settings-partner_answers-label = Das Gegenüber antwortet
settings-partner_answers-hint = Eine falsche Antwort kommt unbemerkt zurück.
settings-helper-label = Klappenhilfe erlauben
settings-helper-hint = Sie schließt die Klappen, die eine Antwort ausschließt.
settings-coach-label = Coach erlauben
settings-coach-hint = Er schlägt eine gute Frage vor.
settings-teacher_plays-label = Ich spiele, wenn jemand übrig ist
settings-teacher_plays-hint = Sonst übernimmt das der Computer.
settings-animal_names-label = Nur Tiernamen
settings-animal_names-hint = Die Kinder tippen keine Namen ein und sehen keine.
settings-show_names-label = Namen am Beamer
settings-show_names-hint = Auch neben den Fragen, die Sie auswählen.
settings-locked-label = Klasse abschließen
settings-locked-hint = Kein neues Gerät kommt herein.
settings-hide_code-label = Code verbergen
settings-hide_code-hint = Auf allen Bildschirmen.
settings-timing = Spielfeldgröße, mündliches Fragen und Antworten durch das Gegenüber gelten ab dem nächsten Spiel. Alles andere gilt sofort.

report-title = Auswertung der Stunde
report-print = Drucken
report-csv = Als Tabelle speichern
report-file = fragen-der-klasse
report-again = Gleiche Stunde, neue Klasse
report-carryOn = Mit dieser Klasse weitermachen
report-explained = Die Teilung zeigt, bei wie vielen der übrigen Karten die Antwort Ja (✓) oder Nein (✗) wäre. Halb und halb sind 100 %. Übungsfragen zählen mit.
report-commonest = Die häufigsten Fehler
report-wins = { $count } gewonnen
report-evenness = Teilungen zu { $percent } % gleichmäßig
report-columns-pupil = Kind
report-columns-game = Spiel
report-columns-table = Spielnummer
report-columns-typed = Getippt
report-columns-read = Verstanden als
report-columns-answer = Antwort
report-columns-split = Teilung
report-columns-yes = Karten für Ja
report-columns-no = Karten für Nein
report-columns-even = Gleichmäßigkeit (%)
report-columns-slip = Fehler
report-columns-better = Richtiger Satz
report-slips-two_helpers = Zwei Hilfsverben
report-slips-wrong_helper = Falsches Hilfsverb
report-slips-no_helper = Hilfsverb fehlt
report-slips-word_order = Wortstellung
report-slips-agreement = Kongruenz
report-slips-verb_form = Verbform
report-slips-article = Artikel
report-slips-spelling = Rechtschreibung
report-slips-not_a_sentence = Kein ganzer Satz
settings-own_monsters-label = Unsere eigenen Monster
settings-own_monsters-hint = Fearz! nimmt die ersten zehn Bilder dieses Sets.
