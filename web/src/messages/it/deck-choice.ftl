untitled = I miei volti
away = Il server del gioco non risponde. Riprova.
    .site = Una parte del gioco non si è caricata. Controlla internet e riprova.
proxyLimit = Un proxy davanti al gioco ha rifiutato il file perché troppo grande. Chiedi a chi gestisce il server di alzare il limite.
title = Quali volti?
make = Crea il tuo mazzo
chosen = Volti: { $title }
about =
    { $count ->
        [one] { $count } volto
       *[other] { $count } volti
    }{ $own ->
        [true] { "" }
       *[false] , mazzo condiviso con te
    }
edit = Modifica { $title }
forget = Togli { $title } da questo dispositivo
ready-classic = Volti classici
ready-animals = Animali
ready-food = Cibo
ready-clothes = Vestiti
ready-jobs = Mestieri
ready-vehicles = Veicoli
copyOf = Fai una copia: { $title }
ownMonsters = I tuoi mostri
untitledSet = I miei mostri
monsters = Mostri: { $title }
