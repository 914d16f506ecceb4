title = Quels monstres ?
usual = Les monstres habituels
same = Les mêmes monstres qu’avant
needs = Animaux, légumes, profs ? Il faut dix images, ou six en partie facile, et aucune question.
holds-whole = Toutes les cartes avec ces monstres, et les règles. De six à neuf images donnent la partie facile.
holds-tablet = Ces cartes Monstre, les cartes Réaction et les règles. La tablette fait le reste.
notYours = Seule la personne qui a créé un paquet partagé peut l’imprimer. Ceci imprime les monstres habituels.
allCards = Toutes les cartes
