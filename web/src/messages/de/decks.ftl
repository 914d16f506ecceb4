title = Dein Set
deckName = Name des Sets
play = Spielen
undo = Rückgängig
done = Fertig
cancel = Abbrechen
unopened = Dieses Set lässt sich nicht öffnen
forget = Von diesem Gerät entfernen

tabs-title = Teil des Sets
tabs-faces = Gesichter
tabs-traits = Merkmale
tabs-share = Teilen

saving-saved = Gespeichert
saving-busy = Speichert…
saving-photos =
    { $count ->
        [one] Speichert { $count } Foto…
       *[other] Speichert { $count } Fotos…
    }
saving-away = Nur auf diesem Gerät
saving-awayHint = Der Server antwortet nicht. Sobald er wieder da ist, wird alles gespeichert.
    .site = Ein Teil des Editors wurde nicht geladen. Sobald das Internet wieder da ist, wird alles gespeichert.
saving-fleeting = Der Server antwortet nicht. Lass die Seite offen, sonst gehen neue Fotos verloren.
    .site = Ein Teil des Editors wurde nicht geladen. Lass die Seite offen, sonst gehen neue Fotos verloren.
saving-failed = Nicht gespeichert


faces-list = Gesichter
faces-invite = Deine Familie, deine Klasse, dein Team
faces-guide = Wähle { $fewest } bis { $most } Fotos mit je einem Gesicht.
faces-addPhotos = Fotos wählen
faces-addName = Neuer Name
faces-added = Neue Fotos: { $count }
faces-numbered = Gesicht { $number }
faces-progress = Foto { $done } von { $total }
faces-more =
    { $count ->
        [one] Zum Spielen fehlt noch { $count }.
       *[other] Zum Spielen fehlen noch { $count }.
    }
faces-ready =
    { $count ->
        [one] { $count } Gesicht. Tippe zum Ändern auf Name oder Foto.
       *[other] { $count } Gesichter. Tippe zum Ändern auf Name oder Foto.
    }
faces-full = In ein Set passen höchstens { $most } Gesichter.
faces-name = Name
faces-nameOf = Name { $number }
faces-open = Bild von { $name }
faces-faults-missing = Name fehlt
faces-faults-repeated = Name doppelt
faces-mend-missing = Alle brauchen einen Namen.
faces-mend-repeated = Zwei heißen gleich. Häng einen Buchstaben an.
faces-remove = Entfernen
faces-removed = { $name } entfernt
faces-refused = Nicht hinzugefügt
faces-dismiss = Schließen
faces-troubles-heic = ist ein HEIC-Foto. Speichere es als JPEG oder mach einen Screenshot davon.
faces-troubles-other = ist kein JPEG- oder PNG-Bild. Mach einen Screenshot davon und nimm den.
faces-troubles-damaged = lässt sich nicht lesen. Versuch es mit einer anderen Kopie.
faces-troubles-huge = ist zu groß. Speichere eine kleinere Kopie.
faces-troubles-full = passt nicht mehr: Das Set ist voll.
faces-trouble = { $file } { $trouble }

crop-frame = Zieh das Foto oder bewege es mit den Pfeiltasten
crop-zoom = Zoom
crop-zoomIn = Größer
crop-zoomOut = Kleiner
crop-rotate = Drehen
crop-replace = Neues Foto
crop-add = Foto wählen
crop-noPhoto = Kein Foto
crop-changed = Bild geändert

traits-list = Merkmale
traits-optional = Es geht auch ohne Merkmale
traits-optionalHint = Du kannst schon spielen. Mit Merkmalen kannst du auch mit Bildern fragen.
traits-needFaces = Füge zuerst Gesichter hinzu.
traits-add = Neues Merkmal
traits-own = Dein eigenes Wort
traits-ownHint = Zum Beispiel „sportlich“ oder „Haustier: Katze“.
traits-addOwn = Dazu
traits-who = Tippe alle an, zu denen es passt.
traits-count =
    { $count ->
        [one] { $label }, { $count } Gesicht
       *[other] { $label }, { $count } Gesichter
    }
traits-rename = Umbenennen
traits-trait = Merkmal
traits-word = Wort
traits-taken = Das gibt es in diesem Set schon.
traits-delete = Merkmal löschen
traits-deleted = { $label } gelöscht

report-title = Wie gut ist dieses Set?
report-unready = Das siehst du, sobald das Set spielbar ist.
report-apart = Die Merkmale unterscheiden alle
report-mean =
    { $exact ->
        [true] Ein Gesicht ist im Schnitt nach { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } Fragen gefunden. Besser als { NUMBER(TENTHS($floor), minimumFractionDigits: 1) } geht es nicht.
       *[false] Ein Gesicht ist im Schnitt nach höchstens { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } Fragen gefunden. Besser als { NUMBER(TENTHS($floor), minimumFractionDigits: 1) } geht es nicht.
    }
report-twins = Zwillinge
report-twinsHint = Noch unterscheidet sie kein Merkmal. Du kannst trotzdem spielen.
report-names = { LIST($names) }
report-useless =
    { COUNT($traits) ->
        [one] { LIST($traits) } hilft nicht beim Unterscheiden.
       *[other] { LIST($traits) } helfen nicht beim Unterscheiden.
    }

share-keepHint = Browser sind vergesslich. Mit deinem privaten Link bekommst du das Set zurück.
    .site = Dieses Set ist nur auf diesem Gerät. Safari löscht es nach einer Woche ohne Besuch, außer du hast es in der App auf dem Home-Bildschirm gemacht. Sichere es lieber als ZIP.
share-privateTitle = Dein privater Link
share-privateHint = Heb ihn gut auf: Handys löschen, was Seiten speichern, und nur dieser Link holt das Set zurück. Wer ihn hat, kann das Set ändern.
share-playTitle = Spiel-Link
share-playHint = Andere können mit dem Set spielen und die Fotos sehen, aber nichts ändern.
share-qr = QR-Code: { $link }
share-offTitle = Spiel-Link abschalten?
share-offText = Er geht dann bei niemandem mehr. Laufende Spiele gehen weiter.
share-off = Abschalten
share-delete = Set löschen
share-deleteTitle = Dieses Set löschen?
share-deleteText = Namen und Fotos werden gelöscht, und die Links gehen nicht mehr. Das lässt sich nicht rückgängig machen.
    .site = Namen und Fotos werden von diesem Gerät gelöscht, und mit ihnen die Spiele mit diesem Set. Das lässt sich nicht rückgängig machen.
share-deleteYes = Löschen
share-deleted = Das Set ist gelöscht.

files-title = Dateien
files-import = Datei einlesen
files-importHint = Eine Tabelle, JSON oder ein Set als ZIP. Die Datei ergänzt das Set, gleiche Namen gehören zusammen.
files-reading = Wird gelesen…
files-zip = Als ZIP sichern
files-csv = Als CSV sichern
files-imported = Eingelesen
files-refused = Nicht eingelesen
files-unchanged = Dein Set ist unverändert.
files-summary =
    { $added ->
        [one] { $added } Gesicht
       *[other] { $added } Gesichter
    } hinzugefügt und { $matched } am Namen erkannt.
files-differing = Bei { LIST($names) } weicht die Datei ab. Was hier stand, bleibt.
files-overrule = Aus der Datei nehmen
files-leftOut = Für { LIST($names) } war kein Platz.

words-open = Wortliste schreiben
words-label = Wörter, eins in jeder Zeile
words-example = Katze, Hund, Pferd, Kuh
words-hint = Aus jedem Wort wird eine Karte, mit Bild, wenn wir eins haben.
words-make = Karten machen
words-added = Neu: { $added }. Mit Bild: { $pictured }.
words-find = Bilder finden
words-found = Gefundene Bilder: { $count }

library-search = Ein Bild suchen
library-matches = Bilder
library-none = So heißt kein Bild. Versuch ein anderes Wort.
library-failed = Die Bilder wurden nicht geladen. Versuch es noch mal.
library-letters = Lieber Buchstaben

cards-label = Die Karten zeigen
cards-people = Personen
cards-things = Dinge

sentences-title = Fragen
sentences-change = Wörter oder Bild ändern
sentences-kind = Art des Merkmals
sentences-guessed = Das Spiel wählt
sentences-kinds-is = ist …
sentences-kinds-is_a = ist ein, ist eine …
sentences-kinds-has = hat …
sentences-kinds-wears = trägt …
sentences-kinds-can = kann …
sentences-kinds-does = tut etwas
sentences-kinds-lives_in = lebt in …
sentences-kinds-colour = hat die Farbe …
sentences-kinds-its = hat das Merkmal …
sentences-hint = Oder schreib die Sätze selbst.
sentences-question = Frage
sentences-yes = Wenn es stimmt
sentences-no = Wenn es nicht stimmt

clash-title = Auch woanders geändert
clash-text = Was stimmt?
clash-about = { $name }: { $trait }
clash-mine = Hier
clash-theirs = Woanders
clash-stays = Behalten, mit Änderungen
clash-nothing = Nichts
clash-yes = Ja
clash-settled = Deine Wahl gilt

match-byName = Nach Namen zugeordnete Fotos: { $count }, etwa { LIST($names) }
match-open = Fotos den Namen zuordnen ({ $count })
match-title = Wer ist das?
match-left = Übrige Fotos: { $count }
match-skip = Auslassen
match-first = Ordne die Fotos den Namen zu, dann wird das Set gespeichert. Bis dahin bleibt es auf diesem Gerät.
match-placed = { $name } hat jetzt ein Foto
match-join = Mit anderem Gesicht vereinen
match-sameAs = Wer ist auch { $name }?
match-joined = { $one } und { $other } vereint

table-title = Prüf die Tabelle
table-take = Einlesen
table-sheet = Blatt
table-names = Namen aus
table-sideways = Tabelle drehen
table-sidewaysHint = Wenn die Namen in der obersten Zeile stehen.
table-column = { $purpose } · { LIST($sample, type: "unit") }
table-purposes-names = Namen
table-purposes-trait = Ein Merkmal
table-purposes-pictures = Bilder
table-purposes-surnames = Nachnamen, weggelassen
table-purposes-row_numbers = Zeilennummern, weggelassen
table-purposes-ids = Kennungen, weggelassen
table-purposes-addresses = Dateien oder Links, weggelassen
table-purposes-remarks = Bemerkungen, weggelassen
table-purposes-private = Wirkt privat, weggelassen
table-purposes-unwanted = Weggelassen
table-rows = Gewählte Gesichter: { $taken } von { $count }
table-row = Zeile { $row }
table-first = Die ersten { $most }
table-all = Alle
table-none = Keine
table-tooMany = Ein Set hat höchstens { $most } Gesichter. Wähle sie unten aus.

share-deviceOnly = Dieser Link geht nur auf diesem Gerät. Für andere verbinde dich mit einem Netz und starte Guesswork ohne --listen.
share-forget = Auf diesem Gerät vergessen
share-forgetText = Das Set bleibt auf dem Server, und nur dein privater Link öffnet es wieder. Bewahre ihn also zuerst auf. Ist der Spiel-Link an, kann dieses Gerät weiter spielen. Lösche auch den Browserverlauf, falls der Link hier geöffnet wurde.
share-forgetYes = Vergessen
share-forgotten = Dieses Gerät kann das Set nicht mehr ändern.
tabs-monsters = Monster
tabs-reactions = Reaktionen
set-invite = Deine Haustiere, deine Bilder, deine Lehrkräfte
set-guide = Wähle zehn Bilder, oder sechs fürs leichte Spiel. Du brauchst keine Fragen.
set-more = Füge fürs leichte Spiel noch { $count } mit Bild hinzu.
set-easy = Genug fürs leichte Spiel. Füge fürs ganze Spiel noch { $count } mit Bild hinzu.
set-ready = Fertig! Die ersten zehn mit Bild sind deine Monster.
reactions-guide = Wenn ihr die Reaktionen vorspielt, könnt ihr eigene nehmen, etwa „Auf einem Bein hüpfen“. Schreib sie hin und tippe dann auf das Bild.
reactions-inPlaceOf = Statt „{ $reaction }“
reactions-picture = Bild statt „{ $reaction }“
reactions-lacksWords = Was soll man tun?
reactions-lacksPicture = Bild hinzufügen
reactions-restore = Wie vorher
reactions-restored = „{ $reaction }“ ist wieder da
