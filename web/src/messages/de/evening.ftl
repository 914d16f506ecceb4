switch-title = Spiel wechseln
switch-game = Welches Spiel?
switch-way = Wie spielt ihr?
switch-sameDeck = Dasselbe Set wie vorher
switch-photos = Wenn es Fotos enthält, lässt du erst alle an der Tür herein.
switch-go = Weiter zu { $game }
switch-chosen = Als Nächstes: { $game }

queue-title = Warten aufs Mitspielen
queue-join = Ich spiele danach mit
queue-leave = Mich austragen
queue-noDevice = Braucht ein Gerät
queue-sitOutMe = Meinen Platz abgeben
queue-sitOut = { $name } setzt aus
queue-challenge = Weiter mit { $name }
queue-next =
    { $count ->
        [one] { $name } möchte mitspielen
       *[other] { $count } möchten mitspielen, zuerst { $name }
    }

winnerStays-label = Wer gewinnt, bleibt
winnerStays-hint = Die anderen stellen sich an, und wer verliert, macht Platz.
takeYourTime-label = Lass dir Zeit
takeYourTime-hint = Spiel einen Zug und geh. Dein Gegenüber findet ihn später, auch morgen noch.
takeYourTime-invite = Schick den Link, dann kannst du diese Seite schließen. Das Spiel wartet auf der Startseite.

tally-title = Siege bisher
tally-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
tally-matches = Beendete Spiele
tally-match = Spiel { $number }: { $game }
tally-wonBy = Gewonnen von { $names }
tally-save = { $match } speichern
tally-end = Siegerehrung zeigen
tally-reset = Bei null anfangen
tally-resetTitle = Alle Siege löschen?
tally-resetText = Auch diese Liste wird geleert. Speichere vorher die Spiele, die du behalten willst.

podium-champion = { $name } hat den Abend gewonnen!
podium-shared = Toll gespielt, ihr alle!
podium-more = Weiterspielen

rooms-title = Deine Spiele
rooms-room = Ein Raum
rooms-more = { $count } weitere
rooms-moreDue = Du bist woanders dran
rooms-yourTurn = Du bist dran
rooms-turn = { $name } ist dran
rooms-playing = Läuft noch
rooms-lobby = In der Lobby
rooms-over = Beendet
rooms-knocking = Jemand steht vor der Tür
rooms-waiting = Du wartest an der Tür
rooms-removed = Die Spielleitung hat dich entfernt
rooms-unknown = Dieser Raum ist geschlossen
rooms-forget = { $game } vergessen
rooms-forgotten = Vergessen: { $game }
rooms-undo = Rückgängig

recap-title = Während du weg warst
recap-newRound = Eine neue Runde hat begonnen.

door-kept = Du kannst diese Seite schließen. Die Spielleitung sieht dein Klopfen, wenn sie zurück ist.
door-left = Die Person hat geklopft, als du weg warst, und wird die Fotos sehen. Frag sie im Zweifel nach dieser Zahl.
door-party = Dieses Set enthält Fotos, deshalb warten alle, bis du sie hereinlässt. Vergleiche die Zahlen auf ihren Geräten.
door-admitAll = Alle { $count } reinlassen
door-screen = Ein großer Bildschirm

onlyHost-label = Nur ich entscheide
onlyHost-hint = Wenn du weg bist, können die anderen das Spiel nur am Laufen halten.
standingIn = Die Spielleitung ist weg. Du kannst das Spiel am Laufen halten, alles andere wartet.

onlookers-title = Schauen zu
onlookers-screen = Großer Bildschirm { $number }
onlookers-nameless = Gast { $number }

move-title = Auf ein anderes Gerät wechseln
move-text = Wer diesen Link öffnet, übernimmt die Spielleitung, deinen Platz und deine Karten, und dieses Gerät gibt sie ab. Er gilt nur einmal. Zeig ihn niemandem.
move-show = Privaten Link zeigen
move-qr = QR-Code des privaten Links der Spielleitung
move-renew = Neuen Link erstellen
move-renewed = Der alte Link gilt nicht mehr.
move-arrived = Du hast jetzt die Spielleitung.
move-left = Dieses Gerät hat die Spielleitung abgegeben.
move-used = Dieser Link wurde schon benutzt oder ersetzt.
move-needsLink = Das ist der Platz der Spielleitung. Öffne auf dem anderen Gerät „Spielleitung“ und wähle „Auf ein anderes Gerät wechseln“.

pass-title = Spielleitung übergeben
pass-question = Spielleitung an { $name } übergeben?
pass-text = Du bleibst im Raum, und nur diese Person kann sie dir zurückgeben.
pass-yes = Übergeben

someone = jemanden
deeds-switch_game = { $by } hat das Spiel gewechselt.
deeds-start = { $by } hat ein Spiel gestartet.
deeds-stop = { $by } hat ein Spiel abgebrochen.
deeds-skip = { $by } hat einen Zug ausgelassen.
deeds-stand_in = { $by } hat den Computer für { $to } spielen lassen.
deeds-set_guards = { $by } hat das Abschließen, den versteckten Code oder das Schreiben geändert.
deeds-set_options = { $by } hat die Optionen geändert.
deeds-remove = { $by } hat { $to } entfernt.
deeds-readmit = { $by } hat { $to } wieder hereingelassen.
deeds-let_in = { $by } hat { $to } hereingelassen.
deeds-turn_away = { $by } hat jemanden abgewiesen.
deeds-hand_over = { $by } hat den Platz von { $to } einem anderen Gerät gegeben.
deeds-rename = { $by } hat { $to } umbenannt.
deeds-unseat = { $by } hat den Platz von { $to } freigemacht.
deeds-add_computer = { $by } hat einen Computer hinzugefügt.
deeds-reset_tally = { $by } hat die Siege gelöscht.
queue-yourNameIsDown = Du stehst auf der Liste. Die anderen entscheiden, wie es weitergeht.
recap-stopped = Das letzte Spiel wurde abgebrochen.
tally-wonByMany = Gewonnen von { $count } Personen
rooms-class = Klasse
