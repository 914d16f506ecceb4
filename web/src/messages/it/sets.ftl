title = Quali mostri?
usual = I soliti mostri
same = Gli stessi mostri di prima
needs = Animali, verdure, insegnanti? Servono dieci immagini, o sei per il gioco facile, e nessuna domanda.
holds-whole = Tutte le carte con questi mostri, e le regole. Da sei a nove immagini bastano per il gioco facile.
holds-tablet = Queste carte Mostro, le carte Reazione e le regole. Al resto pensa il tablet.
notYours = Solo chi lo ha creato può stampare un mazzo condiviso. Qui stampi i soliti mostri.
allCards = Tutte le carte
