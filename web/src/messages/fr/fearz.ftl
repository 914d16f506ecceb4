## Each monster with its article.

-the-alien = l’Alien
-the-dragon = le Dragon
-the-ghost = le Fantôme
-the-mummy = la Momie
-the-pumpkin = la Citrouille
-the-skeleton = le Squelette
-the-spider = l’Araignée
-the-vampire = le Vampire
-the-werewolf = le Loup-garou
-the-witch = la Sorcière

##

monsters-alien = Alien
monsters-dragon = Dragon
monsters-ghost = Fantôme
monsters-mummy = Momie
monsters-pumpkin = Citrouille
monsters-skeleton = Squelette
monsters-spider = Araignée
monsters-vampire = Vampire
monsters-werewolf = Loup-garou
monsters-witch = Sorcière

reactions-clap = Applaudis
reactions-hide = Cache-toi
reactions-laugh = Rigole
reactions-scratch = Gratte-toi
reactions-shiver = Tremble
reactions-sneeze = Éternue
reactions-tongue = Langue
reactions-wave = Coucou
reactions-wink = Clin d’œil
reactions-yawn = Bâille
reactions-scream = Crie

monsterCard = Carte Monstre : { WORD($monster, from: "monsters") }
reactionCard = Carte Réaction : { WORD($reaction, from: "reactions") }
fearCard = Carte Peur { $turned } : { LIST(WORD($shown, from: "monsters")) }
fearPile = Les cartes Peur, face cachée
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
secondsLeft =
    { $seconds ->
        [one] Encore { $seconds } seconde
       *[other] Encore { $seconds } secondes
    }

prompt-look = Chut ! C’est un secret.
prompt-waitingFor = On attend { $name }…
prompt-waitingForMany = On attend { $count } joueurs…
prompt-starting = Attention…
prompt-choose = Ton monstre est là ?
prompt-watch = Qui a eu peur ?
prompt-paused = En pause
prompt-deal = Distribue les cartes !
prompt-round = Manche { $round }

hand-yours = Tes cartes
hand-remember = Quand tu vois ce monstre, fais cette réaction !
hand-rememberScream = Quand tu vois ce monstre, crie !
hand-noPeeking = Retiens bien : tu ne pourras plus regarder.
hand-putDown = Je les pose
hand-putDownOne = Je la pose
hand-peek = Appuie pour voir tes cartes
hand-hold = Appuie
hand-down = Tes cartes sont cachées. On ne regarde pas !

seats-title = Joueurs
seats-looking = { $name } regarde encore.
seats-ready = { $name } a posé ses cartes.
seats-chosen = { $name } a choisi.
seats-waiting = { $name } doit attendre pour deviner.
seats-did =
    { $choice ->
        [pass] { $name } reste calme.
        [clap] { $name } applaudit.
        [hide] { $name } se cache.
        [laugh] { $name } rigole.
        [scratch] { $name } se gratte.
        [shiver] { $name } tremble.
        [sneeze] { $name } éternue.
        [tongue] { $name } tire la langue.
        [wave] { $name } fait coucou.
        [wink] { $name } fait un clin d’œil.
        [yawn] { $name } bâille.
        [scream] { $name } crie.
       *[none] { $name } n’a pas eu le temps.
    }

react-title = Ta réaction
react-pass = Pas le mien
react-lesson = Ton monstre ? Touche ta réaction. Sinon, le visage calme.
react-lookAgain = Regarde bien ! Ton monstre est là ? Quelle est ta réaction ?
react-lookAgainScream = Regarde bien ! Ton monstre est là ?

together-act = Ton monstre ? Mime !
together-scream = Ton monstre ? Crie !
together-lookUp = Regarde le grand écran
together-cardHere = Voir la carte ici
together-dealt = On a nos cartes
together-next = Carte suivante
together-pause = Pause
together-resume = Reprendre

guess-hint = Tu sais qui a peur de quoi ? Touche son animal !
guess-notYet = On commence quand tout le monde est prêt.
guess-watching = Tu regardes la partie.
guess-open = Deviner le monstre { DE($name) }
guess-which = Quel monstre fait peur à { $name } ?
guess-wrong =
    { $monster ->
        [none] Non, { $by } ! Ce n’est pas le monstre { DE($name) }.
       *[other] Non, { $by } ! Ce n’est pas { WORD($monster, from: "-the") } qui fait peur à { $name }.
    }
guess-right =
    { $monster ->
        [none] { $by } a trouvé le monstre { DE($name) } !
       *[other] { $by } a trouvé le monstre { DE($name) } : { WORD($monster, from: "-the") } !
    }
guess-confirm = Deviner !
guess-youWait = Raté ! Tu pourras réessayer après quelqu’un d’autre.

reveal-bothScore = Les deux gagnent un point.
reveal-cards = Les cartes de tout le monde
reveal-points = Les points de tout le monde
reveal-gained = +1
reveal-next = Manche suivante
reveal-finish = Qui a gagné ?

lookBack-title = Revoir
lookBack-thinking = On retourne les cartes…
lookBack-gone = Cette manche est déjà rangée.
lookBack-cards = Les cartes de la manche
lookBack-known = La carte { $turned } a trahi le monstre { DE($name) } !
lookBack-lucky = Les cartes ne l’avaient pas encore trahi. Quelle audace !
lookBack-yourOwn = Tu avais { WORD($monster, from: "-the") }, donc ce n’était pas ça.
lookBack-theirOwn = { $name } avait { WORD($monster, from: "-the") }, et savait que ce n’était pas ça.
lookBack-from = La manche était longue : on commence à la carte { $turned }.
lookBack-here = Une frayeur ! Le monstre est sur cette carte.
lookBack-notHere = Du calme. Le monstre n’est pas sur cette carte.
lookBack-nothingNew = Cette carte ne nous apprend rien.
lookBack-slip = Oups ! C’était une erreur, alors on passe.
lookBack-taken = Les autres ont forcément { LIST(WORD($taken, from: "-the")) }.
lookBack-suspects = Il reste : { LIST(WORD($suspects, from: "monsters")) }
lookBack-moment = Il n’en reste qu’un !
lookBack-dealt = La manche suivante est prête.

notes-title = Aide-mémoire
notes-keep = Retenir pour moi
notes-hint = Garde ici les cartes et les réactions de la manche, rien que pour toi.
notes-earlier = Cartes passées
notes-empty = Les cartes jouées apparaîtront ici.

options-easy-label = Partie facile
options-easy-hint = Six monstres, pour six joueurs au plus.
options-scream-label = Tout le monde crie
options-scream-hint = Pas de carte Réaction à retenir.
options-look_again-label = Regarde bien
options-look_again-hint = Mauvaise réaction ? Tu peux réessayer.
options-no_peeking-label = Sans regarder
options-no_peeking-hint = Une fois posées, tes cartes restent cachées.
options-timer = Temps pour réagir
options-timerOff = Illimité
options-pace = Carte Peur suivante
options-paceOff = Au doigt
options-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
options-secondsShort = { $seconds } s

howTo-secret-title = Tu as un secret
howTo-secret-text = Un monstre te fait peur, et tu as ta façon à toi de le montrer. Retiens les deux !
howTo-react-title = Ton monstre est là ?
howTo-react-text = S’il est sur la carte Peur, fais ta réaction : mime-la, ou touche-la si tu as les boutons.
howTo-watch-title = Observe les autres
howTo-watch-text = Qui a eu peur, et qui n’a pas bougé ? Quel monstre était là à chaque fois ?
howTo-guess-title = Devine quand tu veux
howTo-guess-text = Touche quelqu’un, puis un monstre, et confirme. Raté ? Tu perds un point et tu attends que quelqu’un d’autre essaie.
howTo-win-title = À cinq points, tu gagnes
howTo-win-text = Tu en as deux au départ. Si tu devines juste, tu gagnes un point, et la personne démasquée aussi.
own-wrong = Non, { $by } ! « { $monster } » ne fait pas peur à { $name }.
own-right = { $by } a trouvé le monstre { DE($name) } : { $monster } !
own-monsterCard = Carte Monstre : { $monster }
own-reactionCard = Carte Réaction : { $reaction }
own-fearCard = Carte Peur { $turned } : { LIST($shown) }
own-yourOwn = Tu avais « { $monster } », donc ce n’était pas ça.
own-theirOwn = { $name } avait « { $monster } », et savait que ce n’était pas ça.
own-taken = Les autres ont forcément { LIST($taken) }.
own-suspects = Il reste : { LIST($suspects) }
