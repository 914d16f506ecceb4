face =
    { COUNT($features) ->
        [0] { $name }
       *[other] { $name } : { JOIN($features, with: ", ") }
    }
board = Tes volets
boardKeys = Les flèches passent d’un volet à l’autre. Appuie pour fermer un volet, et encore pour le rouvrir.
flapsUp =
    { $count ->
        [one] { $count } volet ouvert.
       *[other] { $count } volets ouverts.
    }
nextStep = Que faire maintenant
everybody = Les personnages
yourCard = Ta carte
yourCardIs = Ta carte, c’est { $face }
fitting = Qui correspond aux réponses { DE($name) }
ruledOut = { $face } (hors jeu)
scores = Scores
score =
    { $wins ->
        [one] { $name } a gagné { $wins } manche sur { $target }.
       *[other] { $name } a gagné { $wins } manches sur { $target }.
    }
left = Reste { $count }
leftFor =
    { $count ->
        [one] Les réponses { DE($name) } laissent { $count } visage.
       *[other] Les réponses { DE($name) } laissent { $count } visages.
    }

verdicts-yes = Oui
verdicts-no = Non
verdicts-unclear = Je ne sais pas

news-title = Dernières questions
news-youNone = Qui est sur l’autre carte ? Pose une question !
news-none = { $name } n’a encore rien demandé.
news-asked = { $name } a demandé : { $question }
news-aloud = Une question à voix haute.
news-yes = La réponse est oui.
news-no = La réponse est non.
news-unclear = Difficile à dire, alors ça ne compte pas.
news-computerUnclear = L’ordi ne sait pas répondre à ça. Le tour n’est pas perdu.
news-waiting = Pas encore de réponse…

these-question = C’est un de ceux-là ?
these-answer =
    { $yes ->
        [true] Oui, c’en est un.
       *[false] Non, aucun.
    }
these-yourCard =
    { $yes ->
        [true] Oui, ta carte est allumée.
       *[false] Non, ta carte n’est pas allumée.
    }
these-more = +{ $count }
these-names = { LIST($names) }

history-title = Questions posées
history-empty = Personne n’a rien demandé dans cette manche.

helper-title = Aides
helper-label = Fermer les volets pour moi
helper-hint = Après une question en images ou par visages, les mauvais volets tombent tout seuls.

status-ask = À toi ! Pose une question.
status-askAloud = Demande tout haut. Ferme des volets.
status-listen = { $name } demande. Regarde ta carte !
status-pass = Fini ? Passe l’appareil.
status-askAgain = À toi ! Essaie une autre question.
status-close = Ferme des volets, puis finis ton tour.
status-end = C’est bon ? Finis ton tour.
status-noneOpen = Tout est fermé. Rouvre des volets.
status-onlyOwn = C’est ta carte ! Rouvre des volets.
status-check = Vérifie d’abord tes volets.
status-call =
    { $name ->
        [none] Plus qu’un visage. Désigne-le !
       *[other] Il reste { $name }. Lance-toi !
    }
status-pick = Touche les visages de ta question.
status-pickCall = Touche le visage à désigner.
status-answer = Une question pour toi !
status-turn = C’est au tour { DE($name) }.
status-waiting = On attend la réponse { DE($name) }.
status-between = On peut distribuer les cartes.

actions-ask = Question
actions-faces = Visages
actions-words = Mes mots
actions-pictures = En images
actions-end = J’ai fini
actions-done = Fini
actions-callNow = Désigner
actions-call =
    { $name ->
        [none] Désigner
       *[other] C’est { $name } !
    }
actions-these = Un de ceux-là ?
actions-answer = Répondre
actions-deal = Distribuer

handOver-passTo = Passe à { $name }
handOver-noPeeking = Ne regarde pas, { $name } !
handOver-hold = Appuie longtemps
handOver-keepHolding = Appuie encore…
handOver-remind = Carte { DE($name) }
handOver-remember = Retiens bien ta carte !

ask-title = Demande en images
ask-pictures = Images
ask-empty = Touche une image pour faire une question.
ask-join = Combien d’images
ask-joins-one = Une seule
ask-joins-all = Et
ask-joins-any = Ou
ask-not = Pas
ask-negate = Pas : { $feature }
ask-most = Une question peut avoir { $most } images au plus.
ask-send = Demander

words-title = Demande avec tes mots
words-label = Ta question
words-placeholder = Cette personne a l’air fatiguée ?
words-hint = La réponse doit être oui ou non.
words-count = { $used } sur { $most }
words-aloud = Je la dis tout haut

prompt-title = { $name } te pose une question
prompt-aloud = Écoute la question, puis regarde ta carte.

call-warning = Si tu as raison, tu gagnes la manche. Sinon, tu la perds.
call-ownCard = C’est ta propre carte : tu perdrais la manche.
call-yes = Oui, c’est ça !
call-no = Pas encore

reveal-youWin = Tu gagnes la manche !
reveal-wins = { $name } gagne la manche !
reveal-youCalled =
    { $right ->
        [true] Tu as désigné { $face }, et c’est juste !
       *[false] Tu as désigné { $face }, mais c’est faux.
    }
reveal-called =
    { $right ->
        [true] { $name } a désigné { $face }, et c’est juste !
       *[false] { $name } a désigné { $face }, mais c’est faux.
    }
reveal-gamble = { $name } avait un doute, et a tenté sa chance !
reveal-noPoint = Dans cette partie, il faut trouver pour marquer.
reveal-cardOf = Carte { DE($name) }
reveal-next = Manche suivante
reveal-finish = Qui a gagné ?

options-deck =
    { $part ->
        [none] { $count } personnages
       *[other] Chaque partie tire { $part } personnages sur { $count }.
    }
options-target = Manches à gagner
options-first = Qui commence
options-seat = Place { $number }
options-earlyCall = Désigner plus tôt
options-earlyCallHint = À ton tour, désigne qui tu veux, même avec plusieurs volets ouverts.
options-identifications = Trouver pour marquer
options-identificationsHint = Une erreur fait perdre la manche, mais personne ne marque de point.

howToPlay-card-title = Chacun sa carte secrète
howToPlay-card-text = Cache bien la tienne. Sauras-tu trouver qui est sur l’autre ?
howToPlay-ask-title = Pose une question
howToPlay-ask-text = À ton tour, touche une image pour poser ta question. La réponse est oui ou non.
howToPlay-close-title = Ferme les volets
howToPlay-close-text = Pas de chapeau ? Hop, tous les chapeaux tombent ! Touche un volet pour le fermer ou le rouvrir.
howToPlay-call-title = Plus qu’un ? Désigne-le !
howToPlay-call-text = Si c’est juste, tu gagnes la manche. Sinon, tu la perds. Gagne assez de manches pour remporter la partie.
ask-asked = (déjà demandé)
actions-strips = Étiquettes
prompt-lookAgain = Regarde encore ta carte. Personne d’autre ne voit ce message.
options-partnerAnswers-label = L’autre répond
options-partnerAnswers-hint = Chacun répond aux questions de l’autre, et le jeu vérifie.
