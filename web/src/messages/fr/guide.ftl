title = Essaie une manche
skip = Passer
done = On joue !

fearz-cards = Voici tes cartes secrètes.
fearz-secret = Quand tu vois le Fantôme, tu ris !
fearz-mine = Voilà ton Fantôme ! Ris !
fearz-watch = Regarde ! Panda éternue. Qu’est-ce qui lui a fait peur ?
fearz-calm = Pas de Fantôme ici. Reste calme.
fearz-again = Panda éternue encore !
fearz-both = Un monstre était sur les deux cartes. Touche Panda.
fearz-which = Quel monstre fait peur à Panda ?
fearz-paid = Un point pour toi, qui as bien regardé, et un pour Panda, qui a bien joué !

whosWho-hat = Qui est sur la carte de Hibou ? Demande : un chapeau ?
whosWho-hatless = Oui, un chapeau ! Rabats tous ceux qui n’en ont pas.
whosWho-glasses = Maintenant, demande : des lunettes ?
whosWho-glassesless = Oui, des lunettes ! Rabats tous ceux qui n’en ont pas.
whosWho-call = Il ne reste que Mei. Annonce-la !
whosWho-found = C’est Mei ! Trouve la carte avant qu’on trouve la tienne.
whosWho-askHat = Un chapeau ?
whosWho-askGlasses = Des lunettes ?
