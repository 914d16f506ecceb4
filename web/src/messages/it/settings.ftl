title = Impostazioni
language = Lingua
modelMade = Le traduzioni sono state fatte da un modello linguistico e possono contenere errori.
notLoaded = La lingua non si è caricata. Controlla la connessione e ricarica la pagina.
theme = Colori

themes-auto = Automatici
themes-light = Chiari
themes-dark = Scuri

sound = Suoni
soundHint = Su iPhone e iPad, la modalità silenziosa li spegne.
speech = Leggi ad alta voce
speechOn = Leggerò il gioco ad alta voce.
noVoice = Questo dispositivo non ha una sua voce per questa lingua.
speechHint = Domande, risposte e tentativi. Mai un segreto.
