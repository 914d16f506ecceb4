start-pitch = Escolha um baralho. Você recebe um código para até 60 alunos, e o jogo forma os pares.
start-wordList = Criar baralho com lista de palavras
start-open = Abrir a turma

teacher = Prof.
computer = Computador
join = Entrar na turma
practice = Treino, até a aula começar
nextGame = Próxima partida
waiting-whos--who = Procurando um par para você…
waiting-fearz = Procurando uma mesa para você…
waiting-one--secret = A próxima carta já vem…
partner-is = Você joga com { $name }.
partner-find = Procure { $name } e sentem-se lado a lado.
partner-left = O computador está jogando por { $name }.
paused-title = Em pausa
paused-text = Olhe para quem dá a aula. Sua partida espera.
wellDone =
    { $count ->
        [0] Que bom que você jogou!
        [one] Muito bem! Você terminou { $count } partida.
       *[other] Muito bem! Você terminou { $count } partidas.
    }

trouble-gone-title = Esta turma já não existe
trouble-gone-text = Ela foi apagada, com todas as partidas e nomes.
trouble-removed-title = Tiraram você da turma
trouble-removed-text = Se quem dá a aula deixar você voltar, esta página leva você até lá.
trouble-room_locked-title = Esta turma está trancada
trouble-room_locked-text = Peça a quem dá a aula para destrancar, e você entra por esta página.
trouble-full-title = Esta turma está cheia
trouble-full-text = Já tem 60 alunos, e não cabem mais. Avise quem dá a aula.
trouble-ended-title = A aula acabou
trouble-ended-text = Peça um código novo a quem dá a aula.

door-tell = Quem dá a aula vai deixar você entrar. Este é o seu número.
door-waiting =
    { $count ->
        [0] Há { $count } aparelhos à porta. Eles vão ver as fotos.
        [one] Há { $count } aparelho à porta. Ele vai ver as fotos.
       *[other] Há { $count } aparelhos à porta. Eles vão ver as fotos.
    }
door-admitAll = Deixar todos entrar
claim-tell = Diga este número a quem dá a aula, para voltar à sua partida.
claim-asks = Alguém no aparelho { $number } estava jogando em outro.
claim-who = Quem é?
move-text = O primeiro aparelho a abrir este link privado passa a comandar a aula no lugar deste. Crie-o com antecedência e não o mostre no projetor.
move-arrived = Agora este aparelho comanda a aula.
move-used = Esse link já foi usado ou substituído, por isso este aparelho não comanda a aula.
projector-be = Este é o projetor
projector-open = Abrir a página do projetor

title = Sua turma
counts-pupils =
    { $count ->
        [0] { $count } alunos
        [one] { $count } aluno
       *[other] { $count } alunos
    }
counts-away =
    { $count ->
        [0] { $count } ausentes
        [one] { $count } ausente
       *[other] { $count } ausentes
    }
counts-questions =
    { $count ->
        [0] { $count } perguntas
        [one] { $count } pergunta
       *[other] { $count } perguntas
    }
counts-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
split = Sim para { $yes }, não para { $no }
begin = Começar a aula
game = A turma joga
pause = Pausar todos
resume = Continuar
ownGame-open = Sua partida com { $name }
ownGame-back = Voltar à turma
repair-label = Misturar todos
repair-title = Misturar todos?
repair-text = Todas as partidas terminam agora, e começam outras. As perguntas já feitas ficam guardadas.
part-label = Novos pares
part-title = Desfazer este par?
part-text = A partida termina agora. Cada um joga com quem ficar livre a seguir, ou com o computador.
end-label = Terminar a aula
end-title = Terminar a aula?
end-text = Todas as partidas param, e você recebe o resumo.
delete-label = Apagar a turma
delete-title = Apagar esta turma?
delete-text = Os nomes, as partidas e as perguntas são apagados do servidor para sempre.

tabs-title = Mostrar
tabs-games = Partidas
tabs-pupils = Alunos
tabs-questions = Perguntas
tabs-settings = Aula
table-practice = Treino
table-round = Rodada { $round }
table-finished = terminada
table-won = Ganhou
table-left =
    { $count ->
        [0] Restam { $count } rostos
        [one] Resta { $count } rosto
       *[other] Restam { $count } rostos
    }
table-stuck = Nada acontece há algum tempo.
table-stuckOn = { $name } pode precisar de ajuda.
table-waiting = À espera de partida: { LIST($names, type: "conjunction") }
table-away = Ausentes: { LIST($names, type: "conjunction") }
pupils-none = Ninguém entrou ainda. Mostre o código à turma.
pupils-rename = Renomear
pupils-removeText = Essa pessoa fica de fora até você readmiti-la, e o computador termina a partida dela.
pairs-together-label = Sempre com…
pairs-together-title = Quem joga sempre com { $name }?
pairs-together-hint = O par se forma assim que ambos estiverem livres.
pairs-together-rule = { $one } joga sempre com { $other }.
pairs-apart-label = Nunca com…
pairs-apart-title = Quem nunca joga com { $name }?
pairs-apart-hint = Ninguém fica sabendo.
pairs-apart-rule = { $one } nunca joga com { $other }.
pairs-undo = Desfazer: { $rule }
questions-hint = Toque num alfinete para pôr a pergunta no projetor. Cabem até seis.
questions-picked = No projetor
questions-latest = Últimas perguntas
questions-pick = Mostrar no projetor: { $question }

settings-language = Idioma a praticar
settings-asking-title = Os alunos perguntam
settings-asking-any-label = Como quiserem
settings-asking-any-hint = Com imagens, com peças de palavras ou digitando.
settings-asking-pictures-label = Com imagens
settings-asking-pictures-hint = Tocam numa imagem e veem a frase.
settings-asking-strips-label = Com peças de palavras
settings-asking-strips-hint = Montam cada pergunta numa tira.
settings-asking-typing-label = Digitando
settings-asking-typing-hint = Quem erra vê a frase correta, em particular.
settings-asking-aloud-label = Em voz alta
settings-asking-aloud-hint = Os pares se sentam juntos e conversam. O jogo não ouve as perguntas.
settings-partner_answers-label = O par responde
settings-partner_answers-hint = Uma resposta falsa é devolvida, em particular.
settings-helper-label = Permitir ajuda nas janelas
settings-helper-hint = Fecha as janelas que uma resposta descarta.
settings-coach-label = Permitir o treinador
settings-coach-hint = Ele sugere uma boa pergunta.
settings-teacher_plays-label = Eu jogo com quem sobrar
settings-teacher_plays-hint = Se não, joga o computador.
settings-animal_names-label = Só nomes de animais
settings-animal_names-hint = Os alunos não digitam nem veem nomes.
settings-show_names-label = Nomes no projetor
settings-show_names-hint = Também junto às perguntas que você escolher.
settings-locked-label = Trancar a turma
settings-locked-hint = Não entra mais nenhum aparelho.
settings-hide_code-label = Ocultar o código
settings-hide_code-hint = Em todas as telas.
settings-own_monsters-label = Nossos monstros
settings-own_monsters-hint = Fearz! usa as dez primeiras imagens deste baralho.
settings-timing = O tamanho do tabuleiro, “Em voz alta” e “O par responde” valem a partir da próxima partida de cada par. O resto vale já.

report-title = Resumo da aula
report-print = Imprimir
report-csv = Salvar como planilha
report-file = perguntas-da-turma
report-again = Mesma aula, outra turma
report-carryOn = Continuar com esta turma
report-explained = A divisão mostra para quantos dos rostos restantes a resposta seria sim (✓) e não (✗). Meio a meio é 100% de equilíbrio. As perguntas do treino também contam.
report-commonest = Erros mais comuns
report-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
report-evenness = { $percent }% de equilíbrio
report-columns-pupil = Aluno
report-columns-game = Jogo
report-columns-table = Número da partida
report-columns-typed = Como foi digitada
report-columns-read = Como foi lida
report-columns-answer = Resposta
report-columns-split = Divisão
report-columns-yes = Rostos com sim
report-columns-no = Rostos com não
report-columns-even = Equilíbrio (%)
report-columns-slip = Erros
report-columns-better = Frase correta
report-slips-two_helpers = Dois verbos auxiliares
report-slips-wrong_helper = Verbo auxiliar errado
report-slips-no_helper = Sem verbo auxiliar
report-slips-word_order = Ordem das palavras
report-slips-agreement = Concordância
report-slips-verb_form = Forma do verbo
report-slips-article = Artigos
report-slips-spelling = Ortografia
report-slips-not_a_sentence = Frase incompleta
