title = Il tuo mazzo
deckName = Nome del mazzo
play = Gioca
undo = Annulla
done = Fatto
cancel = Annulla
unopened = Questo mazzo non si apre
forget = Toglilo da questo dispositivo

tabs-title = Parte del mazzo
tabs-faces = Volti
tabs-traits = Tratti
tabs-share = Condividi
tabs-monsters = Mostri
tabs-reactions = Reazioni

saving-saved = Salvato
saving-busy = Salvataggio…
saving-photos = Salvo { $count } foto…
saving-away = Conservato qui
saving-awayHint = Il server non risponde. Il lavoro sarà salvato appena torna.
    .site = Una parte dell’editor non si è caricata. Il lavoro sarà salvato appena torna internet.
saving-fleeting = Il server non risponde. Tieni aperta la pagina, o perderai le nuove foto.
    .site = Una parte dell’editor non si è caricata. Tieni aperta la pagina, o perderai le nuove foto.
saving-failed = Non salvato

faces-list = Volti
faces-invite = La tua famiglia, la tua classe, la tua squadra
faces-guide = Scegli da { $fewest } a { $most } foto, con un volto ciascuna.
faces-addPhotos = Aggiungi foto
faces-addName = Aggiungi nome
faces-added = Foto aggiunte: { $count }
faces-numbered = Volto { $number }
faces-progress = Foto { $done } di { $total }
faces-more = Aggiungine ancora { $count } per giocare.
faces-ready =
    { $count ->
        [one] { $count } volto.
       *[other] { $count } volti.
    } Tocca un nome o una foto per cambiarli.
faces-full = Un mazzo ha al massimo { $most } volti.
faces-name = Nome
faces-nameOf = Nome { $number }
faces-open = Immagine di { $name }
faces-faults-missing = Manca il nome
faces-faults-repeated = Stesso nome
faces-mend-missing = A tutti serve un nome.
faces-mend-repeated = Due hanno lo stesso nome. Aggiungi un’iniziale.
faces-remove = Togli
faces-removed = Hai tolto { $name }
faces-refused = Foto non aggiunte
faces-dismiss = Chiudi
faces-troubles-heic = è una foto HEIC. Salvala come JPEG o fanne uno screenshot.
faces-troubles-other = non è un’immagine JPEG o PNG. Fanne uno screenshot e aggiungi quello.
faces-troubles-damaged = non si può leggere. Prova un’altra copia.
faces-troubles-huge = è troppo grande. Salva una copia più piccola.
faces-troubles-full = non ci sta: il mazzo è pieno.
faces-trouble = { $file } { $trouble }

crop-frame = Trascina la foto o spostala con i tasti freccia
crop-zoom = Zoom
crop-zoomIn = Ingrandisci
crop-zoomOut = Riduci
crop-rotate = Ruota
crop-replace = Altra foto
crop-add = Aggiungi foto
crop-noPhoto = Senza foto
crop-changed = Immagine cambiata

traits-list = Tratti
traits-optional = I tratti sono facoltativi
traits-optionalHint = Puoi già giocare. Con i tratti hai anche le domande per immagini.
traits-needFaces = Prima aggiungi dei volti.
traits-add = Aggiungi un tratto
traits-own = Una parola tua
traits-ownHint = Per esempio «sa sciare» o «animale: gatto».
traits-addOwn = Aggiungi
traits-who = Tocca tutti quelli che ce l’hanno.
traits-count =
    { $count ->
        [one] { $label }, { $count } volto
       *[other] { $label }, { $count } volti
    }
traits-rename = Rinomina
traits-trait = Tratto
traits-word = Parola
traits-taken = Nel mazzo c’è già.
traits-delete = Elimina il tratto
traits-deleted = Tratto eliminato: { $label }

report-title = Funziona bene questo mazzo?
report-unready = Compare quando il mazzo è pronto per giocare.
report-apart = I tratti distinguono tutti
report-mean =
    Per trovare un volto servono in media { $exact ->
        [true] { NUMBER(TENTHS($mean), minimumFractionDigits: 1) }
       *[false] non più di { NUMBER(TENTHS($mean), minimumFractionDigits: 1) }
    } domande. Il minimo possibile è { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
report-twins = Gemelli
report-twinsHint = Nessun tratto li distingue ancora. Puoi giocare lo stesso.
report-names = { LIST($names) }
report-useless =
    { COUNT($traits) ->
        [one] { LIST($traits) } non distingue nessuno.
       *[other] { LIST($traits) } non distinguono nessuno.
    }

share-keepHint = I browser possono dimenticare. Conserva il link privato per ritrovare questo mazzo.
    .site = Questo mazzo è solo su questo dispositivo. Safari lo cancella dopo una settimana senza visite, a meno che sia stato creato nell’app sulla schermata Home. Per sicurezza, conserva uno zip.
share-privateTitle = Il tuo link privato
share-privateHint = Tienilo al sicuro: i telefoni cancellano i dati dei siti, e solo questo link fa ritrovare il mazzo. Chi lo ha può modificare il mazzo.
share-playTitle = Link di gioco
share-playHint = Gli altri possono giocare con il mazzo e vederne le foto, ma non modificarlo.
share-qr = Codice QR: { $link }
share-offTitle = Disattivare il link di gioco?
share-offText = Non funzionerà più per nessuno. Le partite iniziate continuano.
share-off = Disattiva
share-delete = Elimina il mazzo
share-deleteTitle = Eliminare questo mazzo?
share-deleteText = Nomi e foto vengono cancellati, e i link smettono di funzionare. Non si può annullare.
    .site = Nomi e foto vengono cancellati dal dispositivo, con le partite che li usano. Non si può annullare.
share-deleteYes = Elimina
share-deleted = Mazzo eliminato.
share-deviceOnly = Questo link funziona solo su questo dispositivo. Per gli altri, collegati a una rete e avvia Guesswork senza --listen.
share-forget = Dimentica sul dispositivo
share-forgetText = Il mazzo resta sul server e solo il link privato lo riapre, quindi prima conservalo. Se il link di gioco è attivo, questo dispositivo può ancora giocare. Se il link è stato aperto qui, cancella anche la cronologia del browser.
share-forgetYes = Dimentica
share-forgotten = Questo dispositivo non può più modificare il mazzo.

files-title = File
files-import = Importa un file
files-importHint = Un foglio di calcolo, un JSON o lo zip di un mazzo. Si aggiunge al mazzo, abbinando i nomi.
files-reading = Lettura…
files-zip = Salva come zip
files-csv = Salva come CSV
files-imported = Importato
files-refused = Non importato
files-unchanged = Il mazzo non è cambiato.
files-summary = Volti aggiunti: { $added }. Abbinati per nome: { $matched }.
files-differing = Il file dice altro su { LIST($names) }. È rimasto quello che c’era qui.
files-overrule = Usa la versione del file
files-leftOut = Non c’era posto per { LIST($names) }.

words-open = Scrivi un elenco di parole
words-label = Parole, una per riga
words-example = gatto, cane, cavallo, mucca
words-hint = Ogni parola diventa una carta, con un’immagine se ce l’abbiamo.
words-make = Crea le carte
words-added = Aggiunte: { $added }. Con immagine: { $pictured }.
words-find = Trova immagini
words-found = Immagini trovate: { $count }

library-search = Cerca un’immagine
library-matches = Immagini
library-none = Nessuna immagine ha questo nome. Prova un’altra parola.
library-failed = Le immagini non si sono caricate. Riprova.
library-letters = Usa le lettere

cards-label = Le carte mostrano
cards-people = Persone
cards-things = Cose

sentences-title = Domande
sentences-change = Cambia parole o immagine
sentences-kind = Tipo di tratto
sentences-guessed = Sceglie il gioco
sentences-kinds-is = è…
sentences-kinds-is_a = è un…
sentences-kinds-has = ha…
sentences-kinds-wears = porta…
sentences-kinds-can = sa…
sentences-kinds-does = fa qualcosa
sentences-kinds-lives_in = vive in…
sentences-kinds-colour = è di colore…
sentences-kinds-its = il suo … è…
sentences-hint = Oppure scrivi tu le frasi.
sentences-question = Domanda
sentences-yes = Se è così
sentences-no = Se non è così

clash-title = Modificato anche altrove
clash-text = Qual è giusto?
clash-about = { $name }: { $trait }
clash-mine = Qui
clash-theirs = Altrove
clash-stays = Tieni, con le modifiche
clash-nothing = Niente
clash-yes = Sì
clash-settled = Scelta salvata

match-byName = Foto abbinate per nome: { $count }, tra cui { LIST($names) }
match-open = Abbina foto e nomi ({ $count })
match-title = Chi è?
match-left = Foto rimaste: { $count }
match-skip = Salta
match-first = Abbina le foto ai nomi, e il mazzo sarà salvato. Fino ad allora resta su questo dispositivo.
match-placed = Ora { $name } ha una foto
match-join = Unisci a un altro volto
match-sameAs = Quale altro volto è { $name }?
match-joined = Hai unito { $one } e { $other }

table-title = Controlla la tabella
table-take = Importa
table-sheet = Foglio
table-names = Nomi da
table-sideways = Scambia righe e colonne
table-sidewaysHint = Per una tabella con i nomi in alto.
table-column = { $purpose } · { LIST($sample, type: "unit") }
table-purposes-names = Nomi
table-purposes-trait = Un tratto
table-purposes-pictures = Immagini
table-purposes-surnames = Cognomi, esclusi
table-purposes-row_numbers = Numeri di riga, esclusi
table-purposes-ids = Codici, esclusi
table-purposes-addresses = File o link, esclusi
table-purposes-remarks = Note, escluse
table-purposes-private = Sembra privata, esclusa
table-purposes-unwanted = Esclusa
table-rows = Volti da prendere: { $taken } su { $count }
table-row = Riga { $row }
table-first = I primi { $most }
table-all = Tutti
table-none = Nessuno
table-tooMany = Un mazzo ha al massimo { $most } volti. Sceglili qui sotto.

set-invite = I tuoi animali, i tuoi disegni, i tuoi insegnanti
set-guide = Scegli dieci immagini, o sei per il gioco facile. Non servono domande.
set-more = Aggiungine ancora { $count } con un’immagine per il gioco facile.
set-easy = Bastano per il gioco facile. Aggiungine ancora { $count } con un’immagine per il gioco completo.
set-ready = Fatto! I primi dieci con un’immagine sono i tuoi mostri.
reactions-guide = Quando le reazioni si mimano, puoi inventare le tue, come «Salta su un piede». Riscrivine una, poi tocca la sua immagine.
reactions-inPlaceOf = Al posto di «{ $reaction }»
reactions-picture = Immagine al posto di «{ $reaction }»
reactions-lacksWords = Scrivi cosa fare
reactions-lacksPicture = Aggiungi un’immagine
reactions-restore = Com’era
reactions-restored = Riecco «{ $reaction }»
