face =
    { COUNT($features) ->
        [0] { $name }
       *[other] { $name }: { JOIN($features, with: ", ") }
    }
board = Tus ventanas
boardKeys = Las flechas te mueven entre las ventanas. Una ventana pulsada está cerrada; púlsala otra vez para abrirla.
flapsUp =
    { $count ->
        [one] Hay { $count } ventana abierta.
       *[other] Hay { $count } ventanas abiertas.
    }
nextStep = Qué hacer ahora
everybody = Los personajes
yourCard = Tu carta
yourCardIs = Tu carta es { $face }
fitting = Quién encaja con las respuestas de { $name }
ruledOut = { $face } (no puede ser)
scores = Puntos
score = { $name } ha ganado { $wins } de { $target }.
left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
leftFor =
    { $count ->
        [one] Las respuestas de { $name } dejan { $count } cara.
       *[other] Las respuestas de { $name } dejan { $count } caras.
    }

verdicts-yes = Sí
verdicts-no = No
verdicts-unclear = No lo sé

news-title = Últimas preguntas
news-youNone = ¿Quién está en la otra carta? ¡Pregunta!
news-none = { $name } aún no ha preguntado.
news-asked = { $name } preguntó: { $question }
news-aloud = Una pregunta en voz alta.
news-yes = La respuesta es sí.
news-no = La respuesta es no.
news-unclear = No estaba claro, así que no cuenta.
news-computerUnclear = El robot no sabe responder a eso. No se pierde el turno.
news-waiting = Aún sin respuesta…

these-question = ¿Es una de estas?
these-answer =
    { $yes ->
        [true] Sí, lo es.
       *[false] No, ninguna.
    }
these-yourCard =
    { $yes ->
        [true] Sí, tu carta está iluminada.
       *[false] No, tu carta no está iluminada.
    }
these-more = +{ $count }
these-names = { LIST($names) }

history-title = Preguntas hechas
history-empty = Nadie ha preguntado nada en esta ronda.

helper-title = Ayudas
helper-label = Cierra ventanas por mí
helper-hint = Tras una pregunta con dibujos o con caras, las ventanas que no pueden ser se cierran solas.

status-ask = ¡Te toca! Haz una pregunta.
status-askAloud = Pregunta en voz alta y cierra ventanas.
status-listen = Pregunta { $name }. ¡Mira tu carta!
status-pass = ¿Ya está? Pásalo.
status-askAgain = ¡Te toca! Prueba otra pregunta.
status-close = Cierra ventanas y termina tu turno.
status-end = ¿Ya está? Termina tu turno.
status-noneOpen = Todo está cerrado. Abre alguna ventana.
status-onlyOwn = ¡Es tu carta! Abre otras ventanas.
status-check = Revisa antes tus ventanas.
status-call =
    { $name ->
        [none] Solo queda una cara. ¡Adivina!
       *[other] Solo queda { $name }. ¡Adivina!
    }
status-pick = Toca las caras de tu pregunta.
status-pickCall = Toca la cara que crees que es.
status-answer = ¡Una pregunta para ti!
status-turn = Le toca a { $name }.
status-waiting = Esperando a que { $name } responda.
status-between = Ya se pueden repartir las cartas.

actions-ask = Preguntar
actions-faces = Elegir caras
actions-words = Escribir
actions-pictures = Con dibujos
actions-end = Terminar
actions-done = Listo
actions-callNow = Adivinar
actions-call =
    { $name ->
        [none] ¡Es esta cara!
       *[other] ¡Es { $name }!
    }
actions-these = ¿Es una de estas?
actions-answer = Responder
actions-deal = Repartir

handOver-passTo = Pásame a { $name }
handOver-noPeeking = ¡No mires, { $name }!
handOver-hold = Toca y no sueltes
handOver-keepHolding = No sueltes…
handOver-remind = Carta de { $name }
handOver-remember = ¡Recuerda tu carta!

ask-title = Pregunta con dibujos
ask-pictures = Dibujos
ask-empty = Toca un dibujo para hacer una pregunta.
ask-join = Cuántos dibujos
ask-joins-one = Solo uno
ask-joins-all = Y
ask-joins-any = O
ask-not = No
ask-negate = No: { $feature }
ask-most = Una pregunta puede tener { $most } dibujos como máximo.
ask-send = ¡Preguntar!

words-title = Pregunta con tus palabras
words-label = Tu pregunta
words-placeholder = ¿Tiene cara de sueño?
words-hint = Pregunta algo que se responda con sí o no.
words-count = { $used } de { $most }
words-aloud = Lo diré en voz alta

prompt-title = { $name } pregunta por tu carta
prompt-aloud = Escucha la pregunta y luego mira tu carta.

call-warning = Si aciertas, ganas la ronda. Si no, la pierdes.
call-ownCard = Es tu propia carta, así que perderías la ronda.
call-yes = ¡Sí, lo digo!
call-no = Aún no

reveal-youWin = ¡Ganas la ronda!
reveal-wins = ¡{ $name } gana la ronda!
reveal-youCalled =
    { $right ->
        [true] Dijiste { $face }, ¡y acertaste!
       *[false] Dijiste { $face }, pero fallaste.
    }
reveal-called =
    { $right ->
        [true] { $name } dijo { $face }, ¡y acertó!
       *[false] { $name } dijo { $face }, pero falló.
    }
reveal-gamble = { $name } tenía dudas, ¡y se arriesgó!
reveal-noPoint = En esta partida solo los aciertos dan puntos.
reveal-cardOf = Carta de { $name }
reveal-next = Otra ronda
reveal-finish = Ver quién ganó

options-deck =
    { $part ->
        [none] { $count } personajes
       *[other] Cada partida usa { $part } de { $count } personajes.
    }
options-target = Rondas para ganar
options-first = Quién empieza
options-seat = Asiento { $number }
options-earlyCall = Adivinar antes
options-earlyCallHint = Di cualquier cara en tu turno, aunque queden varias ventanas abiertas.
options-identifications = Solo cuentan los aciertos
options-identificationsHint = Quien falla pierde la ronda, pero nadie gana el punto.

howToPlay-card-title = Cada cual tiene una carta secreta
howToPlay-card-text = Esconde la tuya. ¿Puedes descubrir quién está en la otra?
howToPlay-ask-title = Haz una pregunta
howToPlay-ask-text = En tu turno, toca un dibujo para preguntar por él. La respuesta es sí o no.
howToPlay-close-title = Cierra las ventanas
howToPlay-close-text = ¿No lleva sombrero? ¡Fuera sombreros! Toca una ventana para cerrarla o volver a abrirla.
howToPlay-call-title = ¿Queda una? ¡Adivina!
howToPlay-call-text = Si aciertas, ganas la ronda; si fallas, la pierdes. Gana suficientes rondas y la partida es tuya.
ask-asked = (ya preguntado)
actions-strips = Fichas
prompt-lookAgain = Mira otra vez tu carta. Esto solo lo ves tú.
options-partnerAnswers-label = Responde el compañero
options-partnerAnswers-hint = Cada uno responde a las preguntas del otro, y el juego lo comprueba.
