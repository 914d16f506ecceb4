has =
    { $at ->
        [start] inizia con { UPPER($letters) }
        [end] finisce con { UPPER($letters) }
       *[anywhere] contiene { UPPER($letters) }
    }
vowel =
    { $at ->
        [start] inizia con una vocale
        [end] finisce con una vocale
       *[anywhere] contiene una vocale
    }
consonant =
    { $at ->
        [start] inizia con una consonante
        [end] finisce con una consonante
       *[anywhere] contiene una consonante
    }
range =
    { $at ->
        [start] inizia con
        [end] finisce con
       *[anywhere] contiene
    } una lettera dalla { UPPER($from) } alla { UPPER($to) }
length =
    { $compare ->
        [exactly] ha
        [more] ha più di
        [fewer] ha meno di
        [at_least] ha almeno
       *[at_most] ha al massimo
    } { $count ->
        [one] { $count } lettera
       *[other] { $count } lettere
    }
double = ha una doppia
