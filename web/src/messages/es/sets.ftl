title = ¿Qué monstruos?
usual = Los monstruos de siempre
same = Los mismos monstruos de antes
needs = ¿Mascotas, verduras, profes? Necesitas diez imágenes, o seis para la partida fácil, y ninguna pregunta.
holds-whole = Todas las cartas con estos monstruos, y las reglas. De seis a nueve imágenes dan la partida fácil.
holds-tablet = Estas cartas de Monstruo, las de Reacción y las reglas. La tableta hace el resto.
notYours = Solo quien creó un mazo compartido puede imprimirlo. Aquí se imprimen los monstruos de siempre.
allCards = Todas las cartas
