title = Prueba una ronda
skip = Saltar
done = ¡A jugar!

fearz-cards = Estas son tus cartas secretas.
fearz-secret = ¡Cuando veas el Fantasma, te ríes!
fearz-mine = ¡Ahí está tu Fantasma! ¡Ríete!
fearz-watch = ¡Mira! Panda estornuda. ¿Qué lo ha asustado?
fearz-calm = Aquí no hay Fantasma. Mantén la calma.
fearz-again = ¡Panda estornuda otra vez!
fearz-both = Un monstruo estaba en las dos cartas. Toca a Panda.
fearz-which = ¿Qué monstruo asusta a Panda?
fearz-paid = ¡Un punto para ti, por fijarte, y otro para Panda, por actuar tan bien!

whosWho-hat = ¿Quién está en la carta de Búho? Pregunta: ¿sombrero?
whosWho-hatless = ¡Sí, sombrero! Baja a todos los que no lo llevan.
whosWho-glasses = Ahora pregunta: ¿gafas?
whosWho-glassesless = ¡Sí, gafas! Baja a todos los que no las llevan.
whosWho-call = Solo queda Mei. ¡Di su nombre!
whosWho-found = ¡Es Mei! Descubre la carta antes de que descubran la tuya.
whosWho-askHat = ¿Sombrero?
whosWho-askGlasses = ¿Gafas?
