untitled = Mis caras
away = El servidor del juego no responde. Prueba otra vez.
    .site = Una parte del juego no se cargó. Revisa internet y prueba otra vez.
proxyLimit = Un proxy delante del juego rechazó el envío por ser demasiado grande. Pide a quien lleva el servidor que suba su límite.
title = ¿Con qué caras?
make = Crea las tuyas
chosen = Caras: { $title }
about =
    { $count ->
        [one]
            { $own ->
                [true] { $count } cara
               *[false] { $count } cara, mazo compartido
            }
       *[other]
            { $own ->
                [true] { $count } caras
               *[false] { $count } caras, mazo compartido
            }
    }
edit = Editar { $title }
forget = Quitar { $title } de este aparato
ready-classic = Caras clásicas
ready-animals = Animales
ready-food = Comida
ready-clothes = Ropa
ready-jobs = Oficios
ready-vehicles = Vehículos
copyOf = Hacer una copia: { $title }
ownMonsters = Tus propios monstruos
untitledSet = Mis monstruos
monsters = Monstruos: { $title }
