title = Coach
label = Aide-moi
hint = Reçois un conseil à ton tour. Ton adversaire voit que tu as un coach.
badge = { $name } a un coach
resting = Ton coach t’aidera à ton tour.
thinking = Ton coach réfléchit…
lost = Pas de conseil cette fois. Le bon volet est-il encore ouvert ?
percent = { PERCENT($chance) } %
bold = Tu as du retard, ose !
inexact = C’est juste une idée.
whyInexact = Il y a trop de visages pour tout calculer : une autre question est peut-être meilleure.
call = C’est forcément { $name } !
callReason = Personne d’autre ne correspond.
gamble = Tente ta chance avec { $name } !
gambleReason = Une chance sur { $among }, mais attendre est plus risqué.
done = C’est tout pour ce tour.
doneReason = Vérifie tes volets, puis termine.

reopen-advice =
    { $count ->
        [one] Rouvre { $count } volet.
       *[other] Rouvre { $count } volets.
    }
reopen-reason =
    { $count ->
        [1] Ce visage est encore possible.
       *[other] Ces visages sont encore possibles.
    }

close-advice =
    { $count ->
        [one] Ferme { $count } volet.
       *[other] Ferme { $count } volets.
    }
close-reason =
    { $count ->
        [1] Ce n’est pas ce visage.
       *[other] Ce n’est aucun de ces visages.
    }

ownCard = C’est ta propre carte.
why = Pourquoi ?
whyTitle = Ton coach dit

use-ask = Demander
use-call = Désigner
use-close = Fermer le reste
use-repair = Fais-le

ifYes = Oui : reste { $count }
ifNo = Non : reste { $count }

lookBack-title = Revoir
lookBack-yourChance = Tes chances de gagner
lookBack-chanceOf = Les chances { DE($name) }
lookBack-deal = Début
lookBack-call = Fin
lookBack-atDeal = Au début : { $chance }.
lookBack-after = Après la question { $number } : { $chance }.
lookBack-atCall = À la fin : { $chance }.
lookBack-model = Ces chances supposent que chacun demande ensuite le meilleur trait ou prénom, sans rien déduire des questions de l’autre.
lookBack-inexact = Ce paquet est trop grand pour un calcul exact : ce sont des estimations.
lookBack-stops = La courbe s’arrête quand quelqu’un apprend une chose que le jeu ne peut pas suivre.
lookBack-byFlaps = Après une question à voix haute ou une question libre, le coach se fie aux volets ouverts de la personne qui demande.
lookBack-empty = Le jeu n’a entendu aucune question dans cette manche : il n’y a rien à revoir.
lookBack-missing = Le coach n’a pas pu revoir cette manche.
lookBack-questions = Questions
lookBack-youAsked = Tu as demandé
lookBack-asked = { $name } a demandé
lookBack-answer = Réponse : { $answer }
lookBack-best = Choix du coach
lookBack-counts = { $yes } oui, { $no } non
lookBack-toWin = { $chance } de chances
lookBack-verdicts-same = Exactement la même !
lookBack-verdicts-good = La tienne était aussi bonne, ou meilleure
lookBack-verdicts-goodOther = La sienne était aussi bonne, ou meilleure
lookBack-verdicts-knew = La carte était déjà connue : pas besoin de question.
lookBack-verdicts-handedBack = Celle-ci n’a pas compté.
lookBack-verdicts-unknown = Le coach ne peut pas juger celle-ci.
lookBack-yourBest =
    { $count ->
        [one] Ta meilleure question a fait tomber { $count } carte !
       *[other] Ta meilleure question a fait tomber { $count } cartes d’un coup !
    }
lookBack-theirBest =
    { $count ->
        [one] { $name } a fait tomber { $count } carte avec une seule question !
       *[other] { $name } a fait tomber { $count } cartes avec une seule question !
    }
lookBack-winner = { $name } a gagné cette manche. Bravo !
lookBack-figures = Voir les chiffres
