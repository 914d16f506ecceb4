has =
    { $at ->
        [start] começa com { UPPER($letters) }
        [end] termina com { UPPER($letters) }
       *[anywhere] tem { UPPER($letters) }
    }
vowel =
    { $at ->
        [start] começa com vogal
        [end] termina com vogal
       *[anywhere] tem alguma vogal
    }
consonant =
    { $at ->
        [start] começa com consoante
        [end] termina com consoante
       *[anywhere] tem alguma consoante
    }
range =
    { $at ->
        [start] começa com uma letra de { UPPER($from) } a { UPPER($to) }
        [end] termina com uma letra de { UPPER($from) } a { UPPER($to) }
       *[anywhere] tem uma letra de { UPPER($from) } a { UPPER($to) }
    }
length =
    { $compare ->
        [exactly]
            { $count ->
                [0] tem { $count } letras
                [one] tem { $count } letra
               *[other] tem { $count } letras
            }
        [more]
            { $count ->
                [0] tem mais de { $count } letras
                [one] tem mais de { $count } letra
               *[other] tem mais de { $count } letras
            }
        [fewer]
            { $count ->
                [0] tem menos de { $count } letras
                [one] tem menos de { $count } letra
               *[other] tem menos de { $count } letras
            }
        [at_least]
            { $count ->
                [0] tem pelo menos { $count } letras
                [one] tem pelo menos { $count } letra
               *[other] tem pelo menos { $count } letras
            }
       *[at_most]
            { $count ->
                [0] tem no máximo { $count } letras
                [one] tem no máximo { $count } letra
               *[other] tem no máximo { $count } letras
            }
    }
double = tem duas letras iguais seguidas
