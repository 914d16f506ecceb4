name = Guesswork
tabTitle = { $page } · Guesswork
home = Inicio
close = Cerrar
back = Atrás
cancel = Cancelar
done = Listo
next = Siguiente
previous = Anterior
gotIt = Entendido
tryAgain = Reintentar
loading = Un momento…
reconnecting = Reconectando…
saving = Guardando…
unsaved = Puede que tu último cambio no se haya guardado. Revísalo en la sala.
step = Paso { $step } de { $steps }
you = Tú
someone = Alguien
# Spain and Latin America have different words for a computer.
computerPlayer = Robot

levels-title = ¿Cómo juega el robot?
levels-names-gentle = Suave
levels-names-clever = Listo
levels-names-master = Experto
levels-hints-gentle = Ideal para la primera partida.
levels-hints-clever = Piensa mucho y suele ganar.
levels-hints-master = Juega lo mejor que sabe. ¡Suerte!

away = Ausente

avatars-fox = Zorro
avatars-panda = Panda
avatars-frog = Rana
avatars-lion = León
avatars-cat = Gato
avatars-dog = Perro
avatars-rabbit = Conejo
avatars-owl = Búho
avatars-penguin = Pingüino
avatars-monkey = Mono
avatars-koala = Koala
avatars-tiger = Tigre

games-fearz-name = Fearz!
games-fearz-players = 2–10 personas
games-fearz-pitch = ¿Qué monstruo asusta a quién?
games-whos--who-name = Who’s Who
games-whos--who-players = 2 personas
games-whos--who-pitch = ¡Pregunta y descubre la cara secreta!

playComputer = Jugar con el robot
playFriends = Jugar con amigos
howToPlay = Cómo se juega
joinGame = Unirme a otros

where-title = ¿Dónde está la gente?
where-together = En el mismo lugar
where-apart = A distancia
where-modes-tablet_only-name = Una tableta
where-modes-tablet_only-hint = No hace falta más
where-modes-cards_and_tablet-name = Cartas y tableta
where-modes-cards_and_tablet-hint = Imprime tus cartas
where-modes-shared_screen-name = Teléfonos y tele
where-modes-shared_screen-hint = U otra pantalla grande
where-modes-video_call-name = Por videollamada
where-modes-video_call-hint = Actúa ante la cámara
where-modes-distance-name = Con tu pantalla
where-modes-distance-hint = Una por persona
where-modes-one_device-name = Un solo aparato
where-modes-one_device-hint = Va de mano en mano
where-modes-face_to_face-name = Cara a cara
where-modes-face_to_face-hint = Dos aparatos, y en voz alta
where-needsServer = Necesita un servidor
where-whichDevice = ¿Qué aparato es este?
where-isScreen = Es la pantalla grande
where-isPhone = Es mi teléfono

code-prompt = Escribe el código de la sala
code-find = ¡Vamos!
code-problems-shape = El código tiene seis letras y ningún número.
code-problems-unknown = Ninguna sala tiene ese código. Revisa las letras o pide un código nuevo: las salas viejas se borran.
code-problems-expired = Esa sala ya cerró, porque nadie jugó en ella durante mucho tiempo.
code-problems-unreachable = No hay conexión con el juego. Revisa el wifi.
code-problems-too_many_tries = Demasiados códigos incorrectos. Espera un minuto y prueba otra vez.
code-problems-server_full = Ahora el juego está lleno. Prueba dentro de un rato.

profile-title = ¿Quién eres?
profile-animal = Elige tu animal
profile-name = Tu nombre
profile-namePlaceholder = Tu nombre (si quieres)
profile-nameLimit = Hasta { $most } letras
profile-nameCut = Solo se guardan las primeras { $most } letras
profile-edit = Cambiar tu nombre y tu animal
profile-editOther = Cambiar nombre y animal

door-join = Entrar
door-watch = Mirar
door-screen = Ser la pantalla grande
door-seated-title = Tienes un sitio aquí
door-seated-text = Juega aquí para ver tus cartas. Una pantalla grande no muestra secretos.
door-oneDevice-title = Se juega en un solo aparato
door-oneDevice-text = Puedes mirar desde aquí.
door-underWay-title = La partida ya empezó
door-underWay-text = Puedes mirar ahora y jugar la siguiente.
door-full-title = No quedan asientos
door-full-text = Pero puedes mirar la partida.

invite-title = Invitar amigos
invite-code = Código de la sala
invite-scan = Escanea, o escribe el código en { $address }
invite-qr = Código QR del enlace a esta sala
invite-enlarge = Mostrar el código QR y el enlace
invite-address = Dirección
invite-copy = Copiar enlace
invite-copied = Enlace copiado.
invite-notCopied = No se pudo copiar el enlace. Selecciónalo y cópialo a mano.
invite-share = Compartir
invite-reach-this_network = Solo en esta red wifi
invite-reach-this_device = Solo en este aparato
invite-deviceOnly = Para que entren tus amigos, conéctate a una red e inicia Guesswork sin --listen.

lobby-players = Participantes
lobby-options = Opciones
# A verb, since the nouns for a host have a gender.
lobby-host = Dirige
lobby-addComputer = Añadir un robot
lobby-remove = Sacar a { $name }
lobby-confirmRemove = ¿Sacar a { $name }?
lobby-removeText = Perderá su asiento en esta sala.
lobby-removed = Quien dirige te sacó de esta partida.
lobby-removeYes = Sacar
lobby-start = Empezar
lobby-whoPlays = ¿Quién juega?
lobby-name = Nombre (si quieres)
lobby-typeName = Escribe un nombre o toca un animal
lobby-add = Añadir a esta persona
lobby-addAnimal = Añadir a alguien: { $animal }
lobby-addPlayers =
    { $count ->
        [1] Añade a alguien más
       *[other] Añade a { $count } personas
    }
lobby-screenHint = En la tele, abre esta sala y elige «Ser la pantalla grande».
lobby-needPlayers =
    { $count ->
        [1] Falta una persona más…
       *[other] Faltan { $count } personas más…
    }
lobby-waitingForHost = Esperando a que { $name } empiece…
lobby-waitingForStart = Esperando a que empiece la partida…
lobby-joined = Llegó { $name }.

menu-title = Menú
menu-watching = Estás mirando.
menu-leaveScreen = Dejar de ser la pantalla grande
menu-toLobby = Volver a la sala
menu-confirmTitle = ¿Terminar la partida?
menu-confirmText = Todo el mundo vuelve a la sala de espera y se pierden los puntos.
menu-confirmYes = Terminar
menu-keepPlaying = Seguir jugando

winner-you = ¡Ganaste!
winner-other = ¡Ganó { $name }!
winner-scores = Puntos finales
winner-level = Empate a { $points } puntos. Gana { $name }, porque adivinó al final.
winner-rematch = Revancha
winner-tooFew = No quedan suficientes jugadores para una revancha.
winner-save = Guardar la partida
winner-notSaved = No se pudo guardar la partida. Prueba otra vez.

catchUp-begun = Ya empezó la siguiente partida.
catchUp-inLobby = Los demás están en la sala.
catchUp-awaited = Te están esperando.
catchUp-join = Entrar en la partida
catchUp-watch = Mirar la partida
catchUp-toLobby = Ir a la sala

trouble-missing-title = Aquí no hay nada
trouble-missing-text = Ese enlace no lleva a ningún lado. ¿Falta una letra?
trouble-unknown-title = Esa sala no existe
    .site = Esa partida no está aquí
trouble-unknown-text = Revisa el código o pide un enlace nuevo. Las salas viejas se borran.
    .site = Una partida se queda en el aparato donde empezó. Para ir a la sala de un amigo, abre su enlace.
trouble-expired-title = Esta sala ya cerró
    .site = Esta partida ya no está
trouble-expired-text = Una sala se borra cuando nadie juega en ella durante mucho tiempo. ¡Empieza otra partida!
    .site = Se borró, o este aparato no pudo guardarla. ¡Empieza otra partida!
trouble-damaged-title = Esta sala está dañada
trouble-damaged-text = No se puede leer su partida guardada. Las demás salas están bien, así que abre una nueva.
trouble-blocked-title = El juego no puede pasar
trouble-blocked-text = Esta red o un proxy bloquea los WebSockets. Prueba otra red, o pide a quien la administra que los permita.
trouble-unreachable-title = Sin respuesta
    .site = El juego no se cargó
trouble-unreachable-text = No hay conexión con el juego. Revisa el wifi y que Guesswork siga en marcha.
    .site = Revisa internet y que este navegador deje guardar datos a los sitios.
trouble-removed-title = Quien dirige te sacó de la sala
trouble-removed-text = Si te deja volver, esta página te llevará allí.
trouble-room_locked-title = Esta sala está cerrada
trouble-room_locked-text = Pide a quien dirige que la abra, y esta página te dejará entrar.
trouble-room_crowded-title = Esta sala está llena
trouble-room_crowded-text = Hay demasiada gente mirando. Entrarás cuando alguien salga.
trouble-too_many_tabs-title = Demasiadas pestañas
    .site = Abierta en otra pestaña
trouble-too_many_tabs-text = Esta sala está abierta en otras pestañas, así que esta descansa. Tu asiento sigue siendo tuyo.
    .site = La partida sigue allí, así que esta pestaña descansa.
trouble-too_many_tries-title = Demasiados códigos incorrectos
trouble-too_many_tries-text = Revisa el código mientras esperas. Esta página volverá a intentarlo sola.
trouble-server_full-title = El juego está lleno
trouble-server_full-text = Hay tanta gente jugando que no cabe nadie más. Esta página sigue intentándolo.
trouble-wrong_origin-title = Dirección incorrecta
trouble-wrong_origin-text = El juego no acepta esta dirección. Pide un enlace nuevo, o pide a quien lo administra que configure --public-url.
trouble-playHere = Jugar aquí
trouble-crashed-title = ¡Uy!
trouble-crashed-text = Esta página tropezó. Tu partida está a salvo.
trouble-notCreated = No se pudo abrir una sala. Revisa el wifi y prueba otra vez.
    .site = Una parte del juego no se cargó. Revisa internet y prueba otra vez.
trouble-typeCode = Escribir un código

about-title = Acerca de
about-unofficial = Guesswork es una versión no oficial de Fearz! y Who’s Who, con ilustraciones propias. Las editoriales de los juegos no participan en ella.
about-designers = Fearz! es un juego de Anja Wrede y Bruno Faidutti.
about-privacy = No hay cuentas ni anuncios, y esta página solo se comunica con el equipo que la aloja.
    .site = No hay cuentas ni anuncios. Tus partidas, nombres y fotos se quedan en este aparato.
about-licence = Guesswork es software libre, con licencia MIT o Apache-2.0, a tu elección.
about-credits = Dibujos y letras
about-credit = { $work }, de { $by }. { $licence }.
about-roles-emoji = Símbolos y biblioteca de imágenes
about-roles-names = Nombres de las imágenes
about-roles-faces = Caras
about-roles-portraits = Montaje de las caras
about-roles-glyphs = Iconos
about-roles-font = Tipo de letra
about-licences-mit = Licencia MIT
about-licences-unicode = Licencia Unicode
about-licences-ofl = SIL Open Font License 1.1
about-licences-free = Gratis para uso personal y comercial
games-one--secret-name = Un solo secreto
games-one--secret-players = 1–60 jugadores
games-one--secret-pitch = ¡Una carta oculta, y todos preguntan!
playAlone = Jugar a solas
where-modes-one_screen-name = Una pantalla
where-modes-one_screen-hint = Todos hablan y una persona toca
where-modes-phones-name = Con teléfonos
where-modes-phones-hint = Todos votan, cerca o lejos
where-modes-daily-name = Reto del día
where-modes-daily-hint = La misma carta para todos
easyGame = Partida fácil
board-faces = Caras en el tablero
board-allFaces = Todas
playClass = Jugar con una clase
