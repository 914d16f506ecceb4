title = Welche Monster?
usual = Die üblichen Monster
same = Dieselben Monster wie vorher
needs = Haustiere, Gemüse, Lehrkräfte? Du brauchst zehn Bilder, oder sechs fürs leichte Spiel, und keine Fragen.
holds-whole = Alle Karten mit diesen Monstern und die Regeln. Sechs bis neun Bilder ergeben das leichte Spiel.
holds-tablet = Diese Monsterkarten, die Reaktionskarten und die Regeln. Den Rest macht das Tablet.
notYours = Ein geteiltes Set kann nur drucken, wer es gemacht hat. Hier werden die üblichen Monster gedruckt.
allCards = Alle Karten
