## Each monster with its article.

-the-alien = el Marciano
-the-dragon = el Dragón
-the-ghost = el Fantasma
-the-mummy = la Momia
-the-pumpkin = la Calabaza
-the-skeleton = el Esqueleto
-the-spider = la Araña
-the-vampire = el Vampiro
-the-werewolf = el Hombre lobo
-the-witch = la Bruja

##

monsters-alien = Marciano
monsters-dragon = Dragón
monsters-ghost = Fantasma
monsters-mummy = Momia
monsters-pumpkin = Calabaza
monsters-skeleton = Esqueleto
monsters-spider = Araña
monsters-vampire = Vampiro
monsters-werewolf = Hombre lobo
monsters-witch = Bruja

reactions-clap = Aplauso
reactions-hide = Taparse
reactions-laugh = Risa
reactions-scratch = Rascarse
reactions-shiver = Temblar
reactions-sneeze = ¡Achís!
reactions-tongue = Lengua
reactions-wave = Saludo
reactions-wink = Guiño
reactions-yawn = Bostezo
reactions-scream = Grito

monsterCard = Carta de Monstruo: { WORD($monster, from: "monsters") }
reactionCard = Carta de Reacción: { WORD($reaction, from: "reactions") }
fearCard = Carta de Miedo { $turned }: { LIST(WORD($shown, from: "monsters")) }
fearPile = Las cartas de Miedo, boca abajo
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
secondsLeft =
    { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }

prompt-look = ¡Shh! Es un secreto.
prompt-waitingFor = Esperando a { $name }…
prompt-waitingForMany = Esperando a { $count } personas…
prompt-starting = Ahí viene…
prompt-choose = ¿Está tu monstruo?
prompt-watch = ¿Quién se asustó?
prompt-paused = En pausa
prompt-deal = ¡A repartir!
prompt-round = Ronda { $round }

hand-yours = Tus cartas
hand-remember = Cuando veas este monstruo, ¡reacciona así!
hand-rememberScream = Cuando veas este monstruo, ¡grita!
hand-noPeeking = Recuerda bien: no podrás volver a mirar.
hand-putDown = Taparlas
hand-putDownOne = Taparla
hand-peek = Mantén para ver tus cartas
hand-hold = Mantén
hand-down = Tus cartas están boca abajo. ¡No vale mirar!

seats-title = Participantes
seats-looking = { $name } sigue mirando.
seats-ready = { $name } ya puede empezar.
seats-chosen = { $name } ya eligió.
seats-waiting = { $name } debe esperar para adivinar.
seats-did =
    { $choice ->
        [pass] { $name } no se asusta.
        [clap] { $name } aplaude.
        [hide] { $name } se tapa la cara.
        [laugh] { $name } se ríe.
        [scratch] { $name } se rasca.
        [shiver] { $name } tiembla.
        [sneeze] { $name } estornuda.
        [tongue] { $name } saca la lengua.
        [wave] { $name } saluda.
        [wink] { $name } guiña un ojo.
        [yawn] { $name } bosteza.
        [scream] { $name } grita.
       *[none] { $name } se quedó sin tiempo.
    }

react-title = Tu reacción
react-pass = No está
react-lesson = ¿Tu monstruo? Toca tu reacción. Si no, la cara tranquila.
react-lookAgain = ¡Mira otra vez! ¿Está tu monstruo? ¿Cuál es tu reacción?
react-lookAgainScream = ¡Mira otra vez! ¿Está tu monstruo?

together-act = ¿Tu monstruo? ¡Reacciona!
together-scream = ¿Tu monstruo? ¡Grita!
together-lookUp = Mira la pantalla grande
together-cardHere = Ver la carta aquí
together-dealt = Ya tenemos cartas
together-next = Otra carta
together-pause = Pausa
together-resume = Seguir

guess-hint = ¿Sabes el monstruo de alguien? ¡Toca su animal!
guess-notYet = Empezamos cuando todo el mundo esté listo.
guess-watching = Estás mirando.
guess-open = Adivinar el monstruo de { $name }
guess-which = ¿Qué monstruo asusta a { $name }?
guess-wrong =
    { $monster ->
        [none] ¡No, { $by }! Ese no es el monstruo de { $name }.
       *[other] ¡No, { $by }! A { $name } no le asusta { WORD($monster, from: "-the") }.
    }
guess-right =
    { $monster ->
        [none] ¡{ $by } descubrió el monstruo de { $name }!
       *[other] ¡{ $by } descubrió el monstruo de { $name }: { WORD($monster, from: "-the") }!
    }
guess-confirm = ¡Adivinar!
guess-youWait = No acertaste. Podrás adivinar cuando lo intente otra persona.

reveal-bothScore = Un punto para cada cual.
reveal-cards = Las cartas de todo el mundo
reveal-points = Los puntos de todo el mundo
reveal-gained = +1
reveal-next = Otra ronda
reveal-finish = Ver quién ganó

lookBack-title = Repasar
lookBack-thinking = Girando las cartas otra vez…
lookBack-gone = Esa ronda ya no se puede ver.
lookBack-cards = Las cartas de la ronda
lookBack-known = ¡La carta { $turned } delató al monstruo de { $name }!
lookBack-lucky = Las cartas aún no lo habían delatado. ¡Qué valiente!
lookBack-yourOwn = Tu monstruo era { WORD($monster, from: "-the") }, así que ese no podía ser.
lookBack-theirOwn = El monstruo de { $name } era { WORD($monster, from: "-the") }, y sabía que ese no podía ser.
lookBack-from = Fue una ronda larga, así que empezamos en la carta { $turned }.
lookBack-here = ¡Un susto! El monstruo está en esta carta.
lookBack-notHere = Calma. El monstruo no está en esta carta.
lookBack-nothingNew = Esta carta no nos dice nada nuevo.
lookBack-slip = ¡Uy! Fue un despiste, así que no cuenta.
lookBack-taken =
    { COUNT($taken) ->
        [one] { CAPITAL(LIST(WORD($taken, from: "-the"))) } tiene que ser de otra persona.
       *[other] { CAPITAL(LIST(WORD($taken, from: "-the"))) } tienen que ser de otras personas.
    }
lookBack-suspects = Aún puede ser: { LIST(WORD($suspects, from: "monsters")) }
lookBack-moment = ¡Solo queda uno!
lookBack-dealt = La siguiente ronda está lista.

notes-title = Ayuda de memoria
notes-keep = Recuérdalo por mí
notes-hint = Guarda aquí las cartas y reacciones de esta ronda, solo para ti.
notes-earlier = Cartas anteriores
notes-empty = Las cartas aparecerán aquí cuando vayan saliendo.

options-easy-label = Partida fácil
options-easy-hint = Seis monstruos, para seis personas o menos.
options-scream-label = ¡A gritar!
options-scream-hint = Sin cartas de Reacción que recordar.
options-look_again-label = Mira otra vez
options-look_again-hint = Si reaccionas mal, tienes otro intento.
options-no_peeking-label = No vale mirar
options-no_peeking-hint = Cuando tapas tus cartas, se quedan tapadas.
options-timer = Tiempo para reaccionar
options-timerOff = Sin límite
options-pace = Siguiente carta de Miedo
options-paceOff = Al tocar
options-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
options-secondsShort = { $seconds } s

howTo-secret-title = Tienes un secreto
howTo-secret-text = Un monstruo te asusta, y tienes tu propia forma de mostrarlo. ¡Recuerda las dos cosas!
howTo-react-title = ¿Está tu monstruo?
howTo-react-text = Si sale en la carta de Miedo, reacciona: haz el gesto, o tócalo si tienes los botones.
howTo-watch-title = Mira a los demás
howTo-watch-text = ¿Quién se asustó y quién no? ¿Qué monstruo estaba cada vez?
howTo-guess-title = Adivina cuando quieras
howTo-guess-text = Toca a alguien, luego un monstruo, y confirma. ¿Fallas? Pierdes un punto y esperas a que lo intente otra persona.
howTo-win-title = Ganas con cinco puntos
howTo-win-text = Empiezas con dos. Si aciertas, hay un punto para ti y otro para la persona que descubriste.
own-wrong = ¡No, { $by }! A { $name } no le asusta «{ $monster }».
own-right = ¡{ $by } descubrió el monstruo de { $name }: { $monster }!
own-monsterCard = Carta de Monstruo: { $monster }
own-reactionCard = Carta de Reacción: { $reaction }
own-fearCard = Carta de Miedo { $turned }: { LIST($shown) }
own-yourOwn = Tu monstruo era «{ $monster }», así que ese no podía ser.
own-theirOwn = El monstruo de { $name } era «{ $monster }», y sabía que ese no podía ser.
own-taken = Ya lo tiene otra persona: { LIST($taken) }.
own-suspects = Aún puede ser: { LIST($suspects) }
