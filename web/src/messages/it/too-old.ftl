heading = Questo browser è troppo vecchio per Guesswork.
advice = Aggiorna il dispositivo o usane un altro, poi riapri il link. Su iPhone e iPad serve iOS 16 o successivo.
