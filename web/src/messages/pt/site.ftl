offline-loading = Preparando para jogar sem internet…
offline-ready = Pronto para jogar sem internet
offline-failed = Ainda não funciona sem internet. Confira a conexão e o espaço livre.
offline-impossible = Aqui, o Guesswork precisa da rede para abrir.

storage-full = Este aparelho está cheio.
storage-blocked = Este navegador não deixa o Guesswork guardar partidas.
unsaved-title = Esta partida não está sendo salva
unsaved-text = Você pode jogar enquanto esta página ficar aberta.

games-carryOn = Continuar: { $game }
games-title = Suas partidas
games-lobby = Não começou
games-over = Terminada
games-remove = Remover
games-removeTitle = Remover esta partida?
games-rule = As partidas terminadas são apagadas após { $days } dias. As outras e os seus baralhos ficam até você os remover.
about = Neste aparelho

install-title = Adicionar à tela de início
install-no = Não quero
install-ios-share-title = Toque em Compartilhar
install-ios-share-text = Fica na barra do Safari, ou nos três pontinhos.
install-ios-item = Adicionar à Tela de Início
install-ios-add-title = Escolha esta linha
install-ios-add-text = Desça até “{ install-ios-item }”.
install-ios-open-title = Abra uma vez antes de sair
install-ios-open-text = Espere o app dizer que está pronto. Ele tem partidas e baralhos próprios: leve um baralho para lá como zip.

server-title = Vários aparelhos
server-text = Este app funciona num só aparelho. Para ligar vários, alguém inicia o servidor gratuito do Guesswork num computador, e todos abrem o endereço dele.
server-address = Endereço do servidor
server-hint = Um link de convite também serve.
server-wrong = Isso não é um endereço da web. Peça o link inteiro.
server-offline = Este aparelho está sem rede. Conecte-se ao Wi-Fi primeiro.
server-open = Abrir
server-stay = Jogar neste aparelho
