face =
    { COUNT($features) ->
        [0] { $name }
       *[other] { $name }: { JOIN($features, with: ", ") }
    }
board = Suas janelas
boardKeys = As setas passam de janela em janela. Pressione uma janela para fechá-la, e de novo para abri-la.
flapsUp =
    { $count ->
        [0] { $count } janelas abertas.
        [one] { $count } janela aberta.
       *[other] { $count } janelas abertas.
    }
nextStep = O que fazer agora
everybody = Os personagens
yourCard = Sua carta
yourCardIs = Sua carta é { $face }
fitting = Quem combina com as respostas de { $name }
ruledOut = { $face } (não pode ser)
scores = Pontos
score = { $name } ganhou { $wins } de { $target }.
left =
    { $count ->
        [0] Restam { $count }
        [one] Resta { $count }
       *[other] Restam { $count }
    }
leftFor =
    { $count ->
        [0] As respostas de { $name } deixam { $count } rostos.
        [one] As respostas de { $name } deixam { $count } rosto.
       *[other] As respostas de { $name } deixam { $count } rostos.
    }

verdicts-yes = Sim
verdicts-no = Não
verdicts-unclear = Não sei

news-title = Últimas perguntas
news-youNone = Quem está na outra carta? Pergunte!
news-none = { $name } ainda não perguntou.
news-asked = { $name } perguntou: { $question }
news-aloud = Uma pergunta em voz alta.
news-yes = A resposta é sim.
news-no = A resposta é não.
news-unclear = Era difícil dizer, então não conta.
news-computerUnclear = O computador não sabe responder a essa. Ninguém perdeu a vez.
news-waiting = Ainda sem resposta…

these-question = É um destes?
these-answer =
    { $yes ->
        [true] Sim, é.
       *[false] Não, não é.
    }
these-yourCard =
    { $yes ->
        [true] Sim, sua carta está acesa.
       *[false] Não, sua carta não está acesa.
    }
these-more = +{ $count }
these-names = { LIST($names) }

history-title = Perguntas até agora
history-empty = Ninguém perguntou nada nesta rodada ainda.

helper-title = Ajudas
helper-label = Fechar janelas por mim
helper-hint = Depois de uma pergunta com imagens ou rostos, as janelas que não servem se fecham sozinhas.

status-ask = Sua vez! Faça uma pergunta.
status-askAloud = Diga a pergunta. Feche janelas.
status-listen = { $name } pergunta. Veja sua carta!
status-pass = Acabou? Passe o aparelho.
status-askAgain = Sua vez! Tente outra pergunta.
status-close = Feche janelas e passe a vez.
status-end = Acabou? Passe a vez.
status-noneOpen = Tudo fechado. Toque para abrir.
status-onlyOwn = É a sua carta! Abra outras.
status-check = Confira suas janelas antes.
status-call =
    { $name ->
        [none] Só sobrou um. Dê o palpite!
       *[other] Só sobrou { $name }. Dê o palpite!
    }
status-pick = Toque nos rostos da pergunta.
status-pickCall = Toque no rosto do seu palpite.
status-answer = Uma pergunta para você!
status-turn = É a vez de { $name }.
status-waiting = Esperando { $name } responder.
status-between = Já podemos dar as cartas.

actions-ask = Perguntar
actions-faces = Por rostos
actions-words = Escrever
actions-pictures = Por imagens
actions-strips = Montar frase
actions-end = Passar
actions-done = Pronto
actions-callNow = Dar palpite
actions-call =
    { $name ->
        [none] Dar palpite
       *[other] É { $name }!
    }
actions-these = É um destes?
actions-answer = Responder
actions-deal = Dar cartas

handOver-passTo = Passe para { $name }
handOver-noPeeking = Não vale espiar, { $name }!
handOver-hold = Toque e segure
handOver-keepHolding = Continue segurando…
handOver-remind = Carta de { $name }
handOver-remember = Decore sua carta!

ask-title = Perguntar por imagens
ask-pictures = Imagens
ask-empty = Toque numa imagem para perguntar.
ask-join = Quantas imagens
ask-joins-one = Só uma
ask-joins-all = E
ask-joins-any = Ou
ask-not = Não
ask-negate = Não: { $feature }
ask-most = Uma pergunta pode ter até { $most } imagens.
ask-send = Perguntar!
ask-asked = (já perguntou)

words-title = Pergunte com suas palavras
words-label = Sua pergunta
words-placeholder = Tem cara de sono?
words-hint = Faça uma pergunta de sim ou não.
words-count = { $used } de { $most }
words-aloud = Vou dizer em voz alta

prompt-title = { $name } pergunta sobre a sua carta
prompt-aloud = Ouça a pergunta e olhe sua carta.
prompt-lookAgain = Olhe sua carta de novo. Só você vê este aviso.

call-warning = Se acertar, você ganha a rodada. Se errar, perde.
call-ownCard = Essa é a sua carta: com esse palpite, você perderia a rodada.
call-yes = Sim, é isso!
call-no = Ainda não

reveal-youWin = Você ganhou a rodada!
reveal-wins = { $name } ganhou a rodada!
reveal-youCalled =
    { $right ->
        [true] Você disse { $face } e acertou!
       *[false] Você disse { $face }, mas não era.
    }
reveal-called =
    { $right ->
        [true] { $name } disse { $face } e acertou!
       *[false] { $name } disse { $face }, mas não era.
    }
reveal-gamble = { $name } não tinha certeza e arriscou!
reveal-noPoint = Nesta partida, só os palpites certos dão pontos.
reveal-cardOf = Carta de { $name }
reveal-next = Próxima rodada
reveal-finish = Ver quem ganhou

options-deck =
    { $part ->
        [none] { $count } personagens
       *[other] Cada partida sorteia { $part } de { $count } personagens.
    }
options-target = Vitórias para ganhar a partida
options-first = Quem começa
options-seat = Lugar { $number }
options-earlyCall = Palpite antecipado
options-earlyCallHint = Dê qualquer palpite na sua vez, mesmo com várias janelas abertas.
options-identifications = Só acertos dão pontos
options-identificationsHint = Um palpite errado perde a rodada, mas não dá ponto a ninguém.
options-partnerAnswers-label = O par responde
options-partnerAnswers-hint = Vocês respondem às perguntas um do outro, e o jogo confere.

howToPlay-card-title = Uma carta secreta para cada
howToPlay-card-text = Esconda a sua. Você consegue descobrir quem está na outra?
howToPlay-ask-title = Faça uma pergunta
howToPlay-ask-text = Na sua vez, toque numa imagem para perguntar. A resposta é sim ou não.
howToPlay-close-title = Feche as janelas
howToPlay-close-text = Não usa chapéu? Abaixo todos os chapéus! Toque numa janela para fechar ou abrir de novo.
howToPlay-call-title = Sobrou um? Dê o palpite!
howToPlay-call-text = Quem acerta ganha a rodada, e quem erra perde. Ganhe rodadas suficientes para vencer a partida.
