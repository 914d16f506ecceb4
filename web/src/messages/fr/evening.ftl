switch-title = Changer de jeu
switch-game = Quel jeu ?
switch-way = Comment jouez-vous ?
switch-sameDeck = Le même paquet qu’avant
switch-photos = S’il contient des photos, tu fais d’abord entrer chaque personne.
switch-go = En route pour { $game }
switch-chosen = Prochain jeu : { $game }

queue-title = En attente de jouer
queue-join = Je m’inscris pour la suite
queue-leave = Retirer mon nom
queue-noDevice = Il lui faut un appareil
queue-sitOutMe = Laisser ma place
queue-sitOut = { $name } laisse sa place
queue-challenge = Au tour de { $name }
queue-next =
    { $count ->
        [one] { $name } attend de jouer
       *[other] { $count } personnes attendent, { $name } en premier
    }

winnerStays-label = Qui gagne reste
winnerStays-hint = Les autres font la queue, et la personne suivante remplace qui a perdu.
takeYourTime-label = Prends ton temps
takeYourTime-hint = Joue ton tour et pars. L’autre le trouvera plus tard, même demain.
takeYourTime-invite = Envoie le lien, puis tu peux fermer cette page. La partie t’attend sur la page d’accueil.

tally-title = Les victoires
tally-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
tally-matches = Parties terminées
tally-match = Partie { $number } : { $game }
tally-wonBy = Victoire : { $names }
tally-save = Enregistrer { $match }
tally-end = Montrer le podium
tally-reset = Repartir de zéro
tally-resetTitle = Effacer toutes les victoires ?
tally-resetText = Cette liste sera vidée aussi. Enregistre d’abord les parties à garder.

podium-champion = { $name } remporte la soirée !
podium-shared = Bravo à tout le monde !
podium-more = Jouer encore

rooms-title = Tes parties
rooms-room = Un salon
rooms-more = { $count } de plus
rooms-moreDue = À toi dans une autre
rooms-yourTurn = À toi de jouer
rooms-turn = Au tour de { $name }
rooms-playing = En cours
rooms-lobby = Au salon
rooms-over = Terminée
rooms-knocking = On frappe à la porte
rooms-waiting = Tu attends à la porte
rooms-removed = L’hôte t’a fait sortir
rooms-unknown = Ce salon est fermé
rooms-forget = Oublier { $game }
rooms-forgotten = Partie oubliée : { $game }
rooms-undo = Annuler

recap-title = Pendant ton absence
recap-newRound = Une nouvelle manche a commencé.

door-kept = Tu peux fermer cette page. L’hôte verra ta demande à son retour.
door-left = Cette personne a frappé en ton absence et verra les photos. Dans le doute, demande-lui ce numéro.
door-party = Ce paquet contient des photos : tout le monde attend ton accord. Vérifie les numéros sur leurs écrans.
door-admitAll = Faire entrer les { $count }
door-screen = Un grand écran

onlyHost-label = C’est moi qui décide
onlyHost-hint = En ton absence, les autres peuvent seulement faire avancer la partie.
standingIn = L’hôte n’est pas là. Tu peux faire avancer la partie, et le reste attendra son retour.

onlookers-title = Dans le public
onlookers-screen = Grand écran { $number }
onlookers-nameless = Visite { $number }

move-title = Passer sur un autre appareil
move-text = Qui ouvre ce lien devient l’hôte, avec ta place et tes cartes, et cet appareil ne l’est plus. Il ne marche qu’une fois. Ne le montre à personne.
move-show = Montrer le lien privé
move-qr = Code QR du lien privé de l’hôte
move-renew = Créer un nouveau lien
move-renewed = L’ancien lien ne marche plus.
move-arrived = C’est toi l’hôte, maintenant.
move-left = Cet appareil n’est plus l’hôte.
move-used = Ce lien d’hôte a déjà servi ou a été remplacé.
move-needsLink = C’est la place de l’hôte. Sur l’autre appareil, ouvre les outils de l’hôte et choisis « Passer sur un autre appareil ».

pass-title = Choisir un autre hôte
pass-question = Confier le salon à { $name } ?
pass-text = Tu restes dans le salon, et seule cette personne pourra te le rendre.
pass-yes = Confier le salon

someone = quelqu’un
deeds-switch_game = { $by } a changé de jeu.
deeds-start = { $by } a lancé une partie.
deeds-stop = { $by } a arrêté une partie.
deeds-skip = { $by } a fait passer un tour.
deeds-stand_in = { $by } a laissé l’ordi jouer pour { $to }.
deeds-set_guards = { $by } a modifié le verrou, le code caché ou l’écriture.
deeds-set_options = { $by } a modifié les options.
deeds-remove = { $by } a fait sortir { $to }.
deeds-readmit = { $by } a réadmis { $to }.
deeds-let_in = { $by } a fait entrer { $to }.
deeds-turn_away = { $by } a refusé l’entrée à quelqu’un.
deeds-hand_over = { $by } a donné la place de { $to } à un autre appareil.
deeds-rename = { $by } a renommé { $to }.
deeds-unseat = { $by } a libéré la place de { $to }.
deeds-add_computer = { $by } a ajouté un ordi.
deeds-reset_tally = { $by } a effacé les victoires.
queue-yourNameIsDown = Ton nom est noté. Ceux qui jouent choisissent la suite.
recap-stopped = La dernière partie a été arrêtée avant la fin.
tally-wonByMany = Victoire de { $count } personnes
rooms-class = Classe
