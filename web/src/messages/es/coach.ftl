title = Guía
label = Dame pistas
hint = Recibe una pista en tu turno. Tu rival verá que tienes guía.
badge = { $name } juega con guía
resting = Tu guía te ayudará en tu turno.
thinking = Tu guía está pensando…
lost = Esta vez no hay pista. ¿Sigue abierta la ventana correcta?
percent = { PERCENT($chance) } %
bold = Vas por detrás: ¡arriésgate!
inexact = Es solo lo que yo creo.
whyInexact = Hay demasiadas caras para calcularlo todo, así que otra pregunta podría ser mejor.
call = ¡Tiene que ser { $name }!
callReason = Nadie más encaja con las respuestas.
gamble = ¡Prueba suerte con { $name }!
gambleReason = Es 1 de { $among }, pero esperar es más arriesgado.
done = Eso es todo por este turno.
doneReason = Revisa tus ventanas y termina.

reopen-advice =
    { $count ->
        [1] Reabre una ventana.
       *[other] Reabre { $count } ventanas.
    }
reopen-reason =
    { $count ->
        [one] Aún puede ser esta cara.
       *[other] Aún puede ser una de estas.
    }

close-advice =
    { $count ->
        [1] Cierra una ventana.
       *[other] Cierra { $count } ventanas.
    }
close-reason =
    { $count ->
        [one] No puede ser esta cara.
       *[other] No puede ser ninguna de estas.
    }

ownCard = Es tu propia carta.
why = ¿Por qué?
whyTitle = Tu guía dice

use-ask = Preguntar
use-call = Adivinar
use-close = Cerrar el resto
use-repair = Hazlo

ifYes = Un sí deja { $count }
ifNo = Un no deja { $count }

lookBack-title = Repasar
lookBack-yourChance = Tu probabilidad de ganar
lookBack-chanceOf = Probabilidad de que gane { $name }
lookBack-deal = Inicio
lookBack-call = Final
lookBack-atDeal = Al repartir: { $chance }.
lookBack-after = Tras la pregunta { $number }: { $chance }.
lookBack-atCall = Tras decir el nombre: { $chance }.
lookBack-model = Estas probabilidades suponen que, desde ahí, cada cual pregunta por el mejor rasgo o nombre y no deduce nada de las preguntas de su rival.
lookBack-inexact = Este mazo es demasiado grande para calcularlo todo, así que son cifras aproximadas.
lookBack-stops = El gráfico acaba cuando alguien averigua algo que el juego no puede seguir.
lookBack-byFlaps = Tras una pregunta en voz alta o con palabras propias, tu guía se fija en las ventanas abiertas de quien pregunta.
lookBack-empty = El juego no oyó ninguna pregunta en esta ronda, así que no hay nada que repasar.
lookBack-missing = Tu guía no pudo repasar esta ronda.
lookBack-questions = Preguntas
lookBack-youAsked = Preguntaste
lookBack-asked = { $name } preguntó
lookBack-answer = Respuesta: { $answer }
lookBack-best = Tu guía elige
lookBack-counts = { $yes } sí, { $no } no
lookBack-toWin = { $chance } de ganar
lookBack-verdicts-same = ¡La misma!
lookBack-verdicts-good = La tuya era igual de buena, o mejor
lookBack-verdicts-goodOther = La suya era igual de buena, o mejor
lookBack-verdicts-knew = Ya se sabía la carta, así que no hacía falta preguntar.
lookBack-verdicts-handedBack = Esta no contó.
lookBack-verdicts-unknown = Tu guía no puede valorar esta.
lookBack-yourBest =
    { $count ->
        [one] ¡Tu mejor pregunta tumbó { $count } carta!
       *[other] ¡Tu mejor pregunta tumbó { $count } cartas de golpe!
    }
lookBack-theirBest =
    { $count ->
        [one] ¡{ $name } tumbó { $count } carta con una sola pregunta!
       *[other] ¡{ $name } tumbó { $count } cartas con una sola pregunta!
    }
lookBack-winner = { $name } ganó esta ronda. ¡Hurra!
lookBack-figures = Ver los números
