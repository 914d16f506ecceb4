## Each monster with its article.

-the-alien = o ET
-the-dragon = o Dragão
-the-ghost = o Fantasma
-the-mummy = a Múmia
-the-pumpkin = a Abóbora
-the-skeleton = o Esqueleto
-the-spider = a Aranha
-the-vampire = o Vampiro
-the-werewolf = o Lobisomem
-the-witch = a Bruxa

##

monsters-alien = ET
monsters-dragon = Dragão
monsters-ghost = Fantasma
monsters-mummy = Múmia
monsters-pumpkin = Abóbora
monsters-skeleton = Esqueleto
monsters-spider = Aranha
monsters-vampire = Vampiro
monsters-werewolf = Lobisomem
monsters-witch = Bruxa

reactions-clap = Palmas
reactions-hide = Esconder
reactions-laugh = Rir
reactions-scratch = Coçar
reactions-shiver = Tremer
reactions-sneeze = Espirro
reactions-tongue = Língua
reactions-wave = Acenar
reactions-wink = Piscar
reactions-yawn = Bocejar
reactions-scream = Gritar

monsterCard = Carta de Monstro: { WORD($monster, from: "monsters") }
reactionCard = Carta de Reação: { WORD($reaction, from: "reactions") }
fearCard = Carta de Medo { $turned }: { LIST(WORD($shown, from: "monsters")) }
fearPile = As cartas de Medo, viradas para baixo
points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
secondsLeft =
    { $seconds ->
        [0] Faltam { $seconds } segundos
        [one] Falta { $seconds } segundo
       *[other] Faltam { $seconds } segundos
    }

prompt-look = Psiu! É segredo.
prompt-waitingFor = Esperando { $name }…
prompt-waitingForMany = Esperando { $count } pessoas…
prompt-starting = Lá vem…
prompt-choose = Seu monstro está aqui?
prompt-watch = Quem levou um susto?
prompt-paused = Em pausa
prompt-deal = Deem as cartas!
prompt-round = Rodada { $round }

hand-yours = Suas cartas
hand-remember = Quando vir este monstro, faça esta reação!
hand-rememberScream = Quando vir este monstro, grite!
hand-noPeeking = Decore bem: não vale olhar de novo.
hand-putDown = Virar as cartas
hand-putDownOne = Virar a carta
hand-peek = Segure para ver suas cartas
hand-hold = Segure
hand-down = Suas cartas estão viradas para baixo. Não vale espiar!

seats-title = Jogadores
seats-looking = { $name } ainda está olhando.
seats-ready = { $name } já pode começar.
seats-chosen = { $name } já escolheu.
seats-waiting = { $name } precisa esperar para dar um palpite.
seats-did =
    { $choice ->
        [pass] { $name } mantém a calma.
        [clap] { $name } bate palmas.
        [hide] { $name } se esconde.
        [laugh] { $name } ri.
        [scratch] { $name } se coça.
        [shiver] { $name } treme.
        [sneeze] { $name } espirra.
        [tongue] { $name } mostra a língua.
        [wave] { $name } acena.
        [wink] { $name } pisca o olho.
        [yawn] { $name } boceja.
        [scream] { $name } grita.
       *[none] { $name } ficou sem tempo.
    }

react-title = Sua reação
react-pass = Não está
react-lesson = É seu monstro? Toque na sua reação. Se não, no rosto calmo.
react-lookAgain = Olhe de novo! Seu monstro está aí? Qual é a sua reação?
react-lookAgainScream = Olhe de novo! Seu monstro está aí?

together-act = Seu monstro? Reaja!
together-scream = Seu monstro? Grite!
together-lookUp = Olhe para a tela grande
together-cardHere = Mostrar a carta aqui
together-dealt = Já temos as cartas
together-next = Próxima carta
together-pause = Pausa
together-resume = Continuar

guess-hint = Sabe o monstro de alguém? Toque na pessoa!
guess-notYet = Começamos quando todos estiverem prontos.
guess-watching = Você está assistindo.
guess-open = Adivinhar o monstro de { $name }
guess-which = Que monstro assusta { $name }?
guess-wrong =
    { $monster ->
        [none] Não, { $by }! Esse não é o monstro de { $name }.
       *[other] Não, { $by }! { CAPITAL(WORD($monster, from: "-the")) } não assusta { $name }.
    }
guess-right =
    { $monster ->
        [none] { $by } descobriu o monstro de { $name }!
       *[other] { $by } descobriu o monstro de { $name }: { WORD($monster, from: "-the") }!
    }
guess-confirm = É esse!
guess-youWait = Não era esse. Você pode tentar de novo depois de outra pessoa.

reveal-bothScore = Um ponto para cada.
reveal-cards = As cartas de todos
reveal-points = Os pontos de todos
reveal-gained = +1
reveal-next = Próxima rodada
reveal-finish = Ver quem ganhou

lookBack-title = Rever
lookBack-thinking = Virando as cartas de novo…
lookBack-gone = Já não dá para rever essa rodada.
lookBack-cards = As cartas da rodada
lookBack-known = A carta { $turned } revelou o monstro de { $name }!
lookBack-lucky = As cartas ainda não tinham revelado o monstro. Que palpite corajoso!
lookBack-yourOwn = Você tinha { WORD($monster, from: "-the") }, então não era esse monstro.
lookBack-theirOwn = { $name } tinha { WORD($monster, from: "-the") } e sabia que não era esse monstro.
lookBack-from = A rodada foi longa, então começamos na carta { $turned }.
lookBack-here = Um susto! O monstro está nesta carta.
lookBack-notHere = Calma. O monstro não está nesta carta.
lookBack-nothingNew = Esta carta não diz nada de novo.
lookBack-slip = Opa! Foi um engano, então esta não conta.
lookBack-taken = Os outros devem ter { LIST(WORD($taken, from: "-the")) }.
lookBack-suspects = Ainda pode ser: { LIST(WORD($suspects, from: "monsters"), type: "disjunction") }
lookBack-moment = Só sobrou um!
lookBack-dealt = A próxima rodada está pronta.

notes-title = Para lembrar
notes-keep = Lembrar por mim
notes-hint = Guarda aqui as cartas e reações desta rodada, só para você.
notes-earlier = Cartas anteriores
notes-empty = As cartas aparecem aqui quando forem jogadas.

options-easy-label = Jogo fácil
options-easy-hint = Seis monstros, para até seis jogadores.
options-scream-label = Todos gritam
options-scream-hint = Sem cartas de Reação para decorar.
options-look_again-label = Olhe de novo
options-look_again-hint = Quem erra a reação tenta outra vez.
options-no_peeking-label = Não vale espiar
options-no_peeking-hint = Depois de viradas, suas cartas ficam viradas.
options-timer = Tempo para reagir
options-timerOff = Sem limite
options-pace = Próxima carta de Medo
options-paceOff = Ao tocar
options-seconds = { $seconds } segundos
options-secondsShort = { $seconds } s

howTo-secret-title = Você tem um segredo
howTo-secret-text = Um monstro assusta você, e você tem seu jeito de mostrar isso. Decore os dois!
howTo-react-title = Seu monstro está aí?
howTo-react-text = Se ele estiver na carta de Medo, faça sua reação: com gestos ou, se houver botões, com um toque.
howTo-watch-title = Observe os outros
howTo-watch-text = Quem levou um susto e quem manteve a calma? Que monstro estava sempre lá?
howTo-guess-title = Dê um palpite quando quiser
howTo-guess-text = Toque em alguém, num monstro e em “É esse!”. Errou? Perde um ponto e espera o palpite de outra pessoa.
howTo-win-title = Cinco pontos ganham
howTo-win-text = Você começa com dois. Um palpite certo dá um ponto a você e outro a quem você descobriu.

own-wrong = Não, { $by }! “{ $monster }” não assusta { $name }.
own-right = { $by } descobriu o monstro de { $name }: { $monster }!
own-monsterCard = Carta de Monstro: { $monster }
own-reactionCard = Carta de Reação: { $reaction }
own-fearCard = Carta de Medo { $turned }: { LIST($shown) }
own-yourOwn = Você tinha “{ $monster }”, então não era esse monstro.
own-theirOwn = { $name } tinha “{ $monster }” e sabia que não era esse monstro.
own-taken = Os outros devem ter { LIST($taken) }.
own-suspects = Ainda pode ser: { LIST($suspects, type: "disjunction") }
