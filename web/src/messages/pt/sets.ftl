title = Quais monstros?
usual = Os monstros de sempre
same = Os mesmos monstros de antes
needs = Bichos, legumes, professores? Bastam dez imagens, ou seis para o jogo fácil, sem perguntas.
holds-whole = Todas as cartas com estes monstros, e as regras. Com seis a nove imagens, sai o jogo fácil.
holds-tablet = Estas cartas de Monstro, as de Reação e as regras. O tablet faz o resto.
notYours = Só quem criou o conjunto pode imprimi-lo. Aqui saem os monstros de sempre.
allCards = Todas as cartas
