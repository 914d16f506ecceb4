title = Comando da sala
seats = Lugares
rename = Renomear { $name }
removeText = Essa pessoa fica fora da sala até você readmiti-la.
removed = Pessoas removidas
removedOne = Fora da sala
readmit = Readmitir

guards-locked-label = Trancar a sala
guards-locked-hint = Não entra mais ninguém.
guards-hide_code-label = Ocultar o código
guards-hide_code-hint = Em todas as telas.
guards-free_text-label = Permitir digitar
guards-free_text-hint = Nomes e perguntas próprias.

codeHidden = O código da sala está oculto.
away = { $name } está ausente
slow = { $name } está demorando
skip = Pular
keepWaiting = Esperar mais
standIn = Deixar o computador jogar
giveBack = Devolver o lugar
standingIn = O computador está jogando por você
takeBack = Voltar ao meu lugar

stranded-removed = Tiraram { $name } da sala, e agora faltam jogadores.
stranded-blocking = { $name } está ausente e deve dar o próximo palpite.

noScreen-title = Ainda não há tela grande
noScreen-text = Sem ela, cada pessoa precisa ativar “Mostrar a carta aqui”.
noScreen-start = Começar assim

leave-label = Sair da sala
leave-title = Sair desta sala?
leave-text = Seu lugar fica para quem quiser.
leave-yes = Sair

door-note = Este baralho tem fotos, por isso quem comanda a sala abre a porta a cada pessoa.
door-noteForHost = Este baralho tem fotos, por isso você abre a porta a cada pessoa.
door-title = Toc, toc!
door-tell = Diga este número a quem comanda a sala, para poder entrar.
door-why = Este jogo tem fotos privadas.
door-name = Seu nome
door-namePlaceholder = Quem é?
door-turnedAway-title = Desta vez, não
door-turnedAway-text = Quem comanda a sala não deixou você entrar. Se foi engano, peça de novo.
door-askAgain = Pedir de novo
door-question =
    { $name ->
        [none] Alguém quer entrar
       *[other] { $name } quer entrar
    }
door-compare = Essa pessoa vai ver as fotos. Confira se a tela dela mostra o mesmo número.
door-more = Há mais { $count } à espera.
door-admit = Deixar entrar
door-turnAway = Recusar
door-waiting = À porta
door-nameless = Sem nome

claim-lost = Qual destes é você?
claim-hadSeat = Eu jogava em outro aparelho
claim-stillHere = Seu outro aparelho ainda parece estar aqui. Feche o jogo nele. Se estiver desligado, espere aqui: leva até um minuto.
claim-thatsMe = Sou eu
claim-tell = Diga este número a quem comanda a sala, para ter seu lugar de volta.
claim-question = É { $name }?
claim-compare = Outro aparelho quer este lugar e as cartas dele. Confira se mostra o mesmo número.
claim-handOver = Dar o lugar
claim-handTo = Dar o lugar ao número { $number }
claim-dismiss = Não
