title = Tu mazo
deckName = Nombre del mazo
play = Jugar
undo = Deshacer
done = Listo
cancel = Cancelar
unopened = No se puede abrir este mazo
forget = Quitarlo de este aparato

tabs-title = Parte del mazo
tabs-faces = Caras
tabs-traits = Rasgos
tabs-share = Compartir

saving-saved = Guardado
saving-busy = Guardando…
saving-photos =
    { $count ->
        [one] Guardando { $count } foto…
       *[other] Guardando { $count } fotos…
    }
saving-away = Solo en este aparato
saving-awayHint = El servidor no responde. Tu trabajo se guardará cuando vuelva.
    .site = Una parte del editor no se cargó. Tu trabajo se guardará cuando vuelva internet.
saving-fleeting = El servidor no responde. Deja esta página abierta o se perderán las fotos nuevas.
    .site = Una parte del editor no se cargó. Deja esta página abierta o se perderán las fotos nuevas.
saving-failed = Sin guardar


faces-list = Caras
faces-invite = Tu familia, tu clase, tu equipo
faces-guide = Elige de { $fewest } a { $most } fotos, con una cara en cada una.
faces-addPhotos = Añadir fotos
faces-addName = Añadir nombre
faces-added = Fotos añadidas: { $count }
faces-numbered = Cara { $number }
faces-progress = Foto { $done } de { $total }
faces-more = Añade { $count } más para jugar.
faces-ready =
    { $count ->
        [one] { $count } cara. Toca un nombre o una foto para cambiarlos.
       *[other] { $count } caras. Toca un nombre o una foto para cambiarlos.
    }
faces-full = En un mazo caben { $most } caras como máximo.
faces-name = Nombre
faces-nameOf = Nombre { $number }
faces-open = Imagen de { $name }
faces-faults-missing = Sin nombre
faces-faults-repeated = Repetido
faces-mend-missing = Cada cara necesita un nombre.
faces-mend-repeated = Hay dos con el mismo nombre. Añade una inicial.
faces-remove = Quitar
faces-removed = Quitaste a { $name }
faces-refused = Sin añadir
faces-dismiss = Cerrar
faces-troubles-heic = es una foto HEIC. Guárdala como JPEG o haz una captura de pantalla.
faces-troubles-other = no es una imagen JPEG ni PNG. Haz una captura de pantalla y añádela.
faces-troubles-damaged = no se puede leer. Prueba con otra copia.
faces-troubles-huge = es demasiado grande. Guarda una copia más pequeña.
faces-troubles-full = no cabe: el mazo está lleno.
faces-trouble = { $file } { $trouble }

crop-frame = Arrastra la foto o muévela con las teclas de flecha
crop-zoom = Zoom
crop-zoomIn = Acercar
crop-zoomOut = Alejar
crop-rotate = Girar
crop-replace = Otra foto
crop-add = Añadir foto
crop-noPhoto = Sin foto
crop-changed = Imagen cambiada

traits-list = Rasgos
traits-optional = Los rasgos son opcionales
traits-optionalHint = Ya puedes jugar. Con rasgos, también podrás preguntar con dibujos.
traits-needFaces = Primero añade algunas caras.
traits-add = Añadir rasgo
traits-own = Tu propia palabra
traits-ownHint = Como «pirata» o «mascota: gato».
traits-addOwn = Añadir
traits-who = Toca a quienes lo tengan.
traits-count =
    { $count ->
        [one] { $label }, { $count } cara
       *[other] { $label }, { $count } caras
    }
traits-rename = Renombrar
traits-trait = Rasgo
traits-word = Palabra
traits-taken = El mazo ya tiene ese rasgo.
traits-delete = Borrar el rasgo
traits-deleted = Borraste «{ $label }»

report-title = ¿Qué tal es este mazo?
report-unready = Lo verás cuando se pueda jugar con el mazo.
report-apart = Los rasgos distinguen todas las caras
report-mean =
    { $exact ->
        [true] Una cara se descubre con un promedio de { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } preguntas. Lo mejor posible es { NUMBER($floor, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
       *[false] Una cara se descubre con un promedio de { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } preguntas como máximo. Lo mejor posible es { NUMBER($floor, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
    }
report-twins = Caras gemelas
report-twinsHint = Ningún rasgo las distingue todavía. Aun así, puedes jugar.
report-names = { LIST($names) }
report-useless =
    { COUNT($traits) ->
        [one] { LIST($traits) } no distingue a nadie.
       *[other] { LIST($traits) } no distinguen a nadie.
    }

share-keepHint = Los navegadores olvidan cosas. Guarda tu enlace privado para recuperar este mazo.
    .site = Este mazo solo está en este aparato. Safari lo borra tras una semana sin visitas, salvo que lo hayas hecho en la app de la pantalla de inicio. Guarda un zip, por si acaso.
share-privateTitle = Tu enlace privado
share-privateHint = Guárdalo bien: los teléfonos borran lo que guardan las páginas, y solo este enlace recupera el mazo. Quien lo tenga puede cambiar el mazo.
share-playTitle = Enlace para jugar
share-playHint = Otras personas pueden jugar con este mazo y ver sus fotos, pero no cambiarlo.
share-qr = Código QR: { $link }
share-offTitle = ¿Desactivar el enlace para jugar?
share-offText = Dejará de funcionar para todo el mundo. Las partidas ya empezadas siguen.
share-off = Desactivar
share-delete = Borrar el mazo
share-deleteTitle = ¿Borrar este mazo?
share-deleteText = Se borrarán sus nombres y fotos, y sus enlaces dejarán de funcionar. No se puede deshacer.
    .site = Se borrarán sus nombres y fotos de este aparato, y las partidas que lo usan. No se puede deshacer.
share-deleteYes = Borrar
share-deleted = El mazo se borró.

files-title = Archivos
files-import = Importar archivo
files-importHint = Una hoja de cálculo, un JSON o el zip de un mazo. Se suma al mazo, emparejando por nombre.
files-reading = Leyendo…
files-zip = Guardar zip
files-csv = Guardar CSV
files-imported = Importado
files-refused = No se importó
files-unchanged = Tu mazo sigue igual.
files-summary =
    { $added ->
        [one] { $added } cara nueva
       *[other] { $added } caras nuevas
    } y { $matched ->
        [one] { $matched } emparejada
       *[other] { $matched } emparejadas
    } por nombre.
files-differing = El archivo no coincide en { LIST($names) }. Se conservó lo que había aquí.
files-overrule = Usar lo del archivo
files-leftOut = No hubo espacio para { LIST($names) }.

words-open = Escribir una lista de palabras
words-label = Las palabras, una en cada línea
words-example = gato, perro, caballo, vaca
words-hint = Cada palabra será una carta, con imagen si tenemos una.
words-make = Crear las cartas
words-added = Añadidas: { $added }. Con imagen: { $pictured }.
words-find = Buscar imágenes
words-found = Imágenes encontradas: { $count }

library-search = Buscar una imagen
library-matches = Imágenes
library-none = Ninguna imagen se llama así. Prueba otra palabra.
library-failed = Las imágenes no se cargaron. Prueba otra vez.
library-letters = Letras en su lugar

cards-label = Las cartas muestran
cards-people = Personas
cards-things = Cosas

sentences-title = Preguntas
sentences-change = Cambiar palabras o imagen
sentences-kind = Tipo de rasgo
sentences-guessed = Que elija el juego
sentences-kinds-is = es…
sentences-kinds-is_a = es un, es una…
sentences-kinds-has = tiene…
sentences-kinds-wears = lleva…
sentences-kinds-can = puede…
sentences-kinds-does = hace algo
sentences-kinds-lives_in = vive en…
sentences-kinds-colour = es de color…
sentences-kinds-its = tiene el rasgo…
sentences-hint = O escribe tú las frases.
sentences-question = Pregunta
sentences-yes = Si es que sí
sentences-no = Si es que no

clash-title = También cambió en otro lugar
clash-text = ¿Cuál es el correcto?
clash-about = { $name }: { $trait }
clash-mine = Aquí
clash-theirs = En otro lugar
clash-stays = Conservar, con sus cambios
clash-nothing = Nada
clash-yes = Sí
clash-settled = Se guardó tu elección

match-byName = Fotos emparejadas por nombre: { $count }, como { LIST($names) }
match-open = Emparejar fotos y nombres ({ $count })
match-title = ¿Quién es?
match-left = Fotos que quedan: { $count }
match-skip = Saltar
match-first = Empareja las fotos con los nombres y el mazo se guardará. Hasta entonces queda en este dispositivo.
match-placed = { $name } ya tiene foto
match-join = Unir con otra cara
match-sameAs = ¿Quién es también { $name }?
match-joined = Uniste a { $one } con { $other }

table-title = Revisa la tabla
table-take = Importar
table-sheet = Hoja
table-names = Nombres de
table-sideways = Girar la tabla
table-sidewaysHint = Si los nombres están en la primera fila.
table-column = { $purpose } · { LIST($sample, type: "unit") }
table-purposes-names = Nombres
table-purposes-trait = Un rasgo
table-purposes-pictures = Imágenes
table-purposes-surnames = Apellidos, omitidos
table-purposes-row_numbers = Números de fila, omitidos
table-purposes-ids = Identificadores, omitidos
table-purposes-addresses = Archivos o enlaces, omitidos
table-purposes-remarks = Observaciones, omitidas
table-purposes-private = Parece privado, omitido
table-purposes-unwanted = Omitido
table-rows = Caras elegidas: { $taken } de { $count }
table-row = Fila { $row }
table-first = Las primeras { $most }
table-all = Todas
table-none = Ninguna
table-tooMany = Un mazo tiene { $most } caras como mucho. Elígelas abajo.

share-deviceOnly = Este enlace solo funciona en este dispositivo. Para otros, conéctate a una red e inicia Guesswork sin --listen.
share-forget = Olvidar en este dispositivo
share-forgetText = El mazo sigue en el servidor y solo tu enlace privado lo vuelve a abrir, así que guárdalo antes. Si el enlace para jugar está activo, este dispositivo aún puede jugar. Borra también el historial del navegador, si el enlace se abrió aquí.
share-forgetYes = Olvidar
share-forgotten = Este dispositivo ya no puede cambiar el mazo.
tabs-monsters = Monstruos
tabs-reactions = Reacciones
set-invite = Tus mascotas, tus dibujos, tus profes
set-guide = Elige diez imágenes, o seis para la partida fácil. No hacen falta preguntas.
set-more = Añade { $count } más con imagen para la partida fácil.
set-easy = Ya basta para la partida fácil. Añade { $count } más con imagen para el juego completo.
set-ready = ¡Listo! Los diez primeros con imagen son tus monstruos.
reactions-guide = Cuando hacéis las reacciones con gestos, puedes inventar las tuyas, como «Salta a la pata coja». Escribe encima y toca su imagen.
reactions-inPlaceOf = En lugar de «{ $reaction }»
reactions-picture = Imagen en lugar de «{ $reaction }»
reactions-lacksWords = Di qué hay que hacer
reactions-lacksPicture = Añade una imagen
reactions-restore = Como antes
reactions-restored = «{ $reaction }» ha vuelto
