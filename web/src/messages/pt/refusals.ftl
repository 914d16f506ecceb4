malformed = O jogo não entendeu. Carregue a página de novo.
say_hello = O jogo ainda está se conectando. Tente de novo.
no_such_room = Esta sala já não existe.
room_damaged = Não é possível ler a partida salva desta sala.
not_saved = Não foi possível salvar, por isso não valeu. Tente de novo.
    .site = Este navegador não deixa o Guesswork guardar nada. Permita os dados de sites ou saia da navegação privada.
upgrading = Para isso, o servidor precisa terminar a atualização. Tente daqui a pouco.
not_host = Só quem comanda a sala pode fazer isso.
not_yours = Esse lugar é de outra pessoa.
no_such_player = Essa pessoa já saiu.
room_full = Os { $most } lugares estão ocupados.
already_seated = Você já tem um lugar.
avatar_taken = Esse animal já é de alguém. Escolha outro.
game_under_way = A partida já começou. Isso fica para a sala de espera.
no_game = A partida ainda não começou.
no_record = Só é possível salvar a partida quando ela termina.
no_computers = O computador não joga neste modo.
one_device = Esta partida é no aparelho de quem comanda a sala.
players_do_not_fit = Esse modo não serve para estes jogadores. Deixe alguns lugares livres primeiro.
room_locked = Quem comanda a sala trancou a porta.
room_crowded = Já há { $most } pessoas assistindo nesta sala.
too_many_tabs = Uma sala pode ficar aberta em até { $most } abas.
removed = Quem comanda a sala tirou você dela.
not_admitted = Quem comanda a sala ainda não deixou você entrar.
turned_away = Quem comanda a sala não deixou você entrar.
no_such_deck = Este baralho já não existe, ou o link foi desativado.
    .site = Este baralho não está neste aparelho. Com o zip, você o recupera.
no_such_photo = Essa foto já não existe.
not_your_deck = Este link serve para jogar com o baralho, mas não para alterá-lo.
deck_changed = Este baralho foi alterado em outro lugar.
deck_damaged = Não é possível ler este baralho.
uploads_off = A criação de baralhos está desativada aqui.
decks_full = Aqui não há espaço para mais baralhos.
    .site = Este aparelho está cheio. Abra espaço e tente de novo.
photos_full = Aqui não há espaço para mais fotos.
file_too_big = Esse arquivo é grande demais. O máximo é { $most } MB.
busy = Estão chegando muitos arquivos. Tente daqui a pouco.
too_many_tries = Muitos códigos errados. Espere um minuto e tente de novo.
server_full = O jogo está cheio agora. Tente daqui a pouco.
wrong_origin = O jogo não aceita este endereço. Peça um link novo.
too_big = Ficou longo demais para enviar. Encurte um pouco.
too_fast = Mais devagar! Espere um pouco e tente de novo.
history_full = Não cabem mais jogadas nesta sala. Abra uma nova.
too_many_changes = Foram feitas mudanças demais daqui. Tente mais tarde.
too_many_rooms = Foram abertas salas demais daqui. Espere um minuto e tente de novo.
no_free_text = Quem comanda a sala desativou a digitação.
not_away = Essa pessoa já voltou ao lugar.
host_stays = Não é possível remover quem comanda a sala.
too_few_players =
    { $least ->
        [0] Este jogo precisa de pelo menos { $least } pessoas.
        [one] Este jogo precisa de pelo menos { $least } pessoa.
       *[other] Este jogo precisa de pelo menos { $least } pessoas.
    }
too_many_players =
    { $most ->
        [0] Este modo aceita até { $most } pessoas.
        [one] Este modo aceita só { $most } pessoa.
       *[other] Este modo aceita até { $most } pessoas.
    }
out_of_range = Escolha um número de { $least } a { $most }.
no_such_seat = Essa pessoa já não está aqui.
not_seated = Você está assistindo, por isso não pode fazer isso.
no_such_card = Essa carta não está neste jogo.
game_over = Esta partida acabou.
no_round = Espere a próxima rodada.
round_under_way = A rodada já começou.
stale = O jogo já avançou.
bad_deal = Não é possível dar essas cartas.
not_in_this_mode = Isso não faz parte deste modo.
still_looking = Alguém ainda está olhando as cartas.
already_ready = Suas cartas já estão viradas para baixo.
not_in_pile = Essa carta de Medo não está no monte.
no_fear_card = Espere a primeira carta de Medo.
already_reacted = Você já escolheu para esta carta.
look_again = Olhe de novo! Seu monstro está aí? Qual é a sua reação?
own_monster = Adivinhe o monstro de outra pessoa, não o seu.
must_wait = Espere outra pessoa dar um palpite.
too_late = Alguém chegou antes! Esse palpite não custou nada.
nothing_to_undo = Não há palpite para desfazer.
not_your_turn = Ainda não é a sua vez.
already_asked = É só uma pergunta por vez, e você já fez a sua.
awaiting_answer = Espere a resposta primeiro.
nothing_to_answer = Não há pergunta para responder.
no_such_character = Esse personagem não está neste baralho.
no_such_trait = Este baralho não sabe responder a essa pergunta.
empty_question = Escolha primeiro o que perguntar.
question_too_big = Uma pergunta pode ter até { $most } partes.
words_too_long = Use até { $most } letras na pergunta.
not_one_flap = Para dar o palpite, deixe só uma janela aberta.
not_the_open_flap = O palpite só pode ser o rosto da janela aberta.
deck_unfinished = Esse baralho ainda não está pronto. Termine-o no editor.
nobody_waiting = Ninguém está esperando por esse lugar.
no_such_team = Essa equipe não está nesta partida.
too_many_proposals = Já há { $most } ideias. Vote numa delas.
no_such_proposal = Essa ideia já não tem votos.
not_the_asker = Desta vez, outra pessoa encerra a votação.
is_a_class = Esse é o código de uma turma.
class_full = A turma está cheia: tem { $most } alunos.
paused = A aula está em pausa.
lesson_over = A aula acabou.
too_few_pictures = Fearz! precisa de 10 imagens, ou 6 para o jogo fácil. Este conjunto tem { $count }.
not_alone = Há mais alguém jogando.
