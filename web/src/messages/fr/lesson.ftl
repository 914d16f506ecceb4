start-pitch = Choisissez un jeu de cartes. Vous recevez un seul code pour 60 élèves au plus, et les binômes se font tout seuls.
start-wordList = Créer un jeu avec une liste de mots
start-open = Ouvrir la classe

teacher = Prof
computer = Ordinateur
join = Rejoins la classe
practice = Entraînement, en attendant le début
nextGame = Partie suivante
waiting-whos--who = On te cherche un partenaire…
waiting-fearz = On te cherche une table…
waiting-one--secret = La prochaine carte arrive…
partner-is = Tu joues avec { $name }.
partner-find = Trouve { $name }, et asseyez-vous ensemble.
partner-left = L’ordinateur joue pour { $name }.
paused-title = Pause
paused-text = Regarde ton prof. Ta partie t’attend.
wellDone =
    { $count ->
        [0] Merci d’avoir joué !
        [one] Bravo ! Tu as fini { $count } partie.
       *[other] Bravo ! Tu as fini { $count } parties.
    }

trouble-gone-title = Cette classe n’existe plus
trouble-gone-text = Elle a été supprimée, avec toutes ses parties et tous ses noms.
trouble-removed-title = Ton prof a retiré ta place
trouble-removed-text = Si ta place t’est rendue, cette page t’y ramène.
trouble-room_locked-title = Cette classe est verrouillée
trouble-room_locked-text = Demande à ton prof de l’ouvrir, et cette page te fera entrer.
trouble-full-title = Cette classe est complète
trouble-full-text = Elle a 60 élèves et ne peut pas en prendre plus. Dis-le à ton prof.
trouble-ended-title = La séance est finie
trouble-ended-text = Demande un nouveau code à ton prof.

door-tell = Ton prof va te faire entrer. Voici ton numéro.
door-waiting =
    { $count ->
        [one] { $count } appareil attend à la porte. Il verra les photos.
       *[other] { $count } appareils attendent à la porte. Ils verront les photos.
    }
door-admitAll = Faire tout entrer
claim-tell = Dis ce numéro à ton prof, et tu retrouveras ta partie.
claim-asks = Sur l’appareil { $number }, quelqu’un jouait déjà ailleurs.
claim-who = Qui est-ce ?
move-text = Le premier appareil qui ouvre ce lien privé devient celui de l’enseignant, à la place de celui-ci. Créez-le à l’avance, et ne le projetez pas.
move-arrived = Cet appareil est maintenant celui de l’enseignant.
move-used = Ce lien a déjà servi ou a été remplacé : cet appareil n’est pas celui de l’enseignant.
projector-be = Ceci est le projecteur
projector-open = Ouvrir la page à projeter

title = Votre classe
counts-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
counts-away =
    { $count ->
        [one] { $count } absent
       *[other] { $count } absents
    }
counts-questions =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
counts-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
split = Oui pour { $yes }, non pour { $no }
begin = Lancer la séance
game = La classe joue à
pause = Tout mettre en pause
resume = Reprendre
ownGame-open = Votre partie avec { $name }
ownGame-back = Retour à la classe
repair-label = Tout mélanger
repair-title = Mélanger tout le monde ?
repair-text = Toutes les parties s’arrêtent, et de nouvelles commencent. Les questions posées sont gardées.
part-label = Changer
part-title = Leur donner d’autres partenaires ?
part-text = Leur partie s’arrête. Chacun reçoit le prochain élève libre, ou l’ordinateur.
end-label = Finir la séance
end-title = Finir la séance ?
end-text = Toutes les parties s’arrêtent, et le bilan s’affiche.
delete-label = Supprimer la classe
delete-title = Supprimer cette classe ?
delete-text = Ses noms, ses parties et ses questions sont effacés du serveur, pour de bon.

tabs-title = Afficher
tabs-games = Parties
tabs-pupils = Élèves
tabs-questions = Questions
tabs-settings = Séance
table-practice = Entraînement
table-round = Manche { $round }
table-finished = finie
table-won = A gagné
table-left =
    { $count ->
        [one] { $count } carte restante
       *[other] { $count } cartes restantes
    }
table-stuck = Rien ne se passe depuis un moment.
table-stuckOn = { $name } a peut-être besoin d’aide.
table-waiting = En attente d’une partie : { LIST($names, type: "conjunction") }
table-away = Absents : { LIST($names, type: "conjunction") }
pupils-none = Personne n’est encore là. Montrez le code à la classe.
pupils-rename = Renommer
pupils-removeText = L’élève ne peut plus entrer sans votre accord, et l’ordinateur finit sa partie.
pairs-together-label = Toujours avec…
pairs-together-title = Qui joue toujours avec { $name } ?
pairs-together-hint = Ils se retrouvent dès que les deux sont libres.
pairs-together-rule = { $one } joue toujours avec { $other }.
pairs-apart-label = Jamais avec…
pairs-apart-title = Qui ne joue jamais avec { $name } ?
pairs-apart-hint = Aucun des deux n’en est informé.
pairs-apart-rule = { $one } ne joue jamais avec { $other }.
pairs-undo = Annuler : { $rule }
questions-hint = Touchez une punaise pour projeter une question. Six au plus sont affichées.
questions-picked = Au projecteur
questions-latest = Dernières questions
questions-pick = Projeter : { $question }

settings-language = Langue travaillée
settings-asking-title = Les élèves demandent
settings-asking-any-label = Au choix
settings-asking-any-hint = En images, avec des étiquettes ou au clavier.
settings-asking-pictures-label = En images
settings-asking-pictures-hint = Ils touchent une image et voient sa phrase.
settings-asking-strips-label = Avec des étiquettes
settings-asking-strips-hint = Ils construisent chaque question mot à mot.
settings-asking-typing-label = Au clavier
settings-asking-typing-hint = En cas d’erreur, l’élève voit la bonne phrase, en privé.
settings-asking-aloud-label = À voix haute
settings-asking-aloud-hint = Les binômes s’assoient ensemble et se parlent. Le jeu n’entend pas leurs questions.
settings-partner_answers-label = Le partenaire répond
settings-partner_answers-hint = Une réponse fausse est renvoyée, en privé.
settings-helper-label = Autoriser l’aide aux volets
settings-helper-hint = Elle ferme les volets qu’une réponse élimine.
settings-coach-label = Autoriser le coach
settings-coach-hint = Il propose une bonne question.
settings-teacher_plays-label = Je joue avec l’élève seul
settings-teacher_plays-hint = Sinon, c’est l’ordinateur.
settings-animal_names-label = Noms d’animaux seulement
settings-animal_names-hint = Les élèves ne tapent et ne voient aucun nom.
settings-show_names-label = Noms au projecteur
settings-show_names-hint = Aussi à côté des questions choisies.
settings-locked-label = Verrouiller la classe
settings-locked-hint = Aucun nouvel appareil n’entre.
settings-hide_code-label = Cacher le code
settings-hide_code-hint = Sur tous les écrans.
settings-timing = La taille du plateau, l’oral et les réponses du partenaire valent à partir de la partie suivante. Le reste vaut tout de suite.

report-title = Bilan de la séance
report-print = Imprimer
report-csv = Enregistrer en tableur
report-file = questions-de-la-classe
report-again = Même séance, autre classe
report-carryOn = Reprendre avec cette classe
report-explained = Le partage montre pour combien de cartes restantes la réponse serait oui (✓) ou non (✗). Moitié-moitié vaut 100 %. Les questions d’entraînement sont comptées.
report-commonest = Erreurs les plus fréquentes
report-wins =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
report-evenness = partages équilibrés à { $percent } %
report-columns-pupil = Élève
report-columns-game = Jeu
report-columns-table = Numéro de partie
report-columns-typed = Texte tapé
report-columns-read = Compris comme
report-columns-answer = Réponse
report-columns-split = Partage
report-columns-yes = Cartes pour oui
report-columns-no = Cartes pour non
report-columns-even = Équilibre (%)
report-columns-slip = Erreurs
report-columns-better = Phrase correcte
report-slips-two_helpers = Deux auxiliaires
report-slips-wrong_helper = Mauvais auxiliaire
report-slips-no_helper = Auxiliaire manquant
report-slips-word_order = Ordre des mots
report-slips-agreement = Accord
report-slips-verb_form = Forme du verbe
report-slips-article = Articles
report-slips-spelling = Orthographe
report-slips-not_a_sentence = Phrase incomplète
settings-own_monsters-label = Nos propres monstres
settings-own_monsters-hint = Fearz! utilise les dix premières images de ce paquet.
