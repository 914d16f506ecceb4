title = Probier eine Runde
skip = Überspringen
done = Los geht’s!

fearz-cards = Das sind deine geheimen Karten.
fearz-secret = Wenn du das Gespenst siehst, lachst du!
fearz-mine = Da ist dein Gespenst! Lach!
fearz-watch = Schau! Panda niest. Was hat Panda erschreckt?
fearz-calm = Hier ist kein Gespenst. Bleib ruhig.
fearz-again = Panda niest schon wieder!
fearz-both = Ein Monster war auf beiden Karten. Tipp Panda an.
fearz-which = Welches Monster erschreckt Panda?
fearz-paid = Ein Punkt für dich fürs Hinschauen und einer für Panda fürs Vorspielen!

whosWho-hat = Wer ist auf Eules Karte? Frag: ein Hut?
whosWho-hatless = Ja, ein Hut! Klapp alle ohne Hut um.
whosWho-glasses = Jetzt frag: eine Brille?
whosWho-glassesless = Ja, eine Brille! Klapp alle ohne Brille um.
whosWho-call = Nur Mei ist übrig. Ruf sie auf!
whosWho-found = Es ist Mei! Finde die Karte, bevor deine gefunden wird.
whosWho-askHat = Ein Hut?
whosWho-askGlasses = Eine Brille?
