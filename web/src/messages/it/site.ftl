offline-loading = Preparo il gioco offline…
offline-ready = Puoi giocare offline
offline-failed = Non puoi ancora giocare offline. Controlla internet e lo spazio libero.
offline-impossible = Qui Guesswork ha bisogno della rete per aprirsi.

storage-full = Questo dispositivo è pieno.
storage-blocked = Questo browser non permette a Guesswork di salvare le partite.
unsaved-title = Questa partita non viene salvata
unsaved-text = Puoi continuare a giocare finché la pagina resta aperta.

games-carryOn = Continua: { $game }
games-title = Le tue partite
games-lobby = Non iniziata
games-over = Finita
games-remove = Togli
games-removeTitle = Togliere questa partita?
games-rule = Le partite finite si cancellano dopo { $days } giorni. Quelle in corso e i tuoi mazzi restano finché non li togli.
about = Su questo dispositivo

install-title = Aggiungi alla Home
install-no = No, grazie
install-ios-share-title = Tocca Condividi
install-ios-share-text = È nella barra di Safari, o dietro i tre puntini.
install-ios-item = Aggiungi alla schermata Home
install-ios-add-title = Scegli questa voce
install-ios-add-text = Scorri fino a «{ install-ios-item }».
install-ios-open-title = Apri l’app una volta prima di partire
install-ios-open-text = Aspetta che dica che puoi giocare offline. Ha partite e mazzi suoi: porta lì un mazzo come zip.

server-title = Più dispositivi
server-text = Con questa app si gioca su un solo dispositivo. Per collegarne di più, qualcuno avvia su un computer il server gratuito di Guesswork, e tutti aprono il suo indirizzo.
server-address = Indirizzo del server
server-hint = Va bene anche un link di invito.
server-wrong = Non è un indirizzo web. Chiedi il link intero.
server-offline = Questo dispositivo è offline. Prima collegati al Wi-Fi.
server-open = Apri
server-stay = Gioca su questo dispositivo
