title = Treinar uma rodada
skip = Pular
done = Vamos jogar!

fearz-cards = Estas são as suas cartas secretas.
fearz-secret = Quando vê o Fantasma, você ri!
fearz-mine = Olhe o seu Fantasma! Ria!
fearz-watch = Olhe! O Panda espirra. O que assustou o Panda?
fearz-calm = Aqui não há Fantasma. Calma.
fearz-again = O Panda espirra de novo!
fearz-both = Um monstro estava nas duas cartas. Toque no Panda.
fearz-which = Que monstro assusta o Panda?
fearz-paid = Um ponto para você, que observou, e um para o Panda, que reagiu tão bem!

whosWho-hat = Quem está na carta da Coruja? Pergunte: chapéu?
whosWho-hatless = Sim, chapéu! Derrube quem não usa chapéu.
whosWho-glasses = Agora pergunte: óculos?
whosWho-glassesless = Sim, óculos! Derrube quem não usa óculos.
whosWho-call = Só sobrou a Mei. Dê o palpite!
whosWho-found = É a Mei! Descubra a carta antes que descubram a sua.
whosWho-askHat = Chapéu?
whosWho-askGlasses = Óculos?
