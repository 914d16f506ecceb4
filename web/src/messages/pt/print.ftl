open = Imprimir e jogar
openTablet = Imprimir as cartas
title = Imprimir e jogar
cards = Quais cartas
allCards = Todas as 50 cartas
tabletCards = Só para o tablet

holds-fearz = Cartas de Monstro, Reação, Medo e Pontos, e as regras. Não precisa de tela para jogar.
holds-tablet = 10 cartas de Monstro, 10 de Reação e as regras. O tablet faz o resto.
holds-whos--who = 18 cartas de personagem, dois tabuleiros com janelas e as regras.

ownDeck = Suas { $count } cartas de personagem, dois tabuleiros com janelas e as regras.
notYourDeck = Só quem criou o baralho pode imprimi-lo. Aqui saem os rostos clássicos.
making = Criando o PDF…
paper = Papel
a4 = A4
letter = Carta
lowInk = Poupar tinta
lowInkHint = As mesmas imagens, em cartas brancas de verso simples.
advice = Imprima em tamanho real, frente e verso, virando pela borda longa. Papel grosso é melhor.
download = Baixar o PDF
readyDeck = { $title }: as cartas, dois tabuleiros com janelas e as regras.

fold = Imprimir de um só lado
foldHint = Cada carta é dobrada e colada.
foldAdvice = Imprima em tamanho real, de um só lado.
offset = O verso não coincide com a frente?
testPage = Baixar página de teste
right = Verso para a direita
down = Verso para baixo
millimetres = { $length } mm
