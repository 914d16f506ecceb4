title = Ton paquet
deckName = Nom du paquet
play = Jouer
undo = Annuler
done = Fini
cancel = Annuler
unopened = Ce paquet ne s’ouvre pas
forget = Le retirer de cet appareil

tabs-title = Partie du paquet
tabs-faces = Visages
tabs-traits = Traits
tabs-share = Partage

saving-saved = Enregistré
saving-busy = Envoi…
saving-photos =
    { $count ->
        [one] Envoi de { $count } photo…
       *[other] Envoi de { $count } photos…
    }
saving-away = Gardé sur l’appareil
saving-awayHint = Le serveur ne répond pas. Ton travail sera enregistré à son retour.
    .site = Une partie de l’éditeur ne s’est pas chargée. Ton travail sera enregistré au retour d’Internet.
saving-fleeting = Le serveur ne répond pas. Garde cette page ouverte, sinon les nouvelles photos seront perdues.
    .site = Une partie de l’éditeur ne s’est pas chargée. Garde cette page ouverte, sinon les nouvelles photos seront perdues.
saving-failed = Non enregistré


faces-list = Visages
faces-invite = Ta famille, ta classe, ton équipe
faces-guide = Choisis de { $fewest } à { $most } photos, avec un visage sur chacune.
faces-addPhotos = Des photos
faces-addName = Un prénom
faces-added = Photos ajoutées : { $count }
faces-numbered = Visage { $number }
faces-progress = Photo { $done } sur { $total }
faces-more =
    { $count ->
        [one] Ajoute encore { $count } visage pour jouer.
       *[other] Ajoute encore { $count } visages pour jouer.
    }
faces-ready =
    { $count ->
        [one] { $count } visage. Touche un prénom ou une photo pour les changer.
       *[other] { $count } visages. Touche un prénom ou une photo pour les changer.
    }
faces-full = Un paquet contient { $most } visages au plus.
faces-name = Prénom
faces-nameOf = Prénom { $number }
faces-open = Image { DE($name) }
faces-faults-missing = Sans prénom
faces-faults-repeated = Même prénom
faces-mend-missing = Il faut un prénom pour tout le monde.
faces-mend-repeated = Deux visages ont le même prénom. Ajoute une initiale.
faces-remove = Retirer
faces-removed = Tu as retiré { $name }
faces-refused = Ajout impossible
faces-dismiss = Fermer
faces-troubles-heic = est une photo HEIC. Enregistre-la en JPEG, ou fais-en une capture d’écran.
faces-troubles-other = n’est pas une image JPEG ou PNG. Fais-en une capture d’écran, et ajoute-la.
faces-troubles-damaged = est illisible. Essaie une autre copie.
faces-troubles-huge = prend trop de place. Enregistre une copie plus petite.
faces-troubles-full = ne rentre pas : le paquet est plein.
faces-trouble = { $file } { $trouble }

crop-frame = Fais glisser la photo, ou déplace-la avec les flèches
crop-zoom = Zoom
crop-zoomIn = Agrandir
crop-zoomOut = Réduire
crop-rotate = Tourner
crop-replace = Autre photo
crop-add = Ajouter une photo
crop-noPhoto = Sans photo
crop-changed = Image modifiée

traits-list = Traits
traits-optional = Les traits sont facultatifs
traits-optionalHint = Tu peux déjà jouer. Avec des traits, tu as aussi les questions en images.
traits-needFaces = Ajoute d’abord des visages.
traits-add = Ajouter un trait
traits-own = Ton propre mot
traits-ownHint = Par exemple « médecin » ou « animal : chat ».
traits-addOwn = Ajouter
traits-who = Touche tous les visages qui l’ont.
traits-count =
    { $count ->
        [one] { $label }, { $count } visage
       *[other] { $label }, { $count } visages
    }
traits-rename = Renommer
traits-trait = Trait
traits-word = Mot
traits-taken = Le paquet l’a déjà.
traits-delete = Supprimer le trait
traits-deleted = Trait supprimé : { $label }

report-title = Que vaut ce paquet ?
report-unready = À voir dès que le paquet est jouable.
report-apart = Les traits distinguent tout le monde
report-mean =
    { NUMBER($mean, maximumFractionDigits: 1) ->
        [one]
            { $exact ->
                [true] En moyenne, il faut { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } question pour trouver un visage. Le mieux possible est { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
               *[false] En moyenne, il faut au plus { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } question pour trouver un visage. Le mieux possible est { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
            }
       *[other]
            { $exact ->
                [true] En moyenne, il faut { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } questions pour trouver un visage. Le mieux possible est { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
               *[false] En moyenne, il faut au plus { NUMBER(TENTHS($mean), minimumFractionDigits: 1) } questions pour trouver un visage. Le mieux possible est { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
            }
    }
report-twins = Sosies
report-twinsHint = Aucun trait ne les distingue encore. Tu peux quand même jouer.
report-names = { LIST($names) }
report-useless =
    { COUNT($traits) ->
        [1] { LIST($traits) } ne distingue personne.
       *[other] { LIST($traits) } ne distinguent personne.
    }

share-keepHint = Un navigateur peut oublier. Garde ton lien privé pour retrouver ce paquet.
    .site = Ce paquet n’est que sur cet appareil. Safari l’efface après une semaine sans visite, sauf si tu l’as fait dans l’appli de l’écran d’accueil. Garde un zip, par prudence.
share-privateTitle = Ton lien privé
share-privateHint = Garde-le en lieu sûr : les téléphones effacent les données des sites, et seul ce lien ramène le paquet. Toute personne qui l’a peut modifier le paquet.
share-playTitle = Lien pour jouer
share-playHint = Les autres peuvent jouer avec ce paquet et voir ses photos, mais pas le modifier.
share-qr = Code QR : { $link }
share-offTitle = Désactiver le lien pour jouer ?
share-offText = Il ne marchera plus pour personne. Les parties commencées continuent.
share-off = Désactiver
share-delete = Supprimer le paquet
share-deleteTitle = Supprimer ce paquet ?
share-deleteText = Ses prénoms et ses photos seront effacés, et ses liens ne marcheront plus. C’est définitif.
    .site = Ses prénoms et ses photos seront effacés de cet appareil, avec les parties qui l’utilisent. C’est définitif.
share-deleteYes = Supprimer
share-deleted = Le paquet est supprimé.

files-title = Fichiers
files-import = Importer un fichier
files-importHint = Un tableur, du JSON ou le zip d’un paquet. Il complète le paquet, d’après les prénoms.
files-reading = Lecture…
files-zip = Exporter en zip
files-csv = Exporter en CSV
files-imported = Importé
files-refused = Non importé
files-unchanged = Ton paquet n’a pas changé.
files-summary =
    { $added ->
        [one] { $added } visage ajouté
       *[other] { $added } visages ajoutés
    }, et { $matched ->
        [one] { $matched } reconnu
       *[other] { $matched } reconnus
    } par le prénom.
files-differing = Le fichier dit autre chose pour { LIST($names) }. Ta version a été gardée.
files-overrule = Prendre celle du fichier
files-leftOut = Il n’y avait plus de place pour { LIST($names) }.

words-open = Écrire une liste de mots
words-label = Les mots, un par ligne
words-example = chat, chien, cheval, vache
words-hint = Chaque mot devient une carte, avec une image si nous en avons une.
words-make = Créer les cartes
words-added = Cartes ajoutées : { $added }. Avec image : { $pictured }.
words-find = Trouver des images
words-found = Images trouvées : { $count }

library-search = Chercher une image
library-matches = Images
library-none = Aucune image ne porte ce nom. Essaie un autre mot.
library-failed = Les images ne se sont pas chargées. Réessaie.
library-letters = Des lettres à la place

cards-label = Les cartes montrent
cards-people = Des personnes
cards-things = Des choses

sentences-title = Questions
sentences-change = Changer les mots ou l’image
sentences-kind = Sorte de trait
sentences-guessed = Laisser le jeu choisir
sentences-kinds-is = est…
sentences-kinds-is_a = est un, est une…
sentences-kinds-has = a…
sentences-kinds-wears = porte…
sentences-kinds-can = peut…
sentences-kinds-does = fait quelque chose
sentences-kinds-lives_in = vit dans…
sentences-kinds-colour = sa couleur est…
sentences-kinds-its = a le trait…
sentences-hint = Ou écris les phrases toi-même.
sentences-question = Question
sentences-yes = Si c’est oui
sentences-no = Si c’est non

clash-title = Modifié ailleurs aussi
clash-text = Lequel est le bon ?
clash-about = { $name } : { $trait }
clash-mine = Ici
clash-theirs = Ailleurs
clash-stays = Garder, avec ses changements
clash-nothing = Rien
clash-yes = Oui
clash-settled = Ton choix est gardé

match-byName = Photos placées d’après le prénom : { $count }, dont { LIST($names) }
match-open = Associer photos et prénoms ({ $count })
match-title = Qui est-ce ?
match-left = Photos restantes : { $count }
match-skip = Passer
match-first = Associe les photos aux prénoms, et le paquet sera enregistré. D’ici là, il reste sur cet appareil.
match-placed = { $name } a sa photo
match-join = Réunir avec un autre visage
match-sameAs = Qui est aussi { $name } ?
match-joined = { $one } et { $other } ne font plus qu’un

table-title = Vérifie le tableau
table-take = Importer
table-sheet = Feuille
table-names = Prénoms dans
table-sideways = Tourner le tableau
table-sidewaysHint = Si les prénoms sont sur la première ligne.
table-column = { $purpose } · { LIST($sample, type: "unit") }
table-purposes-names = Prénoms
table-purposes-trait = Un trait
table-purposes-pictures = Images
table-purposes-surnames = Noms de famille, écartés
table-purposes-row_numbers = Numéros de ligne, écartés
table-purposes-ids = Identifiants, écartés
table-purposes-addresses = Fichiers ou liens, écartés
table-purposes-remarks = Remarques, écartées
table-purposes-private = Semble privé, écarté
table-purposes-unwanted = Écarté
table-rows = Visages à prendre : { $taken } sur { $count }
table-row = Ligne { $row }
table-first = Les { $most } premiers
table-all = Tous
table-none = Aucun
table-tooMany = Un paquet a { $most } visages au plus. Choisis-les plus bas.

share-deviceOnly = Ce lien ne marche que sur cet appareil. Pour les autres, connecte-toi à un réseau et lance Guesswork sans --listen.
share-forget = Oublier sur cet appareil
share-forgetText = Le paquet reste sur le serveur, et seul ton lien privé le rouvre : garde-le d’abord. Si le lien pour jouer est actif, cet appareil peut encore jouer. Efface aussi l’historique du navigateur, si le lien a été ouvert ici.
share-forgetYes = Oublier
share-forgotten = Cet appareil ne peut plus modifier le paquet.
tabs-monsters = Monstres
tabs-reactions = Réactions
set-invite = Tes animaux, tes dessins, tes profs
set-guide = Choisis dix images, ou six pour la partie facile. Pas besoin de questions.
set-more = Ajoutes-en encore { $count } avec une image pour la partie facile.
set-easy = Assez pour la partie facile. Ajoutes-en encore { $count } avec une image pour le jeu complet.
set-ready = C’est prêt ! Les dix premières images sont tes monstres.
reactions-guide = Quand vous mimez les réactions, tu peux inventer les tiennes, comme « Saute à cloche-pied ». Écris par-dessus, puis touche l’image.
reactions-inPlaceOf = À la place de « { $reaction } »
reactions-picture = Image à la place de « { $reaction } »
reactions-lacksWords = Dis quoi faire
reactions-lacksPicture = Ajoute une image
reactions-restore = Comme avant
reactions-restored = « { $reaction } » est de retour
