untitled = Meus rostos
away = O servidor do jogo não responde. Tente de novo.
    .site = Parte do jogo não carregou. Confira a internet e tente de novo.
proxyLimit = Um proxy à frente do jogo recusou o envio por ser grande demais. Peça a quem cuida do servidor que aumente o limite.
title = Quais rostos?
make = Crie os seus
chosen = Rostos: { $title }
about =
    { $own ->
        [true]
            { $count ->
                [0] { $count } rostos
                [one] { $count } rosto
               *[other] { $count } rostos
            }
       *[false]
            { $count ->
                [0] { $count } rostos, de outra pessoa
                [one] { $count } rosto, de outra pessoa
               *[other] { $count } rostos, de outra pessoa
            }
    }
edit = Editar { $title }
forget = Remover { $title } deste aparelho
ready-classic = Rostos clássicos
ready-animals = Animais
ready-food = Comida
ready-clothes = Roupas
ready-jobs = Profissões
ready-vehicles = Veículos
copyOf = Fazer uma cópia: { $title }
ownMonsters = Seus próprios monstros
untitledSet = Meus monstros
monsters = Monstros: { $title }
