title = Seu baralho
deckName = Nome do baralho
play = Jogar
undo = Desfazer
done = Pronto
cancel = Cancelar
unopened = Não é possível abrir este baralho
forget = Remover deste aparelho

tabs-title = Parte do baralho
tabs-faces = Rostos
tabs-traits = Atributos
tabs-share = Enviar
tabs-monsters = Monstros
tabs-reactions = Reações

saving-saved = Salvo
saving-busy = Salvando…
saving-photos =
    { $count ->
        [0] Salvando { $count } fotos…
        [one] Salvando { $count } foto…
       *[other] Salvando { $count } fotos…
    }
saving-away = Guardado neste aparelho
saving-awayHint = O servidor não responde. Seu trabalho será salvo quando ele voltar.
    .site = Parte do editor não carregou. Seu trabalho será salvo quando a internet voltar.
saving-fleeting = O servidor não responde. Deixe esta página aberta, ou as fotos novas se perdem.
    .site = Parte do editor não carregou. Deixe esta página aberta, ou as fotos novas se perdem.
saving-failed = Não salvo

faces-list = Rostos
faces-invite = Sua família, sua turma, sua equipe
faces-guide = Escolha de { $fewest } a { $most } fotos, com um rosto em cada.
faces-addPhotos = Adicionar fotos
faces-addName = Adicionar nome
faces-added = Fotos adicionadas: { $count }
faces-numbered = Rosto { $number }
faces-progress = Foto { $done } de { $total }
faces-more = Adicione mais { $count } para jogar.
faces-ready =
    { $count ->
        [0] { $count } rostos. Toque num nome ou numa foto para mudar.
        [one] { $count } rosto. Toque num nome ou numa foto para mudar.
       *[other] { $count } rostos. Toque num nome ou numa foto para mudar.
    }
faces-full = Um baralho tem no máximo { $most } rostos.
faces-name = Nome
faces-nameOf = Nome { $number }
faces-open = Imagem de { $name }
faces-faults-missing = Falta o nome
faces-faults-repeated = Nome repetido
faces-mend-missing = Todos precisam de um nome.
faces-mend-repeated = Há dois nomes iguais. Acrescente uma inicial.
faces-remove = Remover
faces-removed = Você removeu { $name }
faces-refused = Ficou de fora
faces-dismiss = Fechar
faces-troubles-heic = é uma foto HEIC. Salve como JPEG ou faça uma captura de tela.
faces-troubles-other = não é uma imagem JPEG nem PNG. Adicione uma captura de tela dela.
faces-troubles-damaged = não abre. Tente outra cópia.
faces-troubles-huge = é grande demais. Salve uma cópia menor.
faces-troubles-full = não cabe: o baralho está cheio.
faces-trouble = { $file } { $trouble }

crop-frame = Arraste a foto ou use as teclas de seta
crop-zoom = Zoom
crop-zoomIn = Aproximar
crop-zoomOut = Afastar
crop-rotate = Girar
crop-replace = Outra foto
crop-add = Adicionar foto
crop-noPhoto = Sem foto
crop-changed = Imagem alterada

traits-list = Atributos
traits-optional = Os atributos são opcionais
traits-optionalHint = Você já pode jogar. Com atributos, também há perguntas com imagens.
traits-needFaces = Adicione alguns rostos primeiro.
traits-add = Adicionar atributo
traits-own = Uma palavra sua
traits-ownHint = Como “usa boné” ou “animal: gato”.
traits-addOwn = Adicionar
traits-who = Toque em todos que têm isso.
traits-count =
    { $count ->
        [0] { $label }, { $count } rostos
        [one] { $label }, { $count } rosto
       *[other] { $label }, { $count } rostos
    }
traits-rename = Renomear
traits-trait = Atributo
traits-word = Palavra
traits-taken = O baralho já tem esse.
traits-delete = Apagar o atributo
traits-deleted = Atributo apagado: { $label }

report-title = Este baralho é bom?
report-unready = Aparece quando o baralho estiver pronto para jogar.
report-apart = Os atributos distinguem todos
report-mean =
    { $exact ->
        [true] Média de perguntas para achar um rosto: { NUMBER(TENTHS($mean), minimumFractionDigits: 1) }. O melhor possível é { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
       *[false] Média de perguntas para achar um rosto: no máximo { NUMBER(TENTHS($mean), minimumFractionDigits: 1) }. O melhor possível é { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
    }
report-twins = Gêmeos
report-twinsHint = Nenhum atributo distingue estes rostos ainda. Mesmo assim, você pode jogar.
report-names = { LIST($names) }
report-useless =
    { COUNT($traits) ->
        [one] { LIST($traits) } não distingue ninguém.
       *[other] { LIST($traits) } não distinguem ninguém.
    }

share-keepHint = Os navegadores podem esquecer. Guarde seu link privado para recuperar este baralho.
    .site = Este baralho só existe neste aparelho. O Safari o apaga após uma semana sem visitas, a menos que tenha sido criado no app da tela de início. Guarde um zip, por segurança.
share-privateTitle = Seu link privado
share-privateHint = Guarde-o bem: os celulares apagam os dados dos sites, e só este link recupera o baralho. Quem o tiver pode alterar o baralho.
share-playTitle = Link para jogar
share-playHint = Outras pessoas podem jogar com este baralho e ver as fotos, mas não alterá-lo.
share-qr = Código QR: { $link }
share-offTitle = Desativar o link para jogar?
share-offText = Ele deixa de funcionar para todos. As partidas já começadas continuam.
share-off = Desativar
share-delete = Apagar o baralho
share-deleteTitle = Apagar este baralho?
share-deleteText = Os nomes e as fotos são apagados, e os links deixam de funcionar. Não é possível desfazer.
    .site = Os nomes e as fotos são apagados deste aparelho, com as partidas que os usam. Não é possível desfazer.
share-deleteYes = Apagar
share-deleted = O baralho foi apagado.
share-deviceOnly = Este link só funciona neste aparelho. Para outros, conecte-se a uma rede e inicie o Guesswork sem --listen.
share-forget = Esquecer neste aparelho
share-forgetText = O baralho fica no servidor, e só o seu link privado o abre de novo: guarde-o antes. Se o link para jogar estiver ativo, este aparelho ainda pode jogar. Limpe também o histórico do navegador, se o link foi aberto aqui.
share-forgetYes = Esquecer
share-forgotten = Este aparelho já não pode alterar o baralho.

files-title = Arquivos
files-import = Importar arquivo
files-importHint = Uma planilha, um JSON ou o zip de um baralho. O conteúdo se junta ao baralho, pelos nomes.
files-reading = Lendo…
files-zip = Salvar como zip
files-csv = Salvar como CSV
files-imported = Importado
files-refused = Não importado
files-unchanged = Seu baralho não mudou.
files-summary = Rostos adicionados: { $added }. Reconhecidos pelo nome: { $matched }.
files-differing = O arquivo traz dados diferentes sobre { LIST($names) }. O que estava aqui foi mantido.
files-overrule = Usar a versão do arquivo
files-leftOut = Não houve espaço para { LIST($names) }.

words-open = Digitar lista de palavras
words-label = Palavras, uma por linha
words-example = gato, cão, cavalo, vaca
words-hint = Cada palavra dá uma carta, com imagem se tivermos uma.
words-make = Criar as cartas
words-added = Adicionadas: { $added }. Com imagem: { $pictured }.
words-find = Procurar imagens
words-found = Imagens encontradas: { $count }

library-search = Procurar uma imagem
library-matches = Imagens
library-none = Nenhuma imagem tem esse nome. Tente outra palavra.
library-failed = As imagens não carregaram. Tente de novo.
library-letters = Usar letras

cards-label = As cartas mostram
cards-people = Pessoas
cards-things = Coisas

sentences-title = Perguntas
sentences-change = Mudar palavras ou imagem
sentences-kind = Tipo de atributo
sentences-guessed = O jogo escolhe
sentences-kinds-is = é…
sentences-kinds-is_a = é um tipo de…
sentences-kinds-has = tem…
sentences-kinds-wears = usa…
sentences-kinds-can = pode…
sentences-kinds-does = faz algo
sentences-kinds-lives_in = vive em…
sentences-kinds-colour = sua cor é…
sentences-kinds-its = seu … é…
sentences-hint = Ou escreva você as frases.
sentences-question = Pergunta
sentences-yes = Se sim
sentences-no = Se não

clash-title = Também mudou em outro lugar
clash-text = Qual está certo?
clash-about = { $name }: { $trait }
clash-mine = Aqui
clash-theirs = Em outro lugar
clash-stays = Manter, com as mudanças
clash-nothing = Nada
clash-yes = Sim
clash-settled = Sua escolha foi mantida

match-byName = Fotos associadas pelo nome: { $count }, como { LIST($names) }
match-open = Ligar fotos a nomes ({ $count })
match-title = Quem é?
match-left = Fotos restantes: { $count }
match-skip = Pular
match-first = Ligue as fotos aos nomes para salvar o baralho. Até lá, ele fica neste aparelho.
match-placed = { $name } já tem foto
match-join = Juntar com outro rosto
match-sameAs = Qual destes também é { $name }?
match-joined = { $one } e { $other } agora são um só rosto

table-title = Confira a tabela
table-take = Importar
table-sheet = Folha
table-names = Nomes de
table-sideways = Virar de lado
table-sidewaysHint = Para uma tabela com os nomes na linha de cima.
table-column = { $purpose } · { LIST($sample, type: "unit") }
table-purposes-names = Nomes
table-purposes-trait = Um atributo
table-purposes-pictures = Imagens
table-purposes-surnames = Sobrenomes, de fora
table-purposes-row_numbers = Números de linha, de fora
table-purposes-ids = Identificadores, de fora
table-purposes-addresses = Arquivos ou links, de fora
table-purposes-remarks = Observações, de fora
table-purposes-private = Parece privado, de fora
table-purposes-unwanted = De fora
table-rows = Rostos a importar: { $taken } de { $count }
table-row = Linha { $row }
table-first = Os primeiros { $most }
table-all = Todos
table-none = Nenhum
table-tooMany = Um baralho tem no máximo { $most } rostos. Escolha-os abaixo.

set-invite = Seus bichos, seus desenhos, seus professores
set-guide = Escolha dez imagens, ou seis para o jogo fácil. Não precisa de perguntas.
set-more = Adicione mais { $count } com imagem para o jogo fácil.
set-easy = Já dá para o jogo fácil. Adicione mais { $count } com imagem para o jogo completo.
set-ready = Pronto! Os dez primeiros com imagem são os seus monstros.
reactions-guide = Quando as reações são feitas com gestos, você pode inventar as suas, como “Pular num pé só”. Escreva por cima de uma delas e toque na imagem.
reactions-inPlaceOf = Em vez de “{ $reaction }”
reactions-picture = Imagem em vez de “{ $reaction }”
reactions-lacksWords = Diga o que fazer
reactions-lacksPicture = Adicione uma imagem
reactions-restore = Como era
reactions-restored = “{ $reaction }” voltou
