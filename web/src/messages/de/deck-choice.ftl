untitled = Meine Gesichter
away = Der Server antwortet nicht. Versuch es noch mal.
    .site = Ein Teil des Spiels wurde nicht geladen. Prüfe das Internet und versuch es noch mal.
proxyLimit = Ein Proxy vor dem Spiel hat den Upload als zu groß abgelehnt. Bitte die Person, die den Server betreibt, das Limit zu erhöhen.
title = Welche Gesichter?
make = Selber machen
chosen = Gesichter: { $title }
about =
    { $count ->
        [one]
            { $own ->
                [true] { $count } Gesicht
               *[false] { $count } Gesicht, mit dir geteilt
            }
       *[other]
            { $own ->
                [true] { $count } Gesichter
               *[false] { $count } Gesichter, mit dir geteilt
            }
    }
edit = { $title } bearbeiten
forget = { $title } von diesem Gerät entfernen
ready-classic = Die Klassiker
ready-animals = Tiere
ready-food = Essen
ready-clothes = Kleidung
ready-jobs = Berufe
ready-vehicles = Fahrzeuge
copyOf = Kopie machen: { $title }
ownMonsters = Eigene Monster
untitledSet = Meine Monster
monsters = Monster: { $title }
