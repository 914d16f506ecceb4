title = Treinador
label = Quero dicas
hint = Receba uma dica na sua vez. A outra pessoa vê que seu treinador está ligado.
badge = O treinador de { $name } está ligado
resting = O treinador ajuda na sua vez.
thinking = O treinador está pensando…
lost = Desta vez não há dica. A janela certa ainda está aberta?
percent = { PERCENT($chance) }%
bold = Você está atrás: arrisque!
inexact = É só o que eu acho.
whyInexact = São rostos demais para calcular tudo, por isso pode haver uma pergunta melhor.
call = Só pode ser { $name }!
callReason = Mais ninguém combina com as respostas.
gamble = Arrisque: { $name }!
gambleReason = É 1 em { $among }, mas esperar é mais arriscado.
done = Sua vez termina aqui.
doneReason = Confira as janelas e passe a vez.

reopen-advice =
    { $count ->
        [0] Reabra { $count } janelas.
        [one] Reabra { $count } janela.
       *[other] Reabra { $count } janelas.
    }
reopen-reason =
    { $count ->
        [0] Ainda pode ser uma destas.
        [one] Ainda pode ser esta.
       *[other] Ainda pode ser uma destas.
    }
close-advice =
    { $count ->
        [0] Feche { $count } janelas.
        [one] Feche { $count } janela.
       *[other] Feche { $count } janelas.
    }
close-reason =
    { $count ->
        [0] Não pode ser nenhuma destas.
        [one] Não pode ser esta.
       *[other] Não pode ser nenhuma destas.
    }

ownCard = Essa é a sua carta.
why = Por quê?
whyTitle = O treinador diz

use-ask = Perguntar
use-call = Dar palpite
use-close = Fechar o resto
use-repair = Fazer isso

ifYes = Se sim: { $count }
ifNo = Se não: { $count }

lookBack-title = Rever
lookBack-yourChance = Sua chance de ganhar
lookBack-chanceOf = Chance de { $name } ganhar
lookBack-deal = Início
lookBack-call = Palpite
lookBack-atDeal = No início: { $chance }.
lookBack-after = Depois da pergunta { $number }: { $chance }.
lookBack-atCall = Depois do palpite: { $chance }.
lookBack-model = Estas chances supõem que, daqui em diante, os dois lados perguntam pelo melhor atributo ou nome, sem tirar conclusões das perguntas do outro.
lookBack-inexact = Este baralho é grande demais para um cálculo exato, por isso as chances são estimativas.
lookBack-stops = O gráfico termina onde alguém soube de algo que o jogo não pôde acompanhar.
lookBack-byFlaps = Depois de uma pergunta em voz alta ou com palavras próprias, o treinador se guia pelas janelas abertas de quem perguntou.
lookBack-empty = O jogo não ouviu perguntas nesta rodada, por isso não há o que rever.
lookBack-missing = O treinador não conseguiu rever esta rodada.
lookBack-questions = Perguntas
lookBack-youAsked = Você perguntou
lookBack-asked = { $name } perguntou
lookBack-answer = Resposta: { $answer }
lookBack-best = Dica do treinador
lookBack-counts = { $yes } sim, { $no } não
lookBack-toWin = { $chance } de chance
lookBack-verdicts-same = Igualzinha!
lookBack-verdicts-good = A sua foi tão boa quanto, ou melhor
lookBack-verdicts-goodOther = Essa foi tão boa quanto, ou melhor
lookBack-verdicts-knew = Já se sabia a carta, nem era preciso perguntar.
lookBack-verdicts-handedBack = Esta não contou.
lookBack-verdicts-unknown = O treinador não sabe avaliar esta.
lookBack-yourBest =
    { $count ->
        [0] Sua melhor pergunta derrubou { $count } rostos de uma vez!
        [one] Sua melhor pergunta derrubou { $count } rosto!
       *[other] Sua melhor pergunta derrubou { $count } rostos de uma vez!
    }
lookBack-theirBest =
    { $count ->
        [0] { $name } derrubou { $count } rostos com uma pergunta!
        [one] { $name } derrubou { $count } rosto com uma pergunta!
       *[other] { $name } derrubou { $count } rostos com uma pergunta!
    }
lookBack-winner = { $name } ganhou esta. Viva!
lookBack-figures = Ver os números
