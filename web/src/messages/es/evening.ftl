switch-title = Cambiar de juego
switch-game = ¿Qué juego?
switch-way = ¿Cómo se juega?
switch-sameDeck = El mismo mazo que antes
switch-photos = Si tiene fotos, primero dejas entrar a cada persona.
switch-go = Vamos a { $game }
switch-chosen = Siguiente juego: { $game }

queue-title = Esperan para jugar
queue-join = Apuntarme para después
queue-leave = Quitar mi nombre
queue-noDevice = Necesita un dispositivo
queue-sitOutMe = Ceder mi asiento
queue-sitOut = { $name } cede su asiento
queue-challenge = Le toca a { $name }
queue-next =
    { $count ->
        [one] { $name } espera para jugar
       *[other] { $count } esperan para jugar, y sigue { $name }
    }

winnerStays-label = Quien gana se queda
winnerStays-hint = Los demás hacen cola, y quien pierde cede su asiento.
takeYourTime-label = Tómate tu tiempo
takeYourTime-hint = Juega un turno y vete. La otra persona lo verá luego, incluso mañana.
takeYourTime-invite = Envía el enlace y puedes cerrar esta página. La partida te espera en la página de inicio.

tally-title = Victorias hasta ahora
tally-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
tally-matches = Partidas terminadas
tally-match = Partida { $number }: { $game }
tally-wonBy = Victoria de { $names }
tally-save = Guardar { $match }
tally-end = Mostrar el podio
tally-reset = Empezar de cero
tally-resetTitle = ¿Borrar todas las victorias?
tally-resetText = Esta lista también se vacía. Guarda antes las partidas que quieras conservar.

podium-champion = ¡{ $name } gana la velada!
podium-shared = ¡Bien jugado, todo el mundo!
podium-more = Seguir jugando

rooms-title = Tus partidas
rooms-room = Una sala
rooms-more = { $count } más
rooms-moreDue = Te toca en otra
rooms-yourTurn = Te toca
rooms-turn = Le toca a { $name }
rooms-playing = En marcha
rooms-lobby = En la sala de espera
rooms-over = Terminada
rooms-knocking = Alguien llama a la puerta
rooms-waiting = Esperas en la puerta
rooms-removed = Te han sacado de la sala
rooms-unknown = Esta sala se ha cerrado
rooms-forget = Olvidar { $game }
rooms-forgotten = Partida olvidada: { $game }
rooms-undo = Deshacer

recap-title = Mientras no estabas
recap-newRound = Ha empezado una ronda nueva.

door-kept = Puedes cerrar esta página. Quien dirige la sala verá tu llamada al volver.
door-left = Llamó mientras no estabas y verá las fotos. Si no sabes quién es, pídele este número.
door-party = Este mazo tiene fotos, así que todos esperan a que les dejes entrar. Comprueba los números de sus pantallas.
door-admitAll = Dejar entrar a los { $count }
door-screen = Una pantalla grande

onlyHost-label = Solo decido yo
onlyHost-hint = Cuando no estás, los demás solo pueden hacer que la partida siga.
standingIn = Quien dirige la sala no está. Puedes hacer que la partida siga, y lo demás espera a su vuelta.

onlookers-title = Están mirando
onlookers-screen = Pantalla grande { $number }
onlookers-nameless = Visitante { $number }

move-title = Pasar a otro dispositivo
move-text = Quien abra este enlace dirigirá la sala, con tu asiento y tus cartas, y este dispositivo dejará de hacerlo. Sirve una sola vez. No se lo enseñes a nadie.
move-show = Mostrar el enlace privado
move-qr = Código QR del enlace privado para dirigir la sala
move-renew = Crear un enlace nuevo
move-renewed = El enlace anterior ya no sirve.
move-arrived = Ahora diriges tú la sala.
move-left = Este dispositivo ya no dirige la sala.
move-used = Ese enlace ya se usó o se sustituyó.
move-needsLink = Es el asiento de quien dirige la sala. En el otro dispositivo, abre «Dirigir la sala» y elige «Pasar a otro dispositivo».

pass-title = Ceder la dirección de la sala
pass-question = ¿Ceder la sala a { $name }?
pass-text = Tú sigues en la sala, y solo esa persona podrá devolvértela.
pass-yes = Ceder

someone = alguien
deeds-switch_game = { $by } cambió de juego.
deeds-start = { $by } empezó una partida.
deeds-stop = { $by } interrumpió una partida.
deeds-skip = { $by } saltó un turno.
deeds-stand_in = { $by } dejó que el robot jugara por { $to }.
deeds-set_guards = { $by } cambió el cierre, el código oculto o la escritura.
deeds-set_options = { $by } cambió las opciones.
deeds-remove = { $by } sacó a { $to }.
deeds-readmit = { $by } readmitió a { $to }.
deeds-let_in = { $by } dejó entrar a { $to }.
deeds-turn_away = { $by } no dejó entrar a alguien.
deeds-hand_over = { $by } dio el asiento de { $to } a otro dispositivo.
deeds-rename = { $by } cambió el nombre de { $to }.
deeds-unseat = { $by } liberó el asiento de { $to }.
deeds-add_computer = { $by } añadió un robot.
deeds-reset_tally = { $by } borró las victorias.
queue-yourNameIsDown = Ya estás en la lista. Quienes juegan deciden qué sigue.
recap-stopped = La última partida se interrumpió.
tally-wonByMany = Victoria de { $count } personas
rooms-class = Clase
