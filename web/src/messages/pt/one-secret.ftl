teams-sun = Equipe Sol
teams-moon = Equipe Lua
teams-rainbow = Equipe Arco-íris
teams-star = Equipe Estrela

lineup-title = As equipes
lineup-yours = Você está na { $team }
lineup-hint = Toque numa pessoa para passá-la à próxima equipe.
lineup-move = Passar { $name } para a { $team }
join = Entrar numa equipe

latest = Última pergunta
opening = Uma destas é a carta secreta. Qual será?
tries =
    { $count ->
        [0] { $count } tentativas
        [one] { $count } tentativa
       *[other] { $count } tentativas
    }
turnOf = { $team }, é sua vez!
asker = { $name } pergunta
askOrCall = Pergunte, ou toque numa carta para dar o palpite.
usePhones = Sugiram uma pergunta no celular!
propose = Sugira uma pergunta!
back = Toque numa pergunta para votar nela.
youAsk = Vote e encerre a votação quando quiser.
tapToCall = As setas passam de carta em carta. Pressione uma carta para dar o palpite.
stakes = Quem erra perde a vez, e o jogo continua.
call = Palpite: { $name }
aCall = Um palpite:
vote = A votação
votes =
    { $count ->
        [0] { $count } votos
        [one] { $count } voto
       *[other] { $count } votos
    }
close = Encerrar a votação
pass = Passar a vez

itIs = A carta: { $name }!
foundBy = A { $team } descobriu!
nextRound = Próxima rodada
wins = A { $team } ganhou!
solved = Segredo descoberto!
score-tries =
    { $count ->
        [0] tentativas
        [one] tentativa
       *[other] tentativas
    }
score-par = é a meta
score-under = Melhor que a meta!
score-level = Bem na meta!
score-found = Boa descoberta!

lookBack-title = Rever
lookBack-par = A meta é { $count }: com as melhores perguntas, é mais ou menos o que se leva para achar uma carta neste tabuleiro.
lookBack-yes = Sim: { $count }
lookBack-no = Não: { $count }
lookBack-best = Nenhuma imagem divide melhor as cartas.
lookBack-better = “{ $question }” dividiria as cartas em { $yes } e { $no }.

daily-tooSoon-title = Ainda não
daily-tooSoon-text = Esse desafio só abre no dia dele.
daily-shareIt = Enviar, e mais desafios
daily-dayBefore = O dia anterior
daily-line = Guesswork, { $date }: { $tries }, meta { $par }
daily-copy = Copiar
daily-copied = Copiado. Não revela nada.
daily-notCopied = Não foi possível copiar. Selecione e copie à mão.
daily-streak = { $count } dias seguidos
daily-tomorrow = Amanhã há um novo desafio.
daily-otherDays = Outros dias
daily-begun = Começado
daily-earlier = Dias anteriores

options-teams = Equipes
options-target = Cartas para ganhar
options-timer = Segundos para votar

howToPlay-card-title = Uma carta secreta
howToPlay-card-text = O jogo esconde uma carta. Descubram juntos ou disputem em equipes.
howToPlay-ask-title = Faça uma pergunta
howToPlay-ask-text = O jogo responde sim ou não. Com celulares, sua equipe vota na pergunta.
howToPlay-close-title = As janelas fecham para todos
howToPlay-close-text = O que a resposta descarta cai em todas as telas.
howToPlay-call-title = Dê o palpite
howToPlay-call-text = Toque na carta em vez de perguntar. Quem erra só perde a vez.
overtaken = O jogo já avançou.
noProposals = As perguntas sugeridas aparecem aqui.
