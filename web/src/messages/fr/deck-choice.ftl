untitled = Mes visages
away = Le serveur du jeu ne répond pas. Réessaie.
    .site = Une partie du jeu ne s’est pas chargée. Vérifie Internet et réessaie.
proxyLimit = Un proxy placé devant le jeu a refusé l’envoi, jugé trop gros. Demande à la personne qui gère le serveur de relever sa limite.
title = Quels visages ?
make = Crée les tiens
chosen = Visages : { $title }
about =
    { $count ->
        [one]
            { $own ->
                [true] { $count } visage
               *[false] { $count } visage, paquet partagé
            }
       *[other]
            { $own ->
                [true] { $count } visages
               *[false] { $count } visages, paquet partagé
            }
    }
edit = Modifier { $title }
forget = Retirer { $title } de cet appareil
ready-classic = Les classiques
ready-animals = Animaux
ready-food = À manger
ready-clothes = Vêtements
ready-jobs = Métiers
ready-vehicles = Véhicules
copyOf = Faire une copie : { $title }
ownMonsters = Tes propres monstres
untitledSet = Mes monstres
monsters = Monstres : { $title }
