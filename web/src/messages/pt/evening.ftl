switch-title = Mudar de jogo
switch-game = Qual jogo?
switch-way = Como vão jogar?
switch-sameDeck = O mesmo baralho de antes
switch-photos = Se tiver fotos, você primeiro abre a porta a cada pessoa.
switch-go = Ir para { $game }
switch-chosen = A seguir: { $game }

queue-title = Na fila para jogar
queue-join = Entrar na fila
queue-leave = Sair da fila
queue-noDevice = Precisa de aparelho
queue-sitOutMe = Ceder meu lugar
queue-sitOut = { $name } descansa
queue-challenge = A seguir: { $name }
queue-next =
    { $count ->
        [one] { $name } está na fila para jogar
       *[other] Há { $count } na fila, e { $name } joga a seguir
    }
queue-yourNameIsDown = Você está na fila. Quem está jogando escolhe o que vem depois.

winnerStays-label = Quem ganha fica
winnerStays-hint = Os outros fazem fila para o lugar de quem perde.
takeYourTime-label = Sem pressa
takeYourTime-hint = Jogue a sua vez e saia. A outra pessoa continua depois, até em outro dia.
takeYourTime-invite = Envie o link e pode fechar esta página. A partida espera por você na página inicial.

tally-title = Vitórias até agora
tally-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
tally-matches = Partidas terminadas
tally-match = Partida { $number }: { $game }
tally-wonBy = Vitória de { $names }
tally-wonByMany = Vitória de { $count } jogadores
tally-save = Salvar { $match }
tally-end = Ver o pódio
tally-reset = Começar do zero
tally-resetTitle = Apagar todas as vitórias?
tally-resetText = Esta lista também é apagada. Salve antes as partidas que quiser guardar.

podium-champion = O troféu é de { $name }!
podium-shared = Parabéns a todos!
podium-more = Jogar mais

rooms-title = Suas partidas
rooms-room = Uma sala
rooms-more = Mais { $count }
rooms-moreDue = Sua vez em outra
rooms-yourTurn = Sua vez
rooms-turn = Vez de { $name }
rooms-playing = Em andamento
rooms-lobby = Na sala de espera
rooms-over = Terminada
rooms-knocking = Há alguém à porta
rooms-waiting = Esperando para entrar
rooms-removed = Tiraram você da sala
rooms-unknown = Esta sala fechou
rooms-forget = Esquecer { $game }
rooms-forgotten = Saiu da lista: { $game }
rooms-undo = Desfazer
rooms-class = Turma

recap-title = Enquanto você esteve fora
recap-newRound = Começou uma nova rodada.
recap-stopped = A última partida foi interrompida.

door-kept = Pode fechar esta página. Quem comanda a sala verá seu pedido ao voltar.
door-left = Esta pessoa bateu à porta na sua ausência e vai ver as fotos. Se não souber quem é, peça-lhe este número.
door-party = Este baralho tem fotos, por isso todos esperam até você deixar entrar. Confira os números nas telas.
door-admitAll = Deixar entrar { $count }
door-screen = Uma tela grande

onlyHost-label = Só eu decido
onlyHost-hint = Na sua ausência, os outros só podem fazer a partida andar.
standingIn = Quem comanda a sala está ausente. Você pode fazer a partida andar; o resto fica para depois.

onlookers-title = Assistindo
onlookers-screen = Tela grande { $number }
onlookers-nameless = Visitante { $number }

move-title = Mudar de aparelho
move-text = Quem abrir este link passa a comandar a sala, com seu lugar e suas cartas, e este aparelho perde o comando. Só funciona uma vez. Não o mostre a mais ninguém.
move-show = Mostrar o link privado
move-qr = Código QR do link privado de comando
move-renew = Criar outro link
move-renewed = O link antigo já não funciona.
move-arrived = Agora você comanda a sala.
move-left = Este aparelho já não comanda a sala.
move-used = Esse link de comando já foi usado ou substituído.
move-needsLink = Este é o lugar de quem comanda a sala. No outro aparelho, abra “Comando da sala” e escolha “Mudar de aparelho”.

pass-title = Passar o comando
pass-question = Passar o comando para { $name }?
pass-text = Você continua na sala, e só essa pessoa pode devolver o comando.
pass-yes = Passar

someone = alguém
deeds-switch_game = { $by } mudou de jogo.
deeds-start = { $by } começou uma partida.
deeds-stop = { $by } interrompeu uma partida.
deeds-skip = { $by } pulou a vez de alguém.
deeds-stand_in = { $by } deixou o computador jogar por { $to }.
deeds-set_guards = { $by } mudou a tranca, o código oculto ou a digitação.
deeds-set_options = { $by } mudou as opções.
deeds-remove = { $by } removeu { $to }.
deeds-readmit = { $by } deixou { $to } voltar.
deeds-let_in = { $by } deixou { $to } entrar.
deeds-turn_away = { $by } recusou a entrada de alguém.
deeds-hand_over = { $by } deu o lugar de { $to } a outro aparelho.
deeds-rename = { $by } mudou o nome de { $to }.
deeds-unseat = { $by } deixou livre o lugar de { $to }.
deeds-add_computer = { $by } pôs um computador para jogar.
deeds-reset_tally = { $by } apagou as vitórias.
