start-pitch = Elige una baraja. Tendrás un solo código para un máximo de 60 alumnos, y las parejas se forman solas.
start-wordList = Crear una baraja con una lista de palabras
start-open = Abrir la clase

teacher = Profe
computer = Ordenador
join = Únete a la clase
practice = Práctica, hasta que empiece la clase
nextGame = Siguiente partida
waiting-whos--who = Buscándote pareja…
waiting-fearz = Buscándote mesa…
waiting-one--secret = Ya viene la siguiente carta…
partner-is = Juegas con { $name }.
partner-find = Busca a { $name } y sentaos juntos.
partner-left = El ordenador juega por { $name }.
paused-title = Pausa
paused-text = Mira a tu profe. Tu partida te espera.
wellDone =
    { $count ->
        [0] ¡Gracias por jugar!
        [one] ¡Muy bien! Has terminado { $count } partida.
       *[other] ¡Muy bien! Has terminado { $count } partidas.
    }

trouble-gone-title = Esta clase ya no existe
trouble-gone-text = Se ha borrado, con todas sus partidas y sus nombres.
trouble-removed-title = Tu profe te ha sacado de la clase
trouble-removed-text = Si te deja volver, esta página te llevará.
trouble-room_locked-title = Esta clase está cerrada
trouble-room_locked-text = Pide a tu profe que la abra, y esta página te dejará entrar.
trouble-full-title = Esta clase está completa
trouble-full-text = Tiene 60 alumnos y no caben más. Díselo a tu profe.
trouble-ended-title = La clase ha terminado
trouble-ended-text = Pide un código nuevo a tu profe.

door-tell = Tu profe te dejará entrar. Este es tu número.
door-waiting =
    { $count ->
        [one] { $count } dispositivo espera en la puerta. Verá las fotos.
       *[other] { $count } dispositivos esperan en la puerta. Verán las fotos.
    }
door-admitAll = Dejar entrar a todos
claim-tell = Dile este número a tu profe y recuperarás tu partida.
claim-asks = Alguien en el dispositivo { $number } estaba jugando en otro.
claim-who = ¿Quién es?
move-text = El primer dispositivo que abra este enlace privado pasa a ser el del docente, en lugar de este. Créalo con antelación y no lo proyectes.
move-arrived = Este es ahora el dispositivo del docente.
move-used = Ese enlace ya se usó o se sustituyó, así que este no es el dispositivo del docente.
projector-be = Este es el proyector
projector-open = Abrir la página del proyector

title = Tu clase
counts-pupils =
    { $count ->
        [one] { $count } alumno
       *[other] { $count } alumnos
    }
counts-away =
    { $count ->
        [one] { $count } ausente
       *[other] { $count } ausentes
    }
counts-questions =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
counts-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
split = Sí para { $yes }, no para { $no }
begin = Empezar la clase
game = La clase juega a
pause = Pausar a todos
resume = Continuar
ownGame-open = Tu partida con { $name }
ownGame-back = Volver a la clase
repair-label = Mezclar a todos
repair-title = ¿Mezclar a todos?
repair-text = Todas las partidas terminan ahora y empiezan otras. Las preguntas hechas se conservan.
part-label = Cambiar
part-title = ¿Darles otras parejas?
part-text = Su partida termina ahora. Cada uno jugará con el siguiente alumno libre o con el ordenador.
end-label = Terminar la clase
end-title = ¿Terminar la clase?
end-text = Todas las partidas se detienen y verás el resumen.
delete-label = Borrar la clase
delete-title = ¿Borrar esta clase?
delete-text = Sus nombres, partidas y preguntas se borran del servidor para siempre.

tabs-title = Mostrar
tabs-games = Partidas
tabs-pupils = Alumnos
tabs-questions = Preguntas
tabs-settings = Ajustes
table-practice = Práctica
table-round = Ronda { $round }
table-finished = terminada
table-won = Ha ganado
table-left =
    { $count ->
        [one] queda { $count } carta
       *[other] quedan { $count } cartas
    }
table-stuck = Hace rato que no pasa nada.
table-stuckOn = Puede que { $name } necesite ayuda.
table-waiting = Esperando partida: { LIST($names, type: "conjunction") }
table-away = Ausentes: { LIST($names, type: "conjunction") }
pupils-none = Todavía no hay nadie. Enseña el código a la clase.
pupils-rename = Renombrar
pupils-removeText = No podrá entrar hasta que lo readmitas, y el ordenador terminará su partida.
pairs-together-label = Siempre con…
pairs-together-title = ¿Quién juega siempre con { $name }?
pairs-together-hint = Se juntan en cuanto los dos estén libres.
pairs-together-rule = { $one } juega siempre con { $other }.
pairs-apart-label = Nunca con…
pairs-apart-title = ¿Quién no juega nunca con { $name }?
pairs-apart-hint = Ninguno de los dos lo sabrá.
pairs-apart-rule = { $one } no juega nunca con { $other }.
pairs-undo = Deshacer: { $rule }
questions-hint = Toca una chincheta para proyectar una pregunta. Caben hasta seis.
questions-picked = En el proyector
questions-latest = Últimas preguntas
questions-pick = Proyectar: { $question }

settings-language = Idioma que se practica
settings-asking-title = Los alumnos preguntan
settings-asking-any-label = Como quieran
settings-asking-any-hint = Con imágenes, con fichas o escribiendo.
settings-asking-pictures-label = Con imágenes
settings-asking-pictures-hint = Tocan una imagen y ven su frase.
settings-asking-strips-label = Con fichas
settings-asking-strips-hint = Construyen cada pregunta palabra a palabra.
settings-asking-typing-label = Escribiendo
settings-asking-typing-hint = Quien se equivoca ve la frase correcta, en privado.
settings-asking-aloud-label = En voz alta
settings-asking-aloud-hint = Las parejas se sientan juntas y hablan. El juego no oye sus preguntas.
settings-partner_answers-label = Responde el compañero
settings-partner_answers-hint = Una respuesta falsa se devuelve, en privado.
settings-helper-label = Permitir la ayuda con las ventanas
settings-helper-hint = Cierra las ventanas que descarta una respuesta.
settings-coach-label = Permitir el entrenador
settings-coach-hint = Sugiere una buena pregunta.
settings-teacher_plays-label = Juego con quien se quede solo
settings-teacher_plays-hint = Si no, lo hace el ordenador.
settings-animal_names-label = Solo nombres de animales
settings-animal_names-hint = Los alumnos no escriben ni ven ningún nombre.
settings-show_names-label = Nombres en el proyector
settings-show_names-hint = También junto a las preguntas que elijas.
settings-locked-label = Cerrar la clase
settings-locked-hint = No entra ningún dispositivo nuevo.
settings-hide_code-label = Ocultar el código
settings-hide_code-hint = En todas las pantallas.
settings-timing = El tamaño del tablero, la voz alta y las respuestas del compañero valen desde la siguiente partida. Lo demás vale al momento.

report-title = Resumen de la clase
report-print = Imprimir
report-csv = Guardar como hoja de cálculo
report-file = preguntas-de-la-clase
report-again = Repetir con otra clase
report-carryOn = Seguir con esta clase
report-explained = El reparto muestra para cuántas de las cartas restantes la respuesta sería sí (✓) o no (✗). Mitad y mitad es el 100 %. Se incluyen las preguntas de práctica.
report-commonest = Errores más frecuentes
report-wins =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
report-evenness = repartos equilibrados al { $percent } %
report-columns-pupil = Alumno
report-columns-game = Juego
report-columns-table = Número de partida
report-columns-typed = Tal como se escribió
report-columns-read = Entendida como
report-columns-answer = Respuesta
report-columns-split = Reparto
report-columns-yes = Cartas para sí
report-columns-no = Cartas para no
report-columns-even = Equilibrio (%)
report-columns-slip = Errores
report-columns-better = Frase correcta
report-slips-two_helpers = Dos verbos auxiliares
report-slips-wrong_helper = Auxiliar equivocado
report-slips-no_helper = Falta el auxiliar
report-slips-word_order = Orden de las palabras
report-slips-agreement = Concordancia
report-slips-verb_form = Forma del verbo
report-slips-article = Artículos
report-slips-spelling = Ortografía
report-slips-not_a_sentence = Frase incompleta
settings-own_monsters-label = Nuestros monstruos
settings-own_monsters-hint = Fearz! usa las diez primeras imágenes de este mazo.
